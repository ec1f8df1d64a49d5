/** Icons, which all come from Lucide: `import { Pause } from "lucide-static"`. */

import { button, el } from "./dom";

/** Makes a picture that is as tall as the text beside it, and that a screen reader passes over. */
export function icon(svg: string): HTMLElement {
  return el("span", { className: "glyph", ariaHidden: "true", innerHTML: svg });
}

/** Makes a button that shows only an icon. Its name is its tooltip too. */
export function iconButton(
  name: string,
  svg: string,
  onclick: () => void,
  className = "",
): HTMLButtonElement {
  const made = button("", onclick, `icon ${className}`);
  relabel(made, name, svg);
  return made;
}

/** Makes a button that shows an icon, and then its name. */
export const labelledButton: typeof iconButton = (name, svg, onclick, className) => {
  const made = button(name, onclick, className);
  made.prepend(icon(svg));
  return made;
};

export function relabel(iconButton: HTMLButtonElement, name: string, svg: string): void {
  if (iconButton.ariaLabel === name) return;
  Object.assign(iconButton, { ariaLabel: name, title: name });
  iconButton.replaceChildren(icon(svg));
}

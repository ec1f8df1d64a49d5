/** The button for the light and dark themes. A script in main.html applies the stored choice. */

import { el, part, SITE } from "../dom";
import { keep } from "../stored";

const KEY = `${SITE.pathname}.__palette`;

export function startThemeButton(): void {
  const { dataset } = document.body;
  const browserBar = document.head.appendChild(el("meta", { name: "theme-color" }));
  const colourBar = () => {
    browserBar.content = getComputedStyle(document.body).getPropertyValue("--page");
  };
  colourBar();
  part(document, ".theme-button").onclick = () => {
    const scheme = dataset.mdColorScheme === "slate" ? "default" : "slate";
    dataset.mdColorScheme = scheme;
    colourBar();
    keep(KEY, { color: { scheme } });
  };
}

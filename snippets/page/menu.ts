/** A button that opens a list of rarer things, which floats over the page and moves none of it. */

import { autoUpdate, computePosition, flip, offset, shift, size } from "@floating-ui/dom";
import { Ellipsis } from "lucide-static";
import { button, el } from "./dom";
import { iconButton } from "./icons";

const padding = 8; // pixels kept clear at the window's edges

let descriptions = 0;

/** Makes a button for a menu, with a line under its name that is no part of that name. */
export function described(name: string, line: string, onclick: () => void): HTMLButtonElement {
  const [made, id] = [button(name, onclick, "described"), `description-${descriptions++}`];
  made.append(el("small", { id, ariaHidden: "true" }, line));
  made.setAttribute("aria-describedby", id);
  return made;
}

export class Menu {
  /** Holds the button, and after it the list, so that Tab goes from one into the other. */
  readonly element: HTMLElement;
  readonly list = el("div", { className: "menu-list", hidden: true, popover: "manual" });
  readonly button: HTMLButtonElement;
  private whileOpen: AbortController | undefined;

  constructor(name: string, svg = Ellipsis, make = iconButton) {
    this.button = make(name, svg, () => (this.whileOpen ? this.close() : this.open()));
    this.button.ariaExpanded = "false";
    this.element = el("div", { className: "menu" }, this.button, this.list);
    this.element.onkeydown = (event) => {
      if (event.key !== "Escape" || !this.whileOpen) return;
      event.preventDefault(); // or it would close a dialog round the menu too
      this.close();
      this.button.focus();
    };
  }

  /** Adds a button that closes the menu when it is pressed. */
  offer(item: HTMLButtonElement): void {
    this.list.append(this.closing(item));
  }

  /** Has a button close the menu, before it does its own work. */
  closing(item: HTMLButtonElement): HTMLButtonElement {
    item.addEventListener("click", () => this.close(), { capture: true });
    return item;
  }

  open(): void {
    if (this.whileOpen) return;
    this.whileOpen = new AbortController();
    const { signal } = this.whileOpen;
    [this.list.hidden, this.button.ariaExpanded] = [false, "true"];
    this.list.showPopover?.(); // which no game that is pinned or scrolled can cover or clip
    const leave = (event: Event) => event.composedPath().includes(this.element) || this.close();
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, leave, { signal });
    signal.onabort = autoUpdate(this.button, this.list, () => this.place());
  }

  close(): void {
    if (!this.whileOpen) return;
    if (this.list.contains(document.activeElement)) this.button.focus({ preventScroll: true });
    this.list.hidePopover?.();
    this.whileOpen.abort();
    this.whileOpen = undefined;
    [this.list.hidden, this.button.ariaExpanded] = [true, "false"];
  }

  private async place(): Promise<void> {
    if (!this.element.isConnected) return this.close();
    const { style } = this.list;
    const fit = size({
      padding,
      apply: ({ availableHeight }) => style.setProperty("max-height", `${availableHeight}px`),
    });
    const { x, y } = await computePosition(this.button, this.list, {
      strategy: "fixed",
      placement: "bottom-end",
      middleware: [offset(4), flip({ padding, flipAlignment: false }), shift({ padding }), fit],
    });
    Object.assign(style, { left: `${x}px`, top: `${y}px` });
  }
}

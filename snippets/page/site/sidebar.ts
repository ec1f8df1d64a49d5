/** The list of pages. Contents opens all of it, and a wide window shows the present section. */

import { part } from "../dom";

export function openSidebar(signal: AbortSignal): void {
  const [toggle, list] = [part(document, ".contents-button"), part(document, ".md-nav")];
  const current = list.querySelector<HTMLElement>("[aria-current]") ?? part(list, "a");
  const isOpen = () => list.classList.contains("open");
  const show = (open: boolean) => {
    list.classList.toggle("open", open);
    toggle.ariaExpanded = `${open}`;
    for (const covered of document.querySelectorAll<HTMLElement>(".md-nav ~ *")) {
      covered.inert = open;
    }
    keepInView(current, list);
    if (open) current.focus({ preventScroll: true });
  };
  const escapeFrom = ({ key }: KeyboardEvent) => {
    if (key !== "Escape" || !isOpen()) return;
    show(false);
    toggle.focus();
  };
  const closeAtLink = ({ target }: Event) => {
    if (isOpen() && target instanceof Element && target.closest("a, input")) show(false);
  };
  toggle.addEventListener("click", () => show(!isOpen()), { signal });
  addEventListener("keydown", escapeFrom, { signal });
  addEventListener("click", closeAtLink, { signal, capture: true });
  part(document, ".search-box").addEventListener("focusin", closeAtLink, { signal });
  show(false);
}

/** Scrolls a list, and nothing else, to put an entry in its middle if it is out of sight. */
export function keepInView(entry: Element, scroller: Element): void {
  const [inner, outer] = [entry.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  scroller.scrollTop += inner.top - outer.top - outer.height / 2;
}

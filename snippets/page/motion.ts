/** Says whether the reader has asked their system for less motion. */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Scrolls down by this much: smoothly, unless they have. */
export function glideBy(scroller: Element | Window, top: number): void {
  scroller.scrollBy({ top, behavior: reducedMotion.matches ? "auto" : "smooth" });
}

/** A box that may have to scroll, and that takes a stop in the tab order when it does. */

export function fillScroller(box: HTMLElement, ariaLabel: string, parts: HTMLElement[]): void {
  Object.assign(box, { role: "group", ariaLabel }).append(...parts);
  const resized = new ResizeObserver(() => {
    box.tabIndex = box.scrollHeight > box.clientHeight ? 0 : -1;
  });
  for (const each of [box, ...parts]) resized.observe(each);
}

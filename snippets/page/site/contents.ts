/** Shows how far the reader has got, in the list of the page's headings. */

import { headerHeight } from "./scrolling";
import { keepInView } from "./sidebar";

const LEEWAY = 48; // pixels under the header within which a heading counts as reached

export function followReading(left: AbortSignal): void {
  const scroller = document.querySelector(".on-this-page");
  if (!scroller) return;
  const links = [...scroller.querySelectorAll("a")];
  let shown: string | undefined;

  const follow = () => {
    // The last headings of a page may never reach the top.
    const atEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
    const line = atEnd ? innerHeight : headerHeight() + LEEWAY;
    const reached = links.filter(({ hash }) => {
      const box = document.getElementById(hash.slice(1))?.getBoundingClientRect();
      return box && box.height > 0 && box.top < line;
    });
    const current = (atEnd && reached.find(isChosenAndInView)?.hash) || reached.at(-1)?.hash;
    if (current === shown) return;
    shown = current;
    for (const link of links) {
      link.ariaCurrent = link.hash === current ? "location" : null;
      if (link.hash === current) keepInView(link, scroller);
    }
  };
  addEventListener("scroll", follow, { signal: left, passive: true });
  addEventListener("hashchange", follow, { signal: left });
  follow();
}

function isChosenAndInView({ hash }: HTMLAnchorElement): boolean {
  const heading = hash === location.hash ? document.getElementById(hash.slice(1)) : null;
  return heading !== null && heading.getBoundingClientRect().top > 0;
}

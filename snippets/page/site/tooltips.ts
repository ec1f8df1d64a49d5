/** A glossary term gives its meaning when it is pointed at, focused or tapped. */

import { computePosition, flip, shift } from "@floating-ui/dom";
import { el, part } from "../dom";

const MARGIN = 8; // pixels kept clear at the window's sides

export function explainTerms(left: AbortSignal): void {
  const main = part(document, "main");
  const tip = el("div", { className: "tooltip", id: "tooltip", role: "tooltip" });
  let explained: HTMLElement | undefined;

  const hide = () => {
    if (!explained) return;
    explained.title = tip.textContent;
    explained.removeAttribute("aria-describedby");
    explained = undefined;
    tip.remove();
  };
  const follow = ({ target }: Event) => {
    if (!(target instanceof Element) || target === tip) return;
    const term = target.closest<HTMLElement>("main abbr");
    if (term === explained) return;
    hide();
    if (!term?.title) return;
    explained = term;
    tip.textContent = term.title;
    term.removeAttribute("title"); // or the browser would show it as well
    term.setAttribute("aria-describedby", tip.id);
    main.append(tip);
    place(tip, term);
  };
  for (const type of ["pointerover", "focusin"]) addEventListener(type, follow, { signal: left });
  addEventListener("keydown", ({ key }) => key === "Escape" && hide(), { signal: left });
  addEventListener("resize", hide, { signal: left });
  main.addEventListener("click", follow);
  main.addEventListener("focusout", ({ target }) => target === explained && hide());
}

/** Under the term, or over it where there is no room. It touches it, so a pointer can cross. */
async function place(tip: HTMLElement, term: HTMLElement): Promise<void> {
  const middleware = [flip({ crossAxis: false }), shift({ padding: MARGIN })];
  const { x, y } = await computePosition(term, tip, { middleware });
  Object.assign(tip.style, { left: `${x}px`, top: `${y}px` });
}

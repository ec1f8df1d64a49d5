/** On a narrow screen the workbench shows its files, its code or its game. */

import { button, el } from "../../page/dom";
import { narrow, stacked } from "../../page/game/layout";
import type { Bench } from "./bench";

const VIEWS = ["Files", "Code", "Game"] as const;
const LOW = 500; // pixels of height, as over a phone's keyboard, in which the bar has no place
type View = (typeof VIEWS)[number];

export class Views {
  private readonly buttons = VIEWS.map((view) => button(view, () => this.show(view)));
  readonly element = el("nav", { className: "views", ariaLabel: "Views" }, ...this.buttons);
  private view: View = "Code";

  /** The file menu is in `besideTree`, unless the tree may be out of sight. */
  constructor(
    private readonly section: HTMLElement,
    private readonly bench: Bench,
    besideTree: HTMLElement,
  ) {
    const { signal } = bench.session;
    const houseMenu = () =>
      (narrow.matches ? this.element : besideTree).append(bench.fileMenu.element);
    narrow.addEventListener("change", houseMenu, { signal });
    houseMenu();
    stacked.addEventListener("change", () => this.show(this.view), { signal });
    visualViewport?.addEventListener("resize", () => this.fit(), { signal });
    visualViewport?.addEventListener("scroll", () => this.fit(), { signal });
    this.show(this.view);
  }

  /** The game stays in sight over the code, small. Where it is beside the code, it needs no view. */
  show(wanted: View): void {
    const view = wanted === "Game" && !stacked.matches ? "Code" : wanted;
    this.section.dataset.view = this.view = view;
    for (const each of this.buttons) {
      each.ariaPressed = `${each.textContent === view}`;
      each.hidden = each.textContent === "Game" && !stacked.matches;
    }
    this.bench.game.dock.hold(stacked.matches && view !== "Game");
  }

  /** A phone's keyboard covers the page without making it any smaller. */
  private fit(): void {
    const { offsetTop = 0, height = innerHeight, scale = 1 } = visualViewport ?? {};
    const [top, bottom] = scale === 1 ? [offsetTop, innerHeight - height - offsetTop] : [0, 0];
    this.section.classList.toggle("low", stacked.matches && height * scale < LOW);
    this.section.style.setProperty("--hidden-above", `${top}px`);
    this.section.style.setProperty("--hidden-below", `${Math.max(0, bottom)}px`);
  }
}

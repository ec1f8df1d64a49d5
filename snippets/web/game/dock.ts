/** On a narrow screen, pins a game to the top of the window while its text is being worked. */

import { button } from "../dom";

const narrow = matchMedia("(max-width: 59.99em)");

export class Dock {
  constructor(
    private readonly game: HTMLElement,
    private readonly panel: HTMLElement,
    signal: AbortSignal,
  ) {
    const close = button("×", () => this.release(), "undock");
    close.ariaLabel = "Unpin the game";
    panel.append(close);
    const follow = () => this.follow();
    addEventListener("scroll", follow, { signal, passive: true });
    narrow.addEventListener("change", follow, { signal });
    visualViewport?.addEventListener("scroll", follow, { signal });
  }

  private get docked(): boolean {
    return this.game.classList.contains("docked");
  }

  /** Is the picture's own place on the page wholly within the window? */
  private get placeInView(): boolean {
    const { top } = this.game.getBoundingClientRect();
    return top > 0 && top < (visualViewport?.height ?? innerHeight) / 2;
  }

  /** Pins the game if it is needed, and with `uncover` moves that element out from under it. */
  pin(uncover?: Element): void {
    if (!narrow.matches || this.placeInView) return;
    if (!this.docked) {
      this.game.style.height = `${this.game.offsetHeight}px`;
      this.game.classList.add("docked");
      this.follow();
    }
    if (!uncover || !this.docked) return;
    const covered = this.panel.getBoundingClientRect().bottom - uncover.getBoundingClientRect().top;
    if (covered > -8) scrollBy(0, -covered - 8);
  }

  private follow(): void {
    if (!this.docked) return;
    const section = (this.game.closest(".game-section") ?? this.game).getBoundingClientRect();
    const left = section.bottom < this.panel.offsetHeight || section.top > innerHeight;
    if (left || this.placeInView || !narrow.matches) this.release();
    else this.panel.style.top = `${visualViewport?.offsetTop ?? 0}px`; // above a phone's keyboard
  }

  release(): void {
    this.game.classList.remove("docked");
    this.game.style.height = this.panel.style.top = "";
  }
}

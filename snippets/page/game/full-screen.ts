/** Gives a game the whole window, in a layer over the page. iPhones have no Fullscreen API. */

import { el } from "../dom";
import { markPlace, stacked } from "./layout";

export class FullScreen {
  private readonly layer = el("dialog", { className: "full-screen", ariaLabel: "The game" });
  private goBack: (() => void) | undefined;

  /** `dismissed` hears of the browser's own ways out: Esc, and a phone's Back. */
  constructor(
    private readonly game: HTMLElement,
    private readonly panel: HTMLElement,
    dismissed: () => void,
  ) {
    this.layer.onclose = () => this.isOpen && !this.layer.open && dismissed();
    game.append(this.layer);
  }

  get isOpen(): boolean {
    return this.goBack !== undefined;
  }

  /** Lays it out for a flight, with the touch pad, or else with the timeline and instruments. */
  set inFlight(inFlight: boolean) {
    this.layer.classList.toggle("flight", inFlight);
  }

  open(): void {
    if (this.isOpen) return;
    this.goBack = markPlace(this.beingRead());
    this.game.style.height = `${this.game.getBoundingClientRect().height}px`;
    this.layer.append(this.panel);
    this.layer.showModal();
  }

  close(): void {
    if (!this.isOpen) return;
    this.layer.close();
    this.inFlight = false;
    this.layer.before(this.panel);
    this.game.style.height = "";
    if (!stacked.matches) this.game.classList.remove("docked"); // the phone has been turned
    this.goBack?.();
    this.goBack = undefined;
  }

  /** The first piece of the game's text that can be seen. */
  private beingRead(): Element {
    const covered = this.game.matches(".docked") ? this.game.getBoundingClientRect().bottom : 0;
    const pieces = this.game.parentElement?.querySelectorAll(":scope > :is(.lead, .text) > *");
    const seen = (piece: Element) => {
      const { top, bottom } = piece.getBoundingClientRect();
      return bottom > covered && top < innerHeight;
    };
    return [...(pieces ?? [])].find(seen) ?? this.game;
  }
}

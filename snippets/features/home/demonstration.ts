/** <live-demonstration>: runs its beats in turn, and gives way to the reader at any touch. */

import { Pointer } from "lucide-static";
import { holdsLink } from "../../page/addresses";
import { button, part, say } from "../../page/dom";
import type { LiveSnippet } from "../../page/editor/snippet";
import { emit, on } from "../../page/events";
import type { LiveGame } from "../../page/game/game";
import { icon } from "../../page/icons";
import { reducedMotion } from "../../page/motion";
import type { Session } from "../../page/python/session";
import { asLeft } from "../../page/site/as-left";
import { Widget } from "../../page/widget";
import { workOf } from "../../page/work/work";
import { Beats } from "./beats";

const BEATS = ["watch", "rewind", "look", "change"] as const;
const TOUCHES = ["pointerdown", "keydown", "click", "input"];

export class Demonstration extends Widget {
  private readonly game = part<LiveGame>(document, "live-game");
  private readonly snippet = part<LiveSnippet>(document, "live-snippet");
  private readonly tabs = [...this.querySelectorAll("button")];
  private readonly hand = icon(Pointer);
  private readonly toggle = button("", () => this.pauseOrRun(), "quiet tour");
  private running: AbortController | undefined;
  /** The one whose caption is on show. After the last, the caption hands over to the reader. */
  private beat = 0;
  /** Goes on with what a finger has stopped, if that finger turns out to be scrolling. */
  private goOn: (() => void) | undefined;
  private again = () => {};

  open({ signal }: Session): void {
    const { game, snippet } = this;
    part(this, ".beats").append(this.toggle);
    this.append(this.hand);
    for (const [i, tab] of this.tabs.entries()) tab.onclick = () => this.run(i, i + 1);
    for (const type of TOUCHES) {
      addEventListener(type, (event) => this.touched(event), { signal, capture: true });
    }
    snippet.addEventListener("focusin", (event) => this.touched(event));
    addEventListener("pointercancel", () => this.goOn?.(), { signal });
    addEventListener("hashchange", () => this.handOver(true), { signal });
    signal.addEventListener("abort", () => this.running?.abort());
    on(game, "fly", () => game.cockpit.starting && snippet.dropSketch()); // Play gets the real game
    const isBack = asLeft("demonstration", () => true);
    if (isBack || snippet.edited || holdsLink(location.hash)) this.show(BEATS.length);
    else if (reducedMotion.matches) this.show(0);
    else this.run(0, BEATS.length, true);
  }

  private async run(first: number, end: number, unasked = false): Promise<void> {
    this.running?.abort();
    this.running = new AbortController();
    this.goOn = undefined;
    this.again = () => this.run(this.beat, end, unasked);
    const { signal } = this.running;
    const beats = new Beats(this.game, this.snippet, (at, share) => this.point(at, share), signal);
    try {
      for (const name of BEATS.slice(first, end)) {
        this.show(BEATS.indexOf(name));
        await beats[name](unasked);
      }
      if (end - first > 1) this.handOver();
      else this.stop(first);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  private pauseOrRun(): void {
    if (!this.running) return void this.run(this.beat % BEATS.length, BEATS.length);
    this.stop(this.beat);
    this.game.cockpit.pause(true);
  }

  private touched({ type, target }: Event): void {
    const [{ running, beat, game }, touched] = [this, target as Element];
    this.goOn = undefined;
    if (this.contains(touched)) return;
    // Reset is to take back the demonstration's edit, and not the one that lies under it.
    this.handOver(this.hidesOwnEdit && !touched.closest(".caption"));
    // The game's own controls must still do what they said as the press began.
    if (running && !game.contains(touched)) game.cockpit.pause(true);
    if (type !== "pointerdown") return;
    this.goOn = () => {
      this.show(beat);
      if (running) this.again();
    };
  }

  private get hidesOwnEdit(): boolean {
    const { session, reference, original } = this.snippet;
    return workOf(session).document(reference).current.text !== original;
  }

  /** Its edit stays for the reader to go on from, unless they have one of their own. */
  private handOver(takeBack = this.hidesOwnEdit): void {
    this.stop(BEATS.length);
    if (takeBack) this.snippet.dropSketch();
  }

  private stop(beat: number): void {
    this.running?.abort();
    this.running = undefined;
    this.show(beat);
  }

  private show(beat: number): void {
    this.beat = beat;
    for (const [i, tab] of this.tabs.entries()) tab.ariaCurrent = i === beat ? "step" : null;
    for (const [i, caption] of this.querySelectorAll("p").entries()) caption.inert = i !== beat;
    this.dataset.running = (this.running && BEATS[beat]) ?? "";
    this.hand.hidden = true;
    const showsValues = BEATS[beat] === "look";
    if (showsValues !== this.snippet.classList.contains("with-values")) {
      this.snippet.classList.toggle("with-values", showsValues);
      emit(document, "preference");
    }
    say(this.toggle, this.running ? "Stop the tour" : "Start the tour");
  }

  private point({ left, top, width, height }: DOMRect, share: number): void {
    const { x, y } = this.getBoundingClientRect();
    this.hand.style.translate = `${left + share * width - x}px ${top + height / 2 - y}px`;
    this.hand.hidden = false;
  }
}

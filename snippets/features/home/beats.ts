/** What the demonstration does to the game and its editor. Any beat may follow any other. */

import { part } from "../../page/dom";
import { forgetUndo } from "../../page/editor/editor";
import { stepped } from "../../page/editor/numbers";
import type { LiveSnippet } from "../../page/editor/snippet";
import type { LiveGame } from "../../page/game/game";
import { reducedMotion } from "../../page/motion";
import { workOf } from "../../page/work/work";

/** Ticks of the run in scenes/home.py. */
const [FIRST, STUDIED, LAST] = [150, 200, 300];
const [CRUISE, STEPS] = [/(?<=^CRUISE = ).*/m, -8];

/** One performance. Whatever it is waiting for throws once `signal` has aborted. */
export class Beats {
  constructor(
    private readonly game: LiveGame,
    private readonly snippet: LiveSnippet,
    private readonly point: (at: DOMRect, across: number) => void,
    private readonly signal: AbortSignal,
  ) {}

  /** If it is `patient`, it plays on until the code is in sight too, as on a phone it is not. */
  async watch(patient: boolean): Promise<void> {
    await this.begin(FIRST);
    await this.playOn(() => {
      const { top, height } = this.snippet.getBoundingClientRect();
      return !patient || top + 0.8 * height < innerHeight;
    });
  }

  async rewind(): Promise<void> {
    const from = Math.max(LAST, this.game.position?.tick ?? 0);
    await this.begin(from);
    const timeline = part<HTMLInputElement>(this.game, ".timeline input");
    await this.drag((share) => {
      const tick = from + share * (STUDIED - from);
      this.game.seek(tick);
      this.point(timeline.getBoundingClientRect(), tick / Number(timeline.max));
    });
  }

  async look(): Promise<void> {
    await this.begin(STUDIED);
    await this.wait(2200);
  }

  async change(): Promise<void> {
    await this.begin(STUDIED);
    const { original, view } = this.snippet;
    const number = view.coordsAtPos(original.search(CRUISE));
    await this.drag((share) => {
      this.show(original.replace(CRUISE, (text) => stepped(text, Math.round(share * STEPS))));
      const x = (number?.left ?? 0) + 24 * (1 - share);
      this.point(new DOMRect(x, number?.top, 0, view.defaultLineHeight), 0);
    });
    await this.playOn(() => true);
  }

  private async begin(tick: number): Promise<void> {
    await this.until(() => Boolean(this.game.position));
    this.show(this.snippet.original);
    this.snippet.view.scrollDOM.scrollLeft = 0;
    this.game.showTick(tick);
    await this.until(() => this.snippet.session.upToDate);
  }

  private show(text: string): void {
    const { session, reference, view } = this.snippet;
    if (text === this.snippet.text) return;
    workOf(session).sketch(reference, text);
    forgetUndo(view);
  }

  /** Moves by shares from 0 to 1. Each move waits for the last one's picture, or none would show. */
  private async drag(move: (share: number) => void): Promise<void> {
    const start = performance.now() + 200;
    for (let share = 0; share < 1; ) {
      share = reducedMotion.matches ? 1 : Math.min(1, (performance.now() - start) / 1300);
      move(Math.max(0, share));
      await this.until(() => this.snippet.session.upToDate && !this.game.wantsPicture);
    }
    await this.wait(reducedMotion.matches ? 2000 : 200);
  }

  /** If the run ends before it `mayStop`, it starts again. */
  private async playOn(mayStop: () => boolean): Promise<void> {
    const { game, snippet } = this;
    if (reducedMotion.matches) return this.wait(1000);
    await this.until(() => {
      if (!snippet.session.upToDate) return false;
      if ((game.position?.tick ?? 0) >= LAST && mayStop()) return true;
      if (game.position?.state !== "playing") game.send({ command: "Resume" });
      return false;
    });
    game.send({ command: "Pause", pinned: true });
    await this.until(() => snippet.session.upToDate);
  }

  private wait(milliseconds: number): Promise<void> {
    const end = performance.now() + milliseconds;
    return this.until(() => performance.now() >= end);
  }

  private async until(done: () => boolean): Promise<void> {
    do {
      await new Promise(requestAnimationFrame);
      this.signal.throwIfAborted();
    } while (!done());
  }
}

/** One page's conversation with Python: one request at a time, with whatever has come up since. */

import { reducedMotion } from "../dom";
import type { LiveGame } from "../game/game";
import type { Answer, Order, Request } from "../protocol";
import { Edits } from "./edits";
import { Ended, Hung, Python } from "./python";
import { silent, sound } from "./speaker";

const LONGEST_WAIT_MS = 2000;

interface Queued {
  order: Order;
  resolve?: (result: unknown) => void;
}

export class Session extends EventTarget {
  readonly edits = new Edits(this);
  readonly games: LiveGame[] = [];
  readonly figures: string[] = [];
  /** Resolves once Python's first answer is on the screen. */
  readonly answered = new Promise((resolve) => {
    const shown = () => requestAnimationFrame(() => setTimeout(resolve));
    this.addEventListener("answer", shown, { once: true });
  });
  /** When to do what would have held that answer back: after it, unless it is slow to come. */
  readonly lull = new Promise((resolve) => {
    this.answered.then(resolve);
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
  private readonly closing = new AbortController();
  private queue = new Map<string | symbol, Queued>();
  private wakeUp = () => {};
  private running = false;

  /** Aborts when the reader leaves the page. */
  get signal(): AbortSignal {
    return this.closing.signal;
  }

  close(): void {
    this.closing.abort();
    this.wake();
  }

  /** Queues an order. A later one with the same key replaces it, so a drag never lags behind. */
  order(order: Order, key: string | symbol = Symbol()): void {
    this.queue.delete(key);
    this.queue.set(key, { order });
    this.unsettle();
  }

  /** Queues an order for its result, which is null if the reader's code stood in the way. */
  ask<T>(order: Order): Promise<T | null> {
    return new Promise((resolve) => {
      this.queue.set(Symbol(), { order, resolve: resolve as (result: unknown) => void });
      this.unsettle();
    });
  }

  /** Something is on its way to Python, so what the games show is not the last word. */
  unsettle(): void {
    for (const game of this.games) game.settled = false;
    this.wake();
  }

  wake(): void {
    this.wakeUp();
  }

  onAnswer(listener: (answer: Answer) => void): void {
    this.addEventListener("answer", (event) => listener((event as CustomEvent).detail));
  }

  /** Talks to Python until the page is left, replacing the worker whenever an edit kills it. */
  async run(): Promise<void> {
    if (this.running) return;
    this.running = true;
    try {
      while (!this.signal.aborted) {
        const python = Python.get();
        python.onprogress = (share) => this.showLoading(share);
        this.showLoading(0);
        await python.ready;
        await this.converse(python).catch((error) => {
          if (this.signal.aborted || error instanceof Ended) return;
          if (!this.edits.stop(error instanceof Hung)) throw error;
        });
      }
    } catch (error) {
      console.warn(error);
      for (const game of this.games) game.showFailure();
    } finally {
      this.running = false;
    }
  }

  private showLoading(share: number): void {
    for (const game of this.games) game.showLoading(share);
  }

  private async converse(python: Python): Promise<void> {
    const scenes = this.games.map((game) => game.scene);
    const upcoming = this.games[0]?.setup.upcoming ?? [];
    let open: Request["open"] = { scenes, figures: this.figures, upcoming };
    let opening = [...this.edits.opening(), ...this.games.flatMap((game) => game.opening())];
    let now = 0;
    while (!this.signal.aborted) {
      const queued = [...opening.map((order): Queued => ({ order })), ...this.queue.values()];
      this.queue = new Map();
      const frames = this.games.flatMap((game) => game.frameRequest(now));
      const orders = queued.map(({ order }) => order);
      const request = { open, orders, frames, calm: reducedMotion.matches, muted: silent() };
      const nextFrame = new Promise(requestAnimationFrame).then((time) => {
        now = time;
      });
      const [answer, pictures] = await python.turn(request, this.edits.any).catch((error) => {
        for (const { resolve } of queued) resolve?.(null);
        throw error;
      });
      for (const [i, { resolve }] of queued.entries()) resolve?.(answer.results[i]);
      if (this.signal.aborted) return;
      [open, opening] = [undefined, []];
      const more = this.hear(answer, pictures);
      if (more) continue;
      if (this.games.some((game) => game.moving)) await nextFrame;
      else await this.rest();
    }
  }

  /** Passes the news on, and says whether there is more to ask for straight away. */
  private hear(answer: Answer, pictures: Float64Array): boolean {
    for (const [i, news] of answer.games.entries()) this.games[i]?.hear(news, pictures);
    sound(answer);
    this.dispatchEvent(new CustomEvent("answer", { detail: answer }));
    const more = answer.busy || this.queue.size > 0 || this.games.some((game) => game.wantsPicture);
    for (const game of this.games) game.settled = !more && !this.edits.waiting;
    return more;
  }

  private rest(): Promise<void> {
    return new Promise((resolve) => {
      this.wakeUp = resolve;
    });
  }
}

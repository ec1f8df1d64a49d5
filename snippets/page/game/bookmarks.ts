/** Keeps a game's place: for a new Python, for the end of a shared link, and for Back. */

import { on } from "../events";
import type { Bookmark, News, Runs, Setup } from "../protocol";
import type { Game, Session } from "../python/session";
import { asLeft } from "../site/as-left";
import { workOf } from "../work/work";

export class Bookmarks {
  /** As Python has them, up to the last tick that was flown. */
  runs: Runs | undefined;
  /** Of what is on show, which may be a link's. */
  private shown: Bookmark | null;
  private own: Bookmark | null;
  /** Is Python's news a link's? It is until Python has caught up with the link's closing. */
  private linked = false;

  constructor(
    private readonly session: Session,
    { scene, setup }: Game & { setup: Setup },
    game: number,
  ) {
    this.shown = this.own = asLeft(`game ${scene}`, () => this.own) ?? null;
    const reopen = (bookmark: Bookmark | null) => ({ command: "Reopen", game, bookmark }) as const;
    const work = workOf(session);
    session.onOpening(() => {
      if (this.shown) return [reopen(this.shown)];
      return setup.goes_round && !work.visiting ? [{ command: "GoRound", game }] : [];
    });
    on(work, "visit", () => {
      this.linked = true;
      this.shown = work.visiting ? null : this.own;
      session.send(reopen(this.shown));
    });
  }

  hear({ position, runs, flown }: News): void {
    this.runs = runs ?? this.runs;
    if (!this.runs) return;
    const { memory } = this.runs;
    memory.keys += flown?.keys ?? "";
    Object.assign(memory.events, flown?.events);
    Object.assign(memory, { ticks: position.ticks, settings: position.settings });
    if (!this.session.upToDate) return; // a new Python may have yet to open the bookmark
    this.shown = { ...this.runs, position };
    if (!this.linked) this.own = this.shown;
  }

  /** Python has done all that it has been asked, and has reported on it. */
  settle(): void {
    this.linked = workOf(this.session).visiting;
  }
}

/** Asks Python about a paused game without ever holding up a scrub, a drag or typing. */

import { on } from "../../page/events";
import { Interrupted, Refused } from "../../page/failures";
import type { LiveGame } from "../../page/game/game";
import type { Session } from "../../page/python/session";

/** One question, of which only the latest asking matters. */
export class Question {
  private asking = 0;

  constructor(
    private readonly session: Session,
    private readonly game: LiveGame,
    private readonly refused: (words: string) => void,
  ) {}

  drop(): void {
    this.asking++;
  }

  /** Asks until there is a reply. It never resolves if the question is asked anew, or dropped. */
  until<T>(ask: () => Promise<T | null>): Promise<T> {
    const asking = ++this.asking;
    const wanted = () => asking === this.asking && !this.session.signal.aborted;
    const go = async (resolve: (reply: T) => void) => {
      while (wanted()) {
        await this.lull();
        const reply = wanted() ? await ask() : null;
        if (reply !== null && wanted()) return resolve(reply);
      }
    };
    return new Promise((resolve, reject) => {
      go(resolve).catch((error) => {
        if (!(error instanceof Refused)) reject(error);
        // What replaced Python speaks for itself, and the next picture is asked about afresh.
        else if (wanted() && !(error instanceof Interrupted)) this.refused(error.message);
      });
    });
  }

  /** The reader's next move may be only a moment behind the last, and it goes first. */
  private async lull(): Promise<void> {
    const { session, game } = this;
    await new Promise((done) => setTimeout(done));
    // Asking would start a Python that has failed, which is for the reader to do with Retry.
    while (!session.upToDate || game.wantsPicture || game.dataset.state === "error") {
      await new Promise((done) => on(game, "news", done, { once: true }));
      await new Promise((done) => setTimeout(done));
    }
  }
}

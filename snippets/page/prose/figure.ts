/** <live-figure>: a number in the prose, worked out again after each edit. */

import { attribute, say } from "../dom";
import { on } from "../events";
import type { Session } from "../python/session";
import { defineWidget, Widget } from "../widget";

const UNCHANGED = "Worked out from the code, so it follows your edits";

class LiveFigure extends Widget {
  open(session: Session): void {
    const [name, built] = [attribute(this, "figure"), this.textContent];
    if (!session.figures.includes(name)) session.figures.push(name);
    this.title = UNCHANGED;
    on(session.edits, "change", () => this.classList.add("stale"));
    session.onAnswer(({ figures, busy }) => {
      const value = figures[name];
      if (session.upToDate && (value !== undefined || !busy)) this.classList.remove("stale");
      if (value === undefined) return;
      say(this, value);
      this.classList.toggle("changed", value !== built);
      this.title = value === built ? UNCHANGED : `Before your edit: ${built}`;
    });
  }
}

defineWidget("live-figure", LiveFigure);

/** <live-figure>: a number in the prose, worked out again after each edit. */

import { say } from "../dom";
import type { Session } from "../python/session";
import { defineWidget, Widget } from "../widget";

export class LiveFigure extends Widget {
  open(session: Session): void {
    const [name, built] = [this.dataset.figure ?? "", this.textContent];
    if (!session.figures.includes(name)) session.figures.push(name);
    this.title = "Worked out from the code, so it follows your edits";
    session.onAnswer(({ figures }) => {
      const value = figures[name];
      if (value === undefined) return;
      say(this, value);
      this.classList.toggle("changed", value !== built);
      if (value !== built) this.title = `Before your edit: ${built}`;
    });
  }
}

defineWidget("live-figure", LiveFigure);

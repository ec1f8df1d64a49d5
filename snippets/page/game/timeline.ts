/** The slider that chooses a tick, and the marks above it. */

import { el } from "../dom";
import type { Position, Report } from "../protocol";
import type { GameCommand } from "../python/commands";

export class Timeline {
  private readonly scrubber = el("input", { type: "range", ariaLabel: "Tick", max: "0" });
  private readonly marks = el("div", { className: "marks" });
  readonly element = el("div", { className: "timeline" }, this.marks, this.scrubber);
  private scrubbing = false;

  constructor(private readonly send: (command: GameCommand) => void) {
    const { scrubber } = this;
    scrubber.oninput = () =>
      send({ command: this.scrubbing ? "Scrub" : "Seek", tick: scrubber.valueAsNumber });
    for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
      scrubber.addEventListener(type, () => {
        this.scrubbing = type === "pointerdown";
      });
    }
  }

  hear({ tick, ticks }: Position): void {
    this.scrubber.max = `${ticks}`;
    this.marks.style.setProperty("--ticks", `${ticks || 1}`);
    if (!this.scrubbing) this.scrubber.valueAsNumber = tick;
  }

  showMarks(marks: Report["marks"]): void {
    this.marks.replaceChildren(
      ...marks.map(({ tick, label, tone }) => {
        const mark = el("span", { className: tone, title: `Tick ${tick}: ${label}` });
        mark.style.setProperty("--tick", `${tick}`);
        mark.onclick = () => this.send({ command: "Seek", tick });
        return mark;
      }),
    );
  }
}

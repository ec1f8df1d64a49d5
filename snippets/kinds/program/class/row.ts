/** One pupil's row: in the page, in a spreadsheet, and as a game to play. */

import { Play } from "lucide-static";
import type { LendingFrame, Packed } from "../../../features/share/packed";
import { showDialog } from "../../../page/dialog";
import { button, el, part, SITE, withCode } from "../../../page/dom";
import { iconButton } from "../../../page/icons";
import type { HandIn } from "./hand-ins";
import type { Marks } from "./marking";

export const HEADINGS = ["Name", "Steps of 12", "First message", "Only our file?", "From", "Steps"];
/** These could break a line, or turn the page's text round. */
const UNRULY = /[\p{Cc}\p{Bidi_Control}]/gu;
const LONGEST_CELL = 1000;

export class Row {
  readonly element = el("tr");
  marks: Marks | undefined;
  /** The step that is being checked, while one is. */
  step = 0;
  private number = 0;

  constructor(readonly handIn: HandIn) {}

  private get name(): string {
    return this.marks?.author || this.handIn.name;
  }

  /** Those of one name are numbered, in the order in which they came to have it. */
  tellFrom(rows: Row[]): void {
    const others = rows.filter((row) => row !== this && row.name === this.name);
    this.number = Math.max(0, ...others.map((row) => row.number)) + 1;
  }

  /** One for each of the headings. The page shows the last two under the first two. */
  get cells(): string[] {
    const { packed, passed = [], ours, message } = this.marks ?? {};
    const likeness = ours && `${ours.same_numbers ? "Yes" : "But for numbers"}: step ${ours.step}`;
    return [
      this.number > 1 ? `${this.name} #${this.number}` : this.name,
      packed ? `${passed.length}` : "",
      message ?? (this.step ? `Checking step ${this.step}…` : "Not checked yet."),
      packed ? likeness || "No" : "",
      this.handIn.source,
      passed.join(" "),
    ].map((text) => text.slice(0, LONGEST_CELL).replace(UNRULY, " "));
  }

  show(step = 0): void {
    this.step = step;
    const [name = "", count = "", message = "", ours = "", source = "", steps = ""] = this.cells;
    const { packed, passed = [] } = this.marks ?? {};
    const scattered = passed.some((each, i) => each !== i + 1) ? steps.replaceAll(" ", ", ") : "";
    const play = packed ? iconButton(`Play ${name}`, Play, () => playGame(name, packed)) : "";
    this.element.replaceChildren(
      el("th", { scope: "row" }, el("bdi", {}, name), el("small", {}, source)),
      el("td", {}, el("b", {}, count), el("small", {}, scattered)),
      ...[withCode(message), [ours], [play]].map((inside) => el("td", {}, ...inside)),
    );
  }
}

function playGame(title: string, lent: Packed): void {
  const frame: LendingFrame = el("iframe", { src: `${SITE}play/`, title, allow: "fullscreen" });
  frame.lent = lent;
  const close = button("Close", () => dialog.close());
  const dialog = showDialog(part(document, "live-class"), title, frame, close);
}

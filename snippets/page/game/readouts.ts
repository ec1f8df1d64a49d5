/** The words and numbers under a game: watched values, the verdict on the ghost, and `print`. */

import { changeTest, el, say, withCode } from "../dom";
import type { Picture } from "../protocol";

export class Readouts {
  readonly watched = el("dl", { className: "group watched" });
  readonly verdict = el("p", { className: "verdict", role: "status" });
  readonly printed = el("pre", { className: "printed", hidden: true, tabIndex: 0 });
  private readonly isNewLayout = changeTest();
  private cells: HTMLElement[] = [];
  private readonly isNewVerdict = changeTest();
  private readonly isNewOutput = changeTest();

  show({ watched, columns, printed }: Picture): void {
    if (this.isNewLayout([watched.map(([name]) => name), columns])) this.lay(watched, columns);
    const values = watched.flatMap(([, ...values]) => values);
    for (const [i, cell] of this.cells.entries()) say(cell, values[i] ?? "");
    if (!this.isNewOutput(printed)) return;
    this.printed.hidden = !printed.length;
    this.printed.textContent = printed.join("\n");
    this.printed.scrollTop = this.printed.scrollHeight;
  }

  private lay(watched: string[][], columns: string[]): void {
    this.cells = [];
    const entries = watched.map(([name = "", ...values]) => {
      const details = values.map((_, i) => {
        const cell = el("b");
        this.cells.push(cell);
        const column = columns[i]?.toLowerCase() ?? "";
        return el("dd", { className: column }, cell, column && el("small", {}, ` ${column}`));
      });
      const entry = el("div", {}, el("dt", {}, name), ...details);
      entry.dataset.name = name;
      return entry;
    });
    this.watched.replaceChildren(...entries);
  }

  /** A remark on the game comes before the verdict on an edit. */
  tell(remark: string, verdict: string): void {
    const words = remark || verdict;
    this.verdict.classList.toggle("remark", remark !== "");
    if (this.isNewVerdict(words)) this.verdict.replaceChildren(...(words ? withCode(words) : []));
  }
}

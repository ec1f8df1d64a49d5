/** The words and numbers under a game: watched values, the verdict on the ghost, and `print`. */

import { el, say, withCode } from "../dom";
import type { Picture } from "../protocol";

export class Readouts {
  readonly watched = el("dl", { className: "group watched" });
  readonly verdict = el("p", { className: "verdict", role: "status" });
  readonly printed = el("pre", { className: "printed", hidden: true, tabIndex: 0 });
  private layout = "";
  private cells: HTMLElement[] = [];
  private said = "";
  private output = "";

  show({ watched, columns, printed }: Picture): void {
    const layout = JSON.stringify([watched.map(([name]) => name), columns]);
    if (layout !== this.layout) this.lay(watched, columns);
    this.layout = layout;
    const values = watched.flatMap(([, ...values]) => values);
    for (const [i, cell] of this.cells.entries()) say(cell, values[i] ?? "");
    const text = printed.map((line) => `${line}\n`).join("");
    if (text === this.output) return;
    this.output = text;
    this.printed.hidden = !text;
    this.printed.textContent = text.slice(0, -1);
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
    if (words !== this.said) this.verdict.replaceChildren(...(words ? withCode(words) : []));
    this.said = words;
  }
}

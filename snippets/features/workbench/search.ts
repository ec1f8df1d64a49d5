/** Search across the files. Each result goes to its line. */

import { EditorView } from "@codemirror/view";
import { textBox } from "../../page/dialog";
import { button, changeTest, el, say } from "../../page/dom";
import { on } from "../../page/events";
import type { Bench } from "./bench";
import { moveByArrows } from "./keys";
import { type Match, matchesIn } from "./matching";

const MOST_SHOWN = 200;
const AROUND = 60; // characters shown on either side of a match

export class Search {
  readonly input = textBox({ type: "search", ariaLabel: "Search in all files" });
  private readonly count = el("p", { ariaLive: "polite" });
  private readonly results = el("div", { className: "results" });
  readonly element = el("div", { className: "searching" }, this.input, this.count, this.results);
  private readonly isNew = changeTest();

  constructor(private readonly bench: Bench) {
    this.input.placeholder = "Search in all files";
    this.input.oninput = () => this.follow();
    on(bench.project, "change", () => this.follow());
    moveByArrows(this.element);
  }

  /** The files of what is running come first. */
  private get files(): string[] {
    const { run, kind, project } = this.bench;
    const elsewhere = (file: string) => Number(!kind.concerns(run, file));
    return project.texts.sort((a, b) => elsewhere(a) - elsewhere(b));
  }

  private follow(): void {
    const [{ project }, query] = [this.bench, this.input.value.trim()];
    const found = (query ? this.files : []).flatMap((reference) =>
      matchesIn(project.work.text(reference) ?? "", query).map((match) => ({ reference, match })),
    );
    const shown = found.slice(0, MOST_SHOWN);
    const lines = found.length === 1 ? "1 line" : `${found.length || "No"} lines`;
    const cut = found.length > MOST_SHOWN ? `, of which these are the first ${MOST_SHOWN}` : "";
    say(this.count, query ? lines + cut : "");
    if (!this.isNew([query, shown])) return;
    const rows = shown.flatMap(({ reference, match }, i) => {
      const row = this.row(reference, match, query.length);
      const heading = el("p", { className: "path" }, reference.slice(project.root.length));
      return shown[i - 1]?.reference === reference ? [row] : [heading, row];
    });
    this.results.replaceChildren(...rows);
  }

  private row(reference: string, match: Match, length: number): HTMLElement {
    const { line, text, column } = match;
    const before = text.slice(0, column).trimStart();
    const after = text.slice(column + length);
    const excerpt = el(
      "span",
      {},
      before.length > AROUND ? `…${before.slice(-AROUND)}` : before,
      el("mark", {}, text.slice(column, column + length)),
      after.length > AROUND ? `${after.slice(0, AROUND)}…` : after,
    );
    const row = button("", () => this.go(reference, match, length), "row");
    row.append(el("small", {}, `${line} `), excerpt);
    return row;
  }

  private go(reference: string, { line, column }: Match, length: number): void {
    this.bench.tabs.enter(reference);
    const view = this.bench.tabs.editor?.view;
    if (!view) return;
    const anchor = view.state.doc.line(line).from + column;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    view.dispatch({ selection: { anchor, head: anchor + length }, effects });
  }
}

/** The list of what the reader has changed, added and deleted. */

import { button, changeTest, el } from "../../page/dom";
import { on } from "../../page/events";
import { diffLines } from "../../page/work/diff";
import type { Bench } from "./bench";
import { bringBack } from "./file-actions";
import { moveByArrows } from "./keys";

export class ChangeList {
  readonly element = el("div", { className: "changes results" });
  private readonly isNew = changeTest();

  constructor(
    private readonly bench: Bench,
    private readonly showDiff: () => void,
  ) {
    on(bench.project, "change", () => this.follow());
    moveByArrows(this.element);
  }

  /** Comparing takes a while, so it is done only while the list is wanted. */
  follow(): void {
    if (this.element.hidden) return;
    const { project, tabs } = this.bench;
    const edited = project.texts.filter((r) => project.isEdited(r)).map((r) => this.counted(r));
    if (!this.isNew([edited, project.changedMedia, project.deleted])) return;
    const row = (reference: string, press: () => void, ...notes: HTMLElement[]) => {
      const made = button("", press, "row");
      made.append(el("span", {}, reference.slice(project.root.length)), ...notes);
      return made;
    };
    const note = (className: string, words: string) => el("small", { className }, ` ${words}`);
    const changed = edited.map(({ reference, added, removed }) => {
      const open = () => {
        tabs.show(reference);
        this.showDiff();
      };
      const isNew = project.original(reference) === null;
      return row(
        reference,
        open,
        note("cool", `+${added}`),
        isNew ? note("", "new") : note("red", `−${removed}`),
      );
    });
    const deleted = project.deleted.map((reference) =>
      row(reference, () => bringBack(this.bench, reference), note("", "bring back")),
    );
    const media = project.changedMedia.map((reference) =>
      row(reference, () => tabs.show(reference)),
    );
    const under = (heading: string, rows: HTMLElement[]) =>
      rows.length ? [el("p", { className: "path" }, heading), ...rows] : [];
    this.element.replaceChildren(
      el("p", {}, changed.length ? "Choose a file to see its diff." : "No text has been edited."),
      ...changed,
      ...under("Added, renamed or edited", media),
      ...under("Deleted", deleted),
    );
  }

  private counted(reference: string) {
    const { project } = this.bench;
    const [before, after] = [project.original(reference), project.work.text(reference) ?? ""];
    if (!before) return { reference, added: after.split("\n").length, removed: 0 };
    const count = (sign: string, lines: string[]) =>
      lines.filter(([first]) => first === sign).length;
    const lines = diffLines(before, after);
    return { reference, added: count("+", lines), removed: count("-", lines) };
  }
}

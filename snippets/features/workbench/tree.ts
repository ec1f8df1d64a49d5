/** The workbench's folders and files. */

import { button, changeTest, el } from "../../page/dom";
import { on } from "../../page/events";
import { moveByArrows } from "./keys";
import { mark, nameOf, type Project, STATES, type State } from "./project";

const NATURAL = new Intl.Collator("en", { numeric: true }); // level2 comes before level10

export class FileTree {
  readonly element = el("nav", { className: "tree", ariaLabel: "Files" });
  /** By reference. A folder's ends in a slash. */
  private readonly rows = new Map<string, HTMLButtonElement>();
  private readonly unfolded = new Set<string>();
  private readonly isNew = changeTest();
  private selected = "";

  constructor(
    private readonly project: Project,
    private readonly chosen: (reference: string) => void,
  ) {
    on(project, "change", () => this.follow());
    moveByArrows(this.element);
    this.follow();
  }

  select(reference: string): void {
    this.selected = reference;
    for (const row of this.rows.keys()) {
      if (row.endsWith("/") && reference.startsWith(row)) this.unfolded.add(row);
    }
    this.showPlace();
    this.rows.get(reference)?.scrollIntoView({ block: "nearest" });
  }

  /** A folder has the most pressing mark of all that is in it. */
  private follow(): void {
    const { files, root, folder } = this.project;
    if (this.isNew([files, folder.main])) {
      this.rows.clear();
      this.element.replaceChildren(this.list(root, files));
      this.rows.get(folder.main ?? "")?.append(el("small", {}, " main"));
      this.showPlace();
    }
    const states = files.map((file) => [file, this.project.stateOf(file)] as const);
    const marked = states.filter(([, state]) => state !== "original");
    for (const [reference, row] of this.rows) {
      const holds = (file: string) =>
        reference.endsWith("/") ? file.startsWith(reference) : file === reference;
      const found = marked.filter(([file]) => holds(file)).map(([, state]) => state);
      mark(
        row,
        (Object.keys(STATES) as State[]).find((each) => found.includes(each)) ?? "original",
      );
    }
  }

  private list(folder: string, files: string[]): HTMLElement {
    const inside = files.filter((file) => file.startsWith(folder));
    const child = (file: string) => file.slice(0, file.indexOf("/", folder.length) + 1) || file;
    const children = [...new Set(inside.map(child))].sort(NATURAL.compare);
    const folders = children.filter((each) => each.endsWith("/"));
    return el(
      "div",
      {},
      ...folders.flatMap((each) => [
        this.row(each, nameOf(each.slice(0, -1)), () => this.fold(each)),
        this.list(each, inside),
      ]),
      ...children
        .filter((each) => !folders.includes(each))
        .map((each) => this.row(each, nameOf(each), () => this.chosen(each))),
    );
  }

  private row(reference: string, name: string, press: () => void): HTMLElement {
    const row = button("", press, "row");
    row.append(el("span", {}, name));
    row.dataset.path = this.project.pathOf(reference);
    this.rows.set(reference, row);
    return row;
  }

  private fold(folder: string): void {
    if (!this.unfolded.delete(folder)) this.unfolded.add(folder);
    this.showPlace();
  }

  private showPlace(): void {
    for (const [reference, row] of this.rows) {
      if (reference.endsWith("/")) row.ariaExpanded = `${this.unfolded.has(reference)}`;
      else row.ariaCurrent = `${reference === this.selected}`;
    }
  }
}

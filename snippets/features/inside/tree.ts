/** The game's state as a tree. The arrow keys move through it, and open and close its branches. */

import { el, say } from "../../page/dom";
import type { Row } from "../../page/protocol";

const OPEN_AT_FIRST = [["world"], ["world", ".jet"], ["jet"], ["game"], ["game", ".world"]];
const BETWEEN_PARTS = /(, |[()[\]{}])/;

export interface TreeState {
  opened: string[][];
  chosen: string;
}

export class Tree {
  readonly element = el("div", { className: "state", role: "tree", ariaLabel: "The game's state" });
  private readonly open = new Map(OPEN_AT_FIRST.map((path) => [inPython(path), path]));
  private readonly items = new Map<string, HTMLElement>();
  private rows: Row[] = [];
  private chosen = "";
  /** The row to go to once it has come. */
  private sought: string[] | undefined;

  constructor(
    private readonly unfolded: () => void,
    private readonly onchoice: () => void,
  ) {
    this.element.onkeydown = (event) => this.keyDown(event);
  }

  get opened(): string[][] {
    return [...this.open.values()];
  }

  get choice(): Row | undefined {
    return this.rows.find(({ path }) => inPython(path) === this.chosen);
  }

  get state(): TreeState {
    return { opened: this.opened, chosen: this.chosen };
  }

  set state({ opened, chosen }: TreeState) {
    this.open.clear();
    for (const path of opened) this.open.set(inPython(path), path);
    this.chosen = chosen;
  }

  /** Opens a row and all above it. The next rows to be shown will have it chosen. */
  reveal(path: string[]): void {
    for (const above of path.map((_, i) => path.slice(0, i + 1)))
      this.open.set(inPython(above), above);
    this.sought = path;
  }

  /** Rows that stay are kept, and with them the focus and the scrolling. */
  show(rows: Row[]): void {
    this.rows = rows;
    const names = new Set(rows.map(({ path }) => inPython(path)));
    const hadFocus = this.element.contains(document.activeElement);
    for (const [name, item] of this.items) {
      if (names.has(name)) continue;
      item.remove();
      this.items.delete(name);
    }
    const stop = names.has(this.chosen) ? this.chosen : [...names][0];
    for (const [i, row] of rows.entries()) {
      const name = inPython(row.path);
      const item = this.items.get(name) ?? this.add(row.path);
      if (this.element.children[i] !== item)
        this.element.insertBefore(item, this.element.children[i] ?? null);
      item.tabIndex = name === stop ? 0 : -1;
      item.ariaSelected = `${name === this.chosen}`;
      item.ariaExpanded = row.branch ? `${this.open.has(name)}` : null;
      item.classList.toggle("changed", row.changed);
      const [, value, mark] = item.children as unknown as HTMLElement[];
      const words = marked(row);
      if (!value?.firstChild?.isEqualNode(words)) value?.replaceChildren(words);
      if (mark) say(mark, row.changed ? " changed" : "");
    }
    if (hadFocus && !this.element.contains(document.activeElement))
      this.items.get(stop ?? "")?.focus();
    const [{ sought, element }, item] = [this, this.items.get(inPython(this.sought ?? []))];
    this.sought = undefined;
    if (!item) return;
    element.scrollTop = item.offsetTop - item.offsetHeight; // so that its parts are in sight too
    this.choose(sought);
  }

  private add(path: string[]): HTMLElement {
    const label = el("span", {}, (path.at(-1) ?? "").replace(/^\./, ""));
    const item = el("div", { role: "treeitem", ariaLevel: `${path.length}` });
    item.append(label, el("span"), el("span", { className: "unseen" }));
    item.style.setProperty("--depth", `${path.length - 1}`);
    item.onclick = () => {
      this.choose(path);
      this.fold(path, !this.open.has(inPython(path)));
    };
    item.onfocus = () => this.chosen === inPython(path) || this.choose(path);
    this.items.set(inPython(path), item);
    return item;
  }

  private choose(path: string[] | undefined): void {
    if (!path?.length) return;
    this.chosen = inPython(path);
    this.show(this.rows);
    this.items.get(this.chosen)?.focus();
    this.onchoice();
  }

  private fold(path: string[], open: boolean): void {
    if (!this.choice?.branch) return;
    if (open) this.open.set(inPython(path), path);
    else this.open.delete(inPython(path));
    this.unfolded();
  }

  private keyDown(event: KeyboardEvent): void {
    const { rows, choice } = this;
    if (!choice) return;
    const [at, { path }] = [rows.indexOf(choice), choice];
    const open = choice.branch && this.open.has(this.chosen);
    const actions: Record<string, () => void> = {
      ArrowDown: () => this.choose(rows[at + 1]?.path),
      ArrowUp: () => this.choose(rows[at - 1]?.path),
      Home: () => this.choose(rows[0]?.path),
      End: () => this.choose(rows.at(-1)?.path),
      ArrowRight: () => (open ? this.choose(rows[at + 1]?.path) : this.fold(path, true)),
      ArrowLeft: () => (open ? this.fold(path, false) : this.choose(path.slice(0, -1))),
      Enter: () => this.fold(path, !open),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
}

/** A row that sums up others has only the parts that changed in amber, and its dot for the rest. */
function marked({ text, was, changed, branch }: Row): HTMLElement {
  const [now, then] = [text.split(BETWEEN_PARTS), was.split(BETWEEN_PARTS)];
  const fresh = (part: string, i: number) => changed && (!branch || part !== then[i]);
  return el("span", {}, ...now.map((part, i) => (fresh(part, i) ? el("b", {}, part) : part)));
}

/** Writes a path as Python would, such as `world.things[0]`. */
export function inPython(path: string[]): string {
  return path.join("");
}

/** The workbench's folders and files. */

import { button, el } from "../dom";

const STATES = {
  original: "",
  edited: "edited",
  error: "does not run",
  clash: "has a change for you to decide on",
  deleted: "deleted, but can be brought back",
};

export class FileTree {
  readonly element = el("nav", { className: "tree", ariaLabel: "The game's files" });
  private readonly folders = new Map<string, HTMLElement>();
  private readonly files = new Map<string, HTMLButtonElement>();

  constructor(private readonly chosen: (path: string) => void) {}

  private add(path: string): HTMLButtonElement {
    const cut = path.lastIndexOf("/") + 1;
    const file = button(path.slice(cut), () => this.chosen(path));
    file.dataset.path = path;
    this.files.set(path, file);
    this.folder(path.slice(0, cut)).append(file);
    return file;
  }

  private folder(path: string): HTMLElement {
    let list = this.folders.get(path);
    if (!list) {
      list = el("div");
      const folder = el("details", {}, el("summary", {}, el("span", {}, path)), list);
      folder.name = "folder"; // so that opening one closes the others
      const next = [...this.folders.keys()].sort().find((other) => other > path);
      this.element.insertBefore(folder, this.folders.get(next ?? "")?.parentElement ?? null);
      this.folders.set(path, list);
    }
    return list;
  }

  select(path: string): void {
    for (const [other, file] of this.files) file.ariaPressed = `${other === path}`;
    this.files.get(path)?.closest("details")?.setAttribute("open", "");
  }

  /** With no state, the file is not listed. */
  mark(path: string, state: keyof typeof STATES | null): void {
    const file = this.files.get(path) ?? (state && this.add(path));
    if (!file || file.dataset.state === (state ?? "")) return;
    file.dataset.state = state ?? "";
    Object.assign(file, { hidden: !state, title: state ? STATES[state] : "" });
  }
}

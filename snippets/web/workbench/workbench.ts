/** <live-workbench>: every file of the game, in a tree, each with an editor. */

import { unifiedMergeView } from "@codemirror/merge";
import { button, data, el, toBase64 } from "../dom";
import { showConflicts } from "../editor/conflicts";
import { type LiveSnippet, snippetFor } from "../editor/snippet";
import { editKey, keysFrom } from "../editor/store";
import { gameBeside } from "../game/game";
import { Refused } from "../python/failures";
import type { Session } from "../python/session";
import { SharingBar } from "../sharing/bar";
import { defineWidget, Widget } from "../widget";
import { FileTree } from "./tree";

const FIRST_FILE = "game/sim/step.py";
const MOST_BYTES = 20_000_000;

export class LiveWorkbench extends Widget {
  originals: Record<string, string> = {};
  declare private session: Session;
  private readonly tree = new FileTree((path) => this.show(path));
  private readonly panes = el("div", { className: "editors" });
  private readonly editors = new Map<string, LiveSnippet>();
  private readonly diffing = el("input", { type: "checkbox", onchange: () => this.showDiff() });
  private showing = FIRST_FILE;
  private guest = false;

  /** The paths that a reader may add. */
  private get allowed(): RegExp {
    return new RegExp(`^${this.dataset.newFile}$`);
  }

  open(session: Session): void {
    const game = gameBeside(this);
    if (!game) return;
    this.session = session;
    this.originals = data(this, "files");
    delete this.dataset.files;
    const bar = new SharingBar(session, game);
    const picker = el("input", { type: "file", hidden: true, ariaLabel: "File to import" });
    picker.onchange = async () => {
      const [file] = picker.files ?? [];
      if (file) await bar.run(() => this.bring(file));
      picker.value = "";
    };
    const adding = this.newFileForm();
    bar.element.prepend(
      button("Import", () => picker.click()),
      button("New file", () => {
        adding.hidden = !adding.hidden;
        adding.querySelector("input")?.focus();
      }),
    );
    const diff = el("label", { className: "tick-box" }, this.diffing, "Diff against the original");
    this.replaceChildren(bar.element, picker, adding, this.tree.element, diff, this.panes);
    for (const path of Object.keys(this.originals)) this.tree.add(path);
    const prefix = editKey("");
    const stored = keysFrom(prefix).map((key) => key.slice(prefix.length).split("@")[0] ?? "");
    for (const path of [FIRST_FILE, ...stored]) this.show(path);
    showConflicts(snippetFor);
    session.onAnswer(() => this.markFiles());
    this.addEventListener("rewritten", () => this.markFiles());
  }

  /** Opens a file, or a new one if it has a name that Python could import. */
  show(path: string): LiveSnippet | undefined {
    if (!this.allowed.test(path)) return;
    const editor = this.editors.get(path) ?? this.addEditor(path);
    for (const other of this.editors.values()) other.hidden = other !== editor;
    this.showing = path;
    this.tree.select(path);
    this.showDiff();
    this.markFiles();
    return editor;
  }

  /** From now on, files that are opened belong to a shared link too. */
  hostGuest(): void {
    this.guest = true;
  }

  private addEditor(path: string): LiveSnippet {
    const editor = document.createElement("live-snippet") as LiveSnippet;
    const original = this.originals[path] ?? "";
    const lines = `1-${Math.max(1, original.split("\n").length - 1)}`;
    Object.assign(editor.dataset, { reference: path, path, lines });
    const caption = [el("span", { className: "path" }, path), el("span", { className: "lines" })];
    editor.append(
      el("div", { className: "caption" }, ...caption),
      el("div", { className: "highlight" }, original),
    );
    this.panes.append(editor);
    this.editors.set(path, editor);
    this.tree.add(path);
    editor.open(this.session);
    if (this.guest) editor.host();
    return editor;
  }

  private markFiles(): void {
    for (const [path, editor] of this.editors) this.tree.mark(path, editor.dataset.state ?? "");
  }

  private showDiff(): void {
    const editor = this.editors.get(this.showing);
    const options = { mergeControls: false, collapseUnchanged: { margin: 3 } };
    editor?.extend(
      this.diffing.checked ? unifiedMergeView({ ...options, original: editor.original }) : [],
    );
  }

  private newFileForm(): HTMLFormElement {
    const name = el("input", { value: "game/sim/mine.py", required: true, ariaLabel: "New file" });
    Object.assign(name, { pattern: this.allowed.source, title: "A path such as game/sim/mine.py" });
    const form = el("form", { className: "sharing", hidden: true }, name, el("button", {}, "Add"));
    form.onsubmit = (event) => {
      event.preventDefault();
      form.hidden = true;
      this.show(name.value);
    };
    return form;
  }

  private async bring(file: File): Promise<string> {
    if (file.size > MOST_BYTES) {
      throw new Refused(`${file.name} is over the limit of 20 MB. Leave \`.venv\` out of a zip.`);
    }
    const { files, digest } = await this.session.ask({
      command: "ImportFile",
      game: gameBeside(this)?.index ?? 0,
      name: file.name,
      content: await toBase64(file),
      showing: this.showing,
    });
    if (digest !== null) {
      const same = (await gameBeside(this)?.nextReport())?.run_digest === digest;
      return same
        ? `Playing ${file.name}.`
        : `Playing ${file.name}. It was made under other rules: it ends differently here.`;
    }
    for (const [path, text] of Object.entries(files)) {
      if (!this.show(path)?.replaceKeeping(text.replace(/\n$/, ""))) {
        return `Stopped at ${path}: there is no room in the browser's storage to keep your version.`;
      }
    }
    showConflicts(snippetFor);
    const paths = Object.keys(files);
    return paths.length ? `Imported ${paths.join(", ")}.` : "No file in this zip has been changed.";
  }
}

defineWidget("live-workbench", LiveWorkbench);

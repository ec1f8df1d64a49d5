/** <live-workbench>: every file of the game, in a tree, and an editor on the one that is open. */

import { unifiedMergeView } from "@codemirror/merge";
import { button, data, el } from "../dom";
import { LiveSnippet } from "../editor/snippet";
import { gameBeside } from "../game/game";
import type { Session } from "../python/session";
import { SharingBar } from "../sharing/bar";
import { onFileDropped, only } from "../sharing/drop";
import { importFile } from "../sharing/import-file";
import { defineWidget, Widget } from "../widget";
import type { PageWork } from "../work/page-work";
import { newestFirst } from "../work/versions";
import { workOf } from "../work/work";
import { faultIn, pathMeant } from "./names";
import { FileTree } from "./tree";
import "./workbench.css";

const FIRST_FILE = "game/sim/step.py";

export class LiveWorkbench extends Widget {
  declare private session: Session;
  declare private work: PageWork;
  private readonly tree = new FileTree((path) => this.show(path));
  private readonly panes = el("div", { className: "editors" });
  private readonly editors = new Map<string, LiveSnippet>();
  private readonly diffing = el("input", { type: "checkbox", onchange: () => this.showDiff() });
  private readonly remover = button("Delete file", () => this.deleteOrUndo());
  private readonly finder = button("Show the clash", () => this.showClash(), "primary");
  private showing = FIRST_FILE;
  private visiting = false;
  private broken = "";

  open(session: Session): void {
    const game = gameBeside(this);
    if (!game) return;
    [this.session, this.work] = [session, workOf(session)];
    this.work.addFiles(data(this, "files"));
    delete this.dataset.files;
    const bar = new SharingBar(session, game);
    const bring = (files: File[]) =>
      bar.run(async () => {
        const { outcome, changed } = await importFile(session, game, only(files), this.showing);
        if (changed[0] && !changed.includes(this.showing)) this.show(changed[0]);
        return outcome;
      });
    onFileDropped(this, bring);
    const picker = el("input", { type: "file", hidden: true, ariaLabel: "File to import" });
    picker.onchange = async () => {
      if (picker.files?.length) await bring([...picker.files]);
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
    const tools = el("div", { className: "file-tools" }, diff, this.finder, this.remover);
    this.replaceChildren(bar.element, picker, adding, this.tree.element, tools, this.panes);
    this.work.addEventListener("change", () => this.follow());
    session.onAnswer(() => `${session.edits.broken}` === this.broken || this.follow());
    this.follow();
    this.show(this.likeliestFile());
  }

  /** One that waits for a decision, or else the one that was changed last. */
  private likeliestFile(): string {
    const { work } = this;
    const changed = Object.keys(work.changes());
    const versions = work.visiting ? [] : changed.flatMap((path) => work.document(path).versions);
    const waiting = work.references.find((path) => work.offers(path).length);
    return waiting ?? newestFirst(versions)[0]?.reference ?? changed[0] ?? FIRST_FILE;
  }

  private show(path: string): void {
    const editor = this.editors.get(path) ?? this.addEditor(path);
    for (const other of this.editors.values()) other.hidden = other !== editor;
    this.showing = path;
    this.tree.select(path);
    this.showDiff();
    this.showTools();
  }

  private addEditor(path: string): LiveSnippet {
    const editor = LiveSnippet.onFile(path, path, this.work.document(path).source ?? "");
    this.panes.append(editor);
    this.editors.set(path, editor);
    editor.open(this.session);
    this.session.wake(); // for an answer, which says whether this file has a problem
    return editor;
  }

  private follow(): void {
    const { work, session } = this;
    this.broken = `${session.edits.broken}`;
    for (const path of work.references) this.tree.mark(path, this.stateOf(path));
    if (this.visiting !== work.visiting) this.show(this.likeliestFile());
    this.visiting = work.visiting;
    this.showTools();
  }

  private stateOf(path: string): Parameters<FileTree["mark"]>[1] {
    const [text, document] = [this.work.text(path), this.work.document(path)];
    if (text === null) return document.hasEarlier(null) && !this.work.visiting ? "deleted" : null;
    if (this.session.edits.broken.includes(path)) return "error";
    if (this.work.offers(path).length) return "clash";
    return text === document.source ? "original" : "edited";
  }

  private showDiff(): void {
    const editor = this.editors.get(this.showing);
    const options = { mergeControls: false, collapseUnchanged: { margin: 3 } };
    editor?.extend(
      this.diffing.checked ? unifiedMergeView({ ...options, original: editor.original }) : [],
    );
  }

  /** It waits under the editor, which is often below the fold. */
  private showClash(): void {
    const offer = this.editors.get(this.showing)?.querySelector(".offer");
    offer?.scrollIntoView({ block: "center" });
    offer?.querySelector("button")?.focus({ preventScroll: true });
  }

  /** Only a file of the reader's own can be deleted, and it can always be brought back. */
  private showTools(): void {
    const { work, showing } = this;
    this.finder.hidden = !work.offers(showing).length;
    this.remover.hidden = work.document(showing).source !== null || work.visiting;
    this.remover.textContent = work.text(showing) === null ? "Undo delete" : "Delete file";
  }

  private deleteOrUndo(): void {
    const { work, showing } = this;
    const [last] = work.document(showing).earlier(null);
    if (work.text(showing) !== null)
      work.replace({ [showing]: null }, "reset", { gesture: "done" });
    else work.replace({ [showing]: last?.text ?? "" }, "restored", { gesture: "done" });
  }

  private newFileForm(): HTMLFormElement {
    const name = el("input", { value: "game/sim/mine.py", ariaLabel: "New file" });
    const fault = el("p", { className: "red", role: "alert" });
    const form = el(
      "form",
      { className: "sharing", hidden: true },
      name,
      el("button", {}, "Add"),
      fault,
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      const { work } = this;
      const [path, existing] = [pathMeant(name.value), work.references];
      const there = existing.filter((other) => work.text(other) !== null);
      fault.textContent = faultIn(path, there);
      if (fault.textContent) return;
      form.hidden = true;
      if (!there.includes(path)) work.replace({ [path]: "" }, "typed", { gesture: "done" });
      this.show(path);
    };
    return form;
  }
}

defineWidget("live-workbench", LiveWorkbench);

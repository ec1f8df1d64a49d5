/** What takes the text editor's place for any other file. It saves, undoes and keeps History. */

import { Redo2, Undo2 } from "lucide-static";
import type { Bench } from "../../../features/workbench/bench";
import { el, say } from "../../../page/dom";
import { History } from "../../../page/editor/history";
import { on } from "../../../page/events";
import { fetched, Refused } from "../../../page/failures";
import { iconButton } from "../../../page/icons";
import { askToKeep } from "../../../page/work/browser";
import { MediaPast } from "../../../page/work/media-past";
import { addWhole, NOT_SAVED } from "../../../page/work/work";
import { FONT_FILE, MEDIUM } from "../names";
import type { Editor } from "./maker";
import styles from "./pane.css" with { type: "text" }; // so that no other page has to fetch it
import { linesFor, lineToCopy, preview } from "./preview";

const RARER_MEDIUM = /\.(ico|tga|tiff?|qoi|avif|psd|aiff?|aac|midi?)$/i;

/** Gives the way to fetch the editor for a file of this name, if there is one. */
function makerFor(path: string) {
  if (/\.png$/i.test(path)) return () => fetched(import("./picture"));
  if (/\.wav$/i.test(path)) return () => fetched(import("./sound"));
}

/** Gives the way to make a new file of this name, unless it is a text. */
export function newMedium(bench: Bench, reference: string): (() => Promise<string>) | undefined {
  const { project, tabs } = bench;
  const [path, fetchMaker] = [project.pathOf(reference), makerFor(reference)];
  if (![MEDIUM, RARER_MEDIUM, FONT_FILE].some((kind) => kind.test(path))) return;
  project.work.refuseIfVisiting();
  if (!fetchMaker)
    throw new Refused(
      "A new picture ends in `.png`, and a sound in `.wav`. Add files takes others.",
    );
  return async () => {
    const contents = await (await fetchMaker()).blank(bench, path);
    const warning = await addWhole(project.folder.media.notes([[path, contents]]));
    tabs.enter(reference);
    return warning;
  };
}

export class Pane {
  readonly element = el("div", { className: "medium" }, el("style", {}, styles));
  private readonly lines = el("div", { className: "uses" });
  private readonly scroller = el("div", { className: "scroller" });
  private readonly unsaved = el("p", { className: "unsaved", role: "status" });
  private readonly undo = iconButton("Undo", Undo2, () => this.step(this.done, this.undone));
  private readonly redo = iconButton("Redo", Redo2, () => this.step(this.undone, this.done));
  private readonly tools = el("span", { className: "editor-tools" });
  private readonly path: string;
  private readonly past: MediaPast;
  private readonly history: History;
  private editor: Promise<Editor | undefined> | undefined;
  private readonly done: string[] = [];
  private readonly undone: string[] = [];
  private gesture: string | undefined;
  private shown = { contents: "", visiting: false };

  constructor(
    private readonly bench: Bench,
    private readonly reference: string,
  ) {
    const { project, tabs } = bench;
    const path = project.pathOf(reference);
    const past = new MediaPast(project.work.store, project.folder, path);
    const bringBack = (key: string) => {
      past.endBurst();
      this.save(past.contentsOf(key));
      this.show();
    };
    const view = (key: string) => preview(path, past.contentsOf(key), bench.session.signal);
    [this.path, this.past] = [path, past];
    this.history = new History(past, () => project.folder.media.keyOf(path), bringBack, view);
    const name = el("span", { className: "path" }, path);
    const caption = el("div", { className: "caption" }, name, this.tools, this.history.toggle);
    this.element.append(caption, this.scroller, this.unsaved, this.history.element);
    this.element.onkeydown = (event) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? this.redo : this.undo).click();
    };
    on(tabs, "change", () => tabs.showing === reference && this.follow());
    on(tabs, "show", () => tabs.showing === reference && this.showLines());
  }

  /** No undoing crosses a change from elsewhere, such as another tab. History has both sides. */
  private follow(): void {
    const { media, work } = this.bench.project;
    const [contents = "", { visiting }] = [media.get(this.reference), work];
    if (contents !== this.shown.contents || visiting !== this.shown.visiting) {
      this.shown = { contents, visiting };
      this.done.length = this.undone.length = 0;
      this.show();
      this.showLines();
    }
    this.undo.ariaDisabled = `${!this.done.length}`;
    this.redo.ariaDisabled = `${!this.undone.length}`;
    this.history.refresh();
    say(this.unsaved, work.store.refused && this.done.length ? NOT_SAVED : "");
  }

  private async show(): Promise<void> {
    this.editor ??= makerFor(this.path)?.().then(
      ({ Editor }) => new Editor(this.bench, (contents, gesture) => this.save(contents, gesture)),
      (error) => void this.bench.report(() => Promise.reject(error)),
    );
    const editor = await this.editor;
    const { contents, visiting } = this.shown;
    const able = !visiting && editor?.show(contents) ? editor : undefined;
    if (able?.element.parentNode) return;
    const body = able?.element ?? preview(this.path, contents, this.bench.session.signal);
    this.scroller.replaceChildren(body, this.lines);
    this.tools.replaceChildren(...(able ? [able.tool, this.undo, this.redo] : []));
  }

  private async showLines(): Promise<void> {
    const { project, session } = this.bench;
    const main = project.pathOf(project.folder.main ?? "");
    const command = "kinds.program.makers.PathFromMain";
    let { path } = this;
    if (main.includes("/")) path = await session.ask({ command, main, path }).catch(() => path);
    const code = project.texts.map((reference) => project.work.text(reference)).join("\n");
    this.lines.replaceChildren(...Object.entries(linesFor(path, code)).map(lineToCopy));
  }

  private save(contents: string, gesture?: string): void {
    const { media, work } = this.bench.project;
    const isGone = work.visiting || !media.has(this.reference); // while Python made a sound
    if (isGone || !contents || contents === this.shown.contents) return;
    if (!gesture || gesture !== this.gesture) this.done.push(this.shown.contents);
    this.undone.length = 0;
    this.write(contents, gesture);
  }

  private step(from: string[], to: string[]): void {
    const contents = from.pop();
    if (!contents) return;
    to.push(this.shown.contents);
    this.write(contents);
    this.show();
  }

  private write(contents: string, gesture?: string): void {
    [this.shown.contents, this.gesture] = [contents, gesture];
    this.past.write(contents);
    askToKeep();
  }
}

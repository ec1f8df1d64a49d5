/** <live-snippet>: an editor on a few lines of the game's real source. */

import { Compartment, type Extension, Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { button, el, part, say, withCode } from "../dom";
import { gameBeside } from "../game/game";
import type { Problem } from "../protocol";
import type { Gesture } from "../python/edits";
import type { Session } from "../python/session";
import { defineWidget, onEachPage, Widget } from "../widget";
import { showConflicts } from "./conflicts";
import { createEditor, markProblem, rewrite } from "./editor";
import { DONE, DRAGGING } from "./numbers";
import { editKey, load, save, shelfKey, shelve } from "./store";

const FROM_ANOTHER_TAB = "input.tab";
const UNSAVED =
  "This edit works, but it will not survive a reload: the browser's storage is full or switched off.";
const NO_ROOM = "Your edit was left as it is: the browser has no room to set it aside.";

export class LiveSnippet extends Widget {
  /** The text that the editor opens on, less its last line break. */
  original = "";
  declare private session: Session;
  private editor: EditorView | undefined;
  private openingText = "";
  declare private key: string;
  /** Where changes to a shared link's text go: the shelf. */
  declare private guestKey: string;
  private readonly alert = el("p", { className: "problem", role: "alert" });
  private readonly unsaved = el("p", { className: "unsaved", role: "status" });
  private readonly reset = button("Reset", () => this.resetOrUndo());
  private readonly extras = new Compartment();
  private beforeReset: string | undefined;
  private problem = "";
  /** While a shared link is open: the text that it brought. */
  private hosted: string | undefined;

  get reference(): string {
    return this.dataset.reference ?? "";
  }

  get text(): string {
    return this.editor?.state.doc.toString() ?? this.openingText;
  }

  get edited(): boolean {
    return this.text !== this.original;
  }

  /** Does it open on a starter, which differs from the source even before it is edited? */
  private get starter(): boolean {
    return this.dataset.starter !== undefined;
  }

  open(session: Session): void {
    if (this.session) return; // the workbench has opened it
    this.session = session;
    this.key = editKey(this.reference, this.dataset.home);
    this.guestKey = shelfKey(this.key);
    this.original = (part(this, ".highlight").textContent ?? "").replace(/\n$/, "");
    const saved = this.restore();
    this.openingText = saved?.text ?? this.original;
    part(this, ".caption").append(this.reset);
    this.append(this.alert, this.unsaved);
    if (this.edited || this.starter) session.edits.typed.set(this.reference, `${this.text}\n`);
    if (saved?.stopped) session.edits.stopped.set(this.reference, saved.stopped);
    this.showState();

    const { signal } = session;
    session.onAnswer((answer) => this.showProblem(answer.problems[this.reference]));
    session.onFailure(() => this.showProblem());
    session.edits.addEventListener("stop", () => this.edited && this.keep());
    addEventListener("storage", (event) => event.key === this.key && this.followOtherTab(), {
      signal,
    });
    this.addEventListener("focusin", () => gameBeside(this)?.dock.pin());
    signal.addEventListener("abort", () => this.editor?.destroy());

    // Making editors would hold back the game's first picture, so they wait for it, or for need.
    const upgrade = () => signal.aborted || this.view;
    if (this.edited) upgrade();
    this.onpointerenter = upgrade;
    session.lull.then(upgrade);
  }

  private get view(): EditorView {
    if (!this.editor) {
      const { path = "", lines = "" } = this.dataset;
      this.editor = createEditor(this.openingText, path, Number.parseInt(lines, 10), [
        EditorView.updateListener.of((update) => this.updated(update)),
        this.extras.of([]),
      ]);
      const code = part(this, ".highlight");
      const focused = code.contains(document.activeElement);
      code.replaceChildren(this.editor.dom);
      if (focused) this.editor.focus();
    }
    return this.editor;
  }

  private restore() {
    const saved = load(this.key);
    if (!saved || saved.base === this.original) return saved;
    if (shelve(this.key, saved)) save(this.key);
    else this.key += "@new"; // no room to move it, so leave it where it is
  }

  private followOtherTab(): void {
    if (this.hosted !== undefined) return;
    const saved = load(this.key);
    if (saved && saved.base !== this.original) return;
    rewrite(this.view, saved?.text ?? this.original, FROM_ANOTHER_TAB);
  }

  /** Changes the text as the reader would have, so that it can be undone. */
  write(text: string, gesture: Gesture = "done"): void {
    rewrite(this.view, text.replace(/\r\n?/g, "\n"), gesture === "dragging" ? DRAGGING : DONE);
  }

  /** Changes the whole text, once any work that it replaces is set aside. False if it cannot be. */
  replaceKeeping(text: string): boolean {
    const work = this.edited && text !== this.text && this.text !== this.hosted;
    if (work && !shelve(this.key, { base: this.original, text: this.text })) {
      say(this.unsaved, NO_ROOM);
      return false;
    }
    this.write(text);
    showConflicts(snippetFor);
    return true;
  }

  /** Shows a shared link's text, and from now on leaves the reader's saved edit alone. */
  host(text = this.original): void {
    this.hosted = text;
    this.write(text);
  }

  /** Makes what is showing the reader's saved edit, and sets their earlier one aside. */
  adopt(): boolean {
    const [own, { original: base, text }] = [load(this.key), this];
    if (!this.edited || own?.text === text) return true;
    const kept = (!own || shelve(this.key, own)) && save(this.key, { base, text });
    if (kept) save(this.guestKey);
    else say(this.unsaved, NO_ROOM);
    return kept;
  }

  extend(extension: Extension): void {
    this.view.dispatch({ effects: this.extras.reconfigure(extension) });
  }

  private resetOrUndo(): void {
    const text = this.text;
    const undoing = this.beforeReset;
    this.write(undoing ?? this.original);
    this.beforeReset = undoing === undefined ? text : undefined;
    this.showState();
  }

  private updated({ docChanged, transactions }: ViewUpdate): void {
    const event = transactions.map((t) => t.annotation(Transaction.userEvent)).at(-1) ?? "";
    if (!docChanged && event !== DONE) return;
    const dragging = event.endsWith(".drag") || event === FROM_ANOTHER_TAB;
    const gesture = dragging ? "dragging" : event === DONE ? "done" : "typing";
    const text = this.edited || this.starter ? `${this.text}\n` : null;
    this.beforeReset = undefined;
    this.session.edits.set(this.reference, text, gesture, () => gameBeside(this)?.rewind());
    if (event !== FROM_ANOTHER_TAB) {
      this.keep();
      gameBeside(this)?.dock.pin();
    }
    this.showState();
    this.dispatchEvent(new Event("rewritten", { bubbles: true }));
  }

  private keep(): void {
    const stopped = this.session.edits.stopped.get(this.reference);
    const changed = this.text !== (this.hosted ?? this.original);
    const saved = changed ? { base: this.original, text: this.text, stopped } : undefined;
    const key = this.hosted === undefined ? this.key : this.guestKey;
    say(this.unsaved, save(key, saved) || !saved ? "" : UNSAVED);
  }

  private showProblem(problem?: Problem): void {
    const seen = problem ? JSON.stringify([problem, this.text]) : "";
    if (seen === this.problem || this.session.edits.waiting) return;
    this.problem = seen;
    markProblem(this.view, problem);
    this.alert.replaceChildren();
    if (problem) {
      const line = problem.line + Number.parseInt(this.dataset.lines ?? "1", 10) - 1;
      this.alert.append(el("b", {}, `Line ${line}. `), ...withCode(problem.message));
      this.alert.append(el("small", {}, "The game goes on with the last version that worked."));
    }
    this.showState();
  }

  private showState(): void {
    this.dataset.state = this.problem ? "error" : this.edited ? "edited" : "original";
    say(this.reset, this.beforeReset === undefined ? "Reset" : "Undo reset");
    this.reset.disabled = !this.edited && this.beforeReset === undefined;
  }
}

export function snippets(): LiveSnippet[] {
  return [...document.querySelectorAll<LiveSnippet>("live-snippet")];
}

export function snippetFor(reference: string | undefined): LiveSnippet | undefined {
  return snippets().find((snippet) => snippet.reference === reference);
}

defineWidget("live-snippet", LiveSnippet);
onEachPage(() => showConflicts(snippetFor));

/** <live-snippet>: an editor on a few lines of the game's real source. The store has its text. */

import { Compartment, type Extension, StateEffect, Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { attribute, button, data, el, onResize, part, say, withCode } from "../dom";
import { emit, on } from "../events";
import { gameBeside } from "../game/game";
import type { Problem } from "../protocol";
import type { Gesture } from "../python/edits";
import type { Session } from "../python/session";
import { defineWidget, Widget } from "../widget";
import { askToKeep } from "../work/browser";
import type { Manner, PageWork } from "../work/page-work";
import { NOT_SAVED, workOf } from "../work/work";
import { createEditor, forgetUndo, markProblem, rewrite } from "./editor";
import { History } from "./history";
import { DONE, DRAGGING } from "./numbers";
import { Offers } from "./offers";

const SHORT = 240; // pixels, which is more than a phone's keyboard leaves of a pane
const FROM_THE_STORE = "input.store";

type Feature = (snippet: LiveSnippet) => Extension;

export class LiveSnippet extends Widget {
  private static readonly features = new Set<Feature>();
  /** The site's own text, less its last line break. */
  original = "";
  /** Is the list of completions open? A name that is half typed is no mistake yet. */
  completing = false;
  declare session: Session;
  declare private work: PageWork;
  declare private history: History;
  private editor: EditorView | undefined;
  private readonly alert = el("p", { className: "problem", role: "alert" });
  private readonly unsaved = el("p", { className: "unsaved", role: "status" });
  private readonly reset = button("Reset", () => this.resetOrUndo());
  private readonly extras = new Compartment();
  private readonly offers = new Offers((offer, accepted) => {
    this.work.answer(this.reference, offer, accepted, this.manner("done"));
    this.view.focus();
  });
  private beforeReset: string | undefined;
  private problem = "";

  /** An editor on a whole file, for a page that finds its files only once it is open. */
  static onFile(reference: string, path: string, source: string): LiveSnippet {
    const editor = new LiveSnippet();
    Object.assign(editor.dataset, { reference, path, lines: `1-${source.split("\n").length}` });
    const caption = [el("span", { className: "path" }, path), el("span", { className: "lines" })];
    editor.append(
      el("div", { className: "caption" }, ...caption),
      el("div", { className: "highlight" }, `${source}\n`),
    );
    return editor;
  }

  /** Gives every editor an extension, on this page and on those to come. Once is enough. */
  static extendAll(feature: Feature): void {
    if (LiveSnippet.features.has(feature)) return;
    LiveSnippet.features.add(feature);
    for (const snippet of snippets()) {
      snippet.editor?.dispatch({ effects: StateEffect.appendConfig.of(feature(snippet)) });
    }
  }

  get reference(): string {
    return attribute(this, "reference");
  }

  get text(): string {
    return this.work.text(this.reference) ?? "";
  }

  get edited(): boolean {
    return this.text !== this.original;
  }

  get firstLine(): number {
    return Number.parseInt(attribute(this, "lines"), 10);
  }

  open(session: Session): void {
    const { reference } = this;
    [this.session, this.work] = [session, workOf(session)];
    this.original = (part(this, ".highlight").textContent ?? "").replace(/\n$/, "");
    const home = attribute(this, "home") || undefined;
    this.work.addEditor(reference, this.original, home, data(this, "starter"));
    this.history = new History(
      this.work.document(reference),
      () => this.text,
      (text) => this.work.replace({ [reference]: text }, "restored", this.manner("done")),
    );
    part(this, ".caption").append(this.history.toggle, this.reset);
    this.append(this.alert, this.unsaved, this.offers.element, this.history.element);

    const { signal } = session;
    on(this.work, "change", () => this.follow());
    on(this.work, "visit", () => this.changeHands());
    session.onAnswer((answer) => this.showProblem(answer.problems[reference]));
    on(session.edits, "working", () => this.showProblem()); // which was of an earlier text
    session.onFailure(() => this.showProblem());
    this.addEventListener("focusin", () => gameBeside(this)?.dock.pin());
    signal.addEventListener("abort", () => this.editor?.destroy());
    const fit = () =>
      this.classList.toggle("short", this.clientHeight > 0 && this.clientHeight < SHORT);
    if (this.closest("live-workbench, live-program")) onResize(this, fit, signal);
    this.follow();

    // Making editors would hold back the game's first picture, so they wait for it, or for need.
    const upgrade = () => signal.aborted || this.view;
    this.onpointerenter = upgrade;
    session.lull.then(upgrade);
  }

  get view(): EditorView {
    if (!this.editor) {
      this.editor = createEditor(this.text, attribute(this, "path"), this.firstLine, [
        EditorView.updateListener.of((update) => this.updated(update)),
        this.extras.of([]),
        [...LiveSnippet.features].map((feature) => feature(this)),
      ]);
      const code = part(this, ".highlight");
      const focused = code.contains(document.activeElement);
      code.replaceChildren(this.editor.dom);
      if (focused) this.editor.focus();
    }
    return this.editor;
  }

  extend(extension: Extension): void {
    this.view.dispatch({ effects: this.extras.reconfigure(extension) });
  }

  // From the reader to the store

  /** Changes the text as the reader would have. */
  write(text: string, gesture: Gesture = "done"): void {
    rewrite(this.view, text.replace(/\r\n?/g, "\n"), gesture === "dragging" ? DRAGGING : DONE);
  }

  /** Makes the changes from one text to another, and leaves the reader's others alone. */
  suggest(after: string, before: string): void {
    this.work.suggest(this.reference, after, before, this.manner("done"));
  }

  /** Shows the reader's own text again, and says whether a sketch was in its place. */
  dropSketch(): boolean {
    const { work, reference, session } = this;
    if (!work.sketches.has(reference)) return false;
    work.sketch(reference);
    session.send({ command: "Remember", good: session.edits.good });
    session.edits.resend();
    forgetUndo(this.view);
    return true;
  }

  resetOrUndo(): void {
    if (this.dropSketch()) return;
    const [{ text, reference }, undoing] = [this, this.beforeReset];
    const reason = undoing === undefined ? "reset" : "restored";
    this.work.replace({ [reference]: undoing ?? this.original }, reason, this.manner("done"));
    this.beforeReset = undoing === undefined ? text : undefined;
    this.showState();
  }

  private updated({ docChanged, transactions, state }: ViewUpdate): void {
    const event = transactions.map((t) => t.annotation(Transaction.userEvent)).at(-1) ?? "";
    if (event === FROM_THE_STORE || !(docChanged || event === DONE)) return;
    const gesture = event.endsWith(".drag") ? "dragging" : event === DONE ? "done" : "typing";
    if (docChanged) {
      this.work.type(this.reference, state.doc.toString(), this.manner(gesture));
      gameBeside(this)?.dock.pin();
    } else gameBeside(this)?.rewind(); // a drag has ended
    askToKeep();
  }

  private manner(gesture: Gesture): Manner {
    return { gesture, replay: () => gameBeside(this)?.rewind() };
  }

  // From the store and from Python to the reader

  private shown: string | undefined;
  private hadWork = false;

  private follow(): void {
    const { text, work } = this;
    if ((this.editor || this.edited) && this.view.state.doc.toString() !== text) {
      rewrite(this.view, text, FROM_THE_STORE);
    }
    const hasWork = work.document(this.reference).versions.length > 0;
    if (this.hadWork && !hasWork) this.changeHands();
    this.hadWork = hasWork;
    this.offers.show(text, work.offers(this.reference));
    this.history.refresh();
    say(this.unsaved, work.store.refused && this.edited ? NOT_SAVED : "");
    if (text === this.shown) return;
    [this.shown, this.beforeReset] = [text, undefined];
    const [first, last] = [this.firstLine, this.firstLine + text.split("\n").length - 1];
    say(part(this, ".lines"), first === last ? `line ${first}` : `lines ${first}–${last}`);
    this.showState();
    emit(this, "rewritten");
  }

  /** A link has opened or closed, or the work has been erased. No undoing may cross that. */
  private changeHands(): void {
    if (this.editor) forgetUndo(this.editor);
    this.beforeReset = undefined;
    this.showState();
  }

  setCompleting(completing: boolean): void {
    if (completing === this.completing) return;
    this.completing = completing;
    if (completing) this.showProblem();
    this.session.wake(); // for an answer, with which the problems are shown afresh
  }

  private showProblem(found?: Problem): void {
    const problem = this.completing ? undefined : found;
    const seen = problem ? JSON.stringify([problem, this.text]) : "";
    if (seen === this.problem || (this.session.edits.waiting && !this.completing)) return;
    this.problem = seen;
    markProblem(this.view, problem);
    this.alert.replaceChildren();
    if (problem) {
      const line = el("b", {}, `Line ${problem.line + this.firstLine - 1}. `);
      const fallback = el("small", {}, "The game goes on with the last version that worked.");
      this.alert.append(line, ...withCode(problem.message));
      if (this.session.edits.withdrawn.includes(this.reference)) this.alert.append(fallback);
      if (this.session.edits.stopped.has(this.reference))
        this.alert.append(
          " ",
          button("Run again", () => this.runAgain()),
        );
    }
    this.showState();
  }

  private runAgain(): void {
    this.session.edits.retry([this.reference]);
    gameBeside(this)?.rewind();
    this.view.focus();
    this.showProblem();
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

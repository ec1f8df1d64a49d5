/** The editors beside one game: which are in sight, what they show, and where the cursor is. */

import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, type PanelConstructor, showPanel, ViewPlugin } from "@codemirror/view";
import { attribute, button, part } from "../../page/dom";
import { LiveSnippet, snippets } from "../../page/editor/snippet";
import { emit, on } from "../../page/events";
import { gameBeside, type LiveGame } from "../../page/game/game";
import { prefer, prefers } from "../../page/preferences";
import type { Place, Values } from "../../page/protocol";
import type { LineBar } from "./line-bar";
import { setDrawers, setValues, valuesBesideLines } from "./values";

export interface Cursor {
  snippet: LiveSnippet;
  line: number;
}

const setBar = StateEffect.define<PanelConstructor | null>();
const bar = StateField.define<PanelConstructor | null>({
  create: () => null,
  update: (held, { effects }) => effects.reduce((now, e) => (e.is(setBar) ? e.value : now), held),
  provide: (field) => showPanel.from(field),
});

const inSight = new WeakSet<LiveSnippet>();

/** Each editor tells its game's `Editors`, by an event, whenever there is something new to show. */
function attend(snippet: LiveSnippet) {
  if (!attribute(snippet, "path").endsWith(".py")) return [];
  const tell = (name: "cursor" | "editor-in-sight") =>
    emit(gameBeside(snippet) ?? snippet, name, snippet);
  const sight = ViewPlugin.define(() => {
    const toggle = button("Values", () => prefer("plain", !prefers("plain")), "values-button");
    toggle.title = "Show what each line computed on this tick";
    part(snippet, ".caption .lines").after(toggle);
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) return void inSight.delete(snippet);
      inSight.add(snippet);
      tell("editor-in-sight");
    });
    watcher.observe(snippet);
    return { destroy: () => watcher.disconnect() };
  });
  const cursor = EditorView.updateListener.of(({ view, selectionSet, focusChanged }) => {
    if (view.hasFocus && (selectionSet || focusChanged)) queueMicrotask(() => tell("cursor"));
  });
  return [valuesBesideLines, bar, sight, cursor];
}

export class Editors {
  cursor: Cursor | undefined;
  private values: Record<string, Values> = {};
  private readonly dressed = new Set<LiveSnippet>();
  private readonly marked = new Set<LiveSnippet>();
  private barIn: LiveSnippet | undefined;

  constructor(
    private readonly game: LiveGame,
    private readonly lineBar: LineBar,
    needValues: () => void,
    cursorMoved: () => void,
  ) {
    on(game, "editor-in-sight", ({ reference }) => {
      if (!this.values[reference]) needValues();
    });
    on(game, "cursor", (snippet) => {
      const { doc, selection } = snippet.view.state;
      const line = doc.lineAt(selection.main.head).number;
      if (snippet === this.cursor?.snippet && line === this.cursor.line) return;
      this.cursor = { snippet, line };
      this.showBar();
      cursorMoved();
    });
    LiveSnippet.extendAll(attend);
    const focused = document.activeElement?.closest<LiveSnippet>("live-snippet:has(.cm-focused)");
    if (focused) queueMicrotask(() => emit(game, "cursor", focused));
  }

  private get all(): LiveSnippet[] {
    return snippets().filter((snippet) => gameBeside(snippet) === this.game);
  }

  /** The references of those that want values. A page that speaks of them overrules the switch. */
  get wanting(): string[] {
    const wants = (snippet: LiveSnippet) => !prefers("plain") || snippet.matches(".with-values");
    return this.all.filter((each) => inSight.has(each) && wants(each)).map((e) => e.reference);
  }

  /** With null, the game is no longer paused. */
  show(values: Record<string, Values> | null): void {
    this.values = values ?? {};
    for (const snippet of this.all) {
      const own = this.values[snippet.reference] ?? null;
      if (own || this.dressed.delete(snippet))
        snippet.view.dispatch({ effects: setValues.of(own) });
      if (own) this.dressed.add(snippet);
      snippet.classList.remove("stale");
      snippet.classList.toggle("paused", values !== null);
      snippet.querySelector(".values-button")?.setAttribute("aria-pressed", `${!prefers("plain")}`);
    }
    this.showBar();
  }

  /** What they show is of another tick, or of other code. */
  age(): void {
    for (const snippet of this.dressed) snippet.classList.add("stale");
  }

  markDrawers(stack: Place[]): void {
    for (const snippet of this.all) {
      const lines = stack.flatMap((at) => (at.editor === snippet.reference ? at.editor_line : []));
      if (!lines.length && !this.marked.delete(snippet)) continue;
      snippet.view.dispatch({ effects: setDrawers.of(lines) });
      if (lines.length) this.marked.add(snippet);
    }
  }

  private showBar(): void {
    const { cursor, lineBar } = this;
    const values = cursor && this.values[cursor.snippet.reference];
    const home = values && cursor.snippet;
    if (home !== this.barIn) {
      this.barIn?.view.dispatch({ effects: setBar.of(null) });
      home?.view.dispatch({ effects: setBar.of(() => ({ dom: lineBar.element })) });
      this.barIn = home;
    }
    if (values) lineBar.show(values, cursor.line, cursor.line + cursor.snippet.firstLine - 1);
  }
}

/** Takes the reader to a line of source, and back again. */

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { ArrowLeft, X } from "lucide-static";
import { attribute, el } from "../dom";
import { emit } from "../events";
import { markPlace } from "../game/layout";
import { iconButton, labelledButton } from "../icons";
import type { Place } from "../protocol";
import { unfold } from "../site/scrolling";
import { peek } from "./peek";
import { LiveSnippet, snippetFor } from "./snippet";
import "./places.css";

const FLASH_MS = 1600;
const byTouch = matchMedia("(pointer: coarse)");

/** `near` is what the reader used, which gets the focus when they come back. */
export function goToPlace(place: Place, near: HTMLElement): void {
  const cover = document.querySelector<HTMLDialogElement>("dialog.full-screen[open]");
  if (place.editor && cover) {
    peek(place, near, () => {
      cover.addEventListener("close", () => goToPlace(place, near), { once: true });
      cover.close();
    });
    return;
  }
  const goBack = noteWayBack(near);
  const snippet = place.editor ? opened(place.editor) : undefined;
  if (!snippet) {
    peek(place, near);
    return;
  }
  showLine(snippet, place.editor_line);
  const back = offerWayBack(snippet, goBack);
  // A phone's keyboard would cover the line that the reader has come to see.
  if (byTouch.matches) back.focus({ preventScroll: true });
  else snippet.view.focus();
}

function opened(reference: string): LiveSnippet | undefined {
  emit(document, "open-file", reference);
  const snippet = snippetFor(reference);
  if (snippet) unfold(snippet);
  return snippet;
}

// The line that is gone to

const flash = StateEffect.define<number | null>();
const flashed = Decoration.line({ class: "flashed" });
const flashes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, { effects, changes }) {
    const at = effects.find((effect) => effect.is(flash))?.value;
    if (at === undefined) return lines.map(changes);
    return at === null ? Decoration.none : Decoration.set(flashed.range(at));
  },
  provide: (field) => EditorView.decorations.from(field),
});
LiveSnippet.extendAll(() => flashes);
const fading = new WeakMap<EditorView, number>();

function showLine({ view }: LiveSnippet, number: number): void {
  const { doc } = view.state;
  const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
  const anchor = line.to - line.text.trimStart().length;
  const effects = [flash.of(line.from), EditorView.scrollIntoView(anchor, { y: "center" })];
  view.dom.scrollIntoView({ block: "nearest" }); // out of sight, it would not measure itself
  view.dispatch({ selection: { anchor }, effects });
  clearTimeout(fading.get(view));
  const fade = () => view.dispatch({ effects: flash.of(null) });
  fading.set(view, window.setTimeout(fade, FLASH_MS));
}

// The way back

interface WayBack {
  label: string;
  go(): void;
}

/** The latest jump's offer. Taking it brings back the one before. */
let offer: HTMLElement | undefined;

function noteWayBack(near: HTMLElement): WayBack {
  const from = near.closest<LiveSnippet>("live-snippet");
  const scrollBack = markPlace(from ?? near.closest(".game-section") ?? document.body);
  if (!from) {
    const go = () => {
      scrollBack();
      near.focus({ preventScroll: true });
    };
    return { label: "Back to where you were", go };
  }
  const { view, reference, firstLine } = from;
  const { doc, selection } = view.state;
  const [line, { scrollTop }] = [doc.lineAt(selection.main.head), view.scrollDOM];
  const go = () => {
    opened(reference);
    // The text may have been edited above it since, in which case it is as far from the end.
    const now = view.state.doc;
    const moved = now.sliceString(line.from, line.to) === line.text ? 0 : now.length - doc.length;
    const anchor = Math.max(0, Math.min(selection.main.head + moved, now.length));
    view.scrollDOM.scrollTop = scrollTop;
    scrollBack();
    view.dispatch({ selection: { anchor }, scrollIntoView: true });
    if (!byTouch.matches) view.focus();
  };
  const file = attribute(from, "path").split("/").at(-1);
  return { label: `Back to ${file}, line ${line.number + firstLine - 1}`, go };
}

/** It floats over the page, but follows the editor in the order of Tab. */
function offerWayBack(snippet: LiveSnippet, { label, go }: WayBack): HTMLButtonElement {
  const [earlier, itsEditor] = [offer, offer?.isConnected ? offer.parentElement : null];
  const back = labelledButton(label, ArrowLeft, () => {
    mine.remove();
    offer = earlier;
    if (earlier) itsEditor?.querySelector(".highlight")?.after(earlier);
    go();
  });
  Object.assign(back, { title: "Shift+F12", ariaKeyShortcuts: "Shift+F12" });
  const stay = iconButton("Stay here", X, () => {
    mine.remove();
    if (!byTouch.matches) snippet.view.focus();
  });
  const mine = el("div", { className: "way-back" }, back, stay);
  earlier?.remove();
  snippet.querySelector(".highlight")?.after(mine);
  offer = mine;
  snippet.session.signal.addEventListener("abort", () => {
    offer = undefined;
  });
  return back;
}

addEventListener("keydown", (event) => {
  if (event.key !== "F12" || !event.shiftKey || !offer?.isConnected) return;
  event.preventDefault();
  offer.querySelector("button")?.click();
});

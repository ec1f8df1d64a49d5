/** CodeMirror, set up for a few lines of the game. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { css } from "@codemirror/lang-css";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, ViewPlugin } from "@codemirror/view";
import type { Problem } from "../protocol";
import { difference } from "../work/diff";
import { colours } from "./colours";
import { draggableNumbers } from "./numbers";
import { swatches } from "./swatches";

const undoing = new Compartment();
const phone = matchMedia("(max-width: 36em)");

/** A message under an editor of a fixed height takes its room, but never the line being typed. */
const cursorInSight = ViewPlugin.define((view) => {
  let before = 0;
  const observer = new ResizeObserver(() => {
    const { top, bottom, height } = view.scrollDOM.getBoundingClientRect();
    const cursor = view.hasFocus && view.coordsAtPos(view.state.selection.main.head);
    if (cursor && cursor.top < top + before && cursor.bottom > bottom) {
      view.scrollDOM.scrollTop += cursor.bottom - bottom + 4;
    }
    before = height;
  });
  observer.observe(view.scrollDOM);
  return { destroy: () => observer.disconnect() };
});

/**
 * Left to the browser, several lines at once (from dictation, say) make CodeMirror read the whole
 * text back from the page. It then drops the line break after any part that it has not drawn.
 */
const linesAtOnce = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== "insertText" || !cancelable || !/[\r\n]/.test(data ?? "")) return false;
    const manner = { userEvent: "input.type", scrollIntoView: true };
    view.dispatch(view.state.replaceSelection(data ?? ""), manner);
    return true;
  },
});

export function createEditor(
  doc: string,
  path: string,
  firstLine: number,
  extensions: Extension,
): EditorView {
  return new EditorView({
    doc,
    extensions: [
      path.endsWith(".py") ? pythonLanguage : path.endsWith(".css") ? css() : [],
      syntaxHighlighting(colours),
      lineNumbers({ formatNumber: (line) => `${line + firstLine - 1}` }),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      undoing.of(history()),
      placeholder("Type here."),
      draggableNumbers,
      swatches,
      cursorInSight,
      linesAtOnce,
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        "aria-label": `${path}, from line ${firstLine}. To leave, press Escape and then Tab.`,
        tabindex: "0",
      }),
      // Or typing on a phone would carry the indentation out of sight.
      EditorView.contentAttributes.of(({ hasFocus }) =>
        hasFocus && phone.matches ? { class: "cm-lineWrapping" } : null,
      ),
      EditorView.scrollMargins.of(({ dom }) => {
        const pinned = dom.closest(".game-section")?.querySelector(".docked:not(.held)");
        return { top: pinned?.getBoundingClientRect().bottom ?? 0 };
      }),
      extensions,
    ],
  });
}

/** Leaves Ctrl+Z nothing to undo. */
export function forgetUndo(view: EditorView): void {
  view.dispatch({ effects: undoing.reconfigure([]) });
  view.dispatch({ effects: undoing.reconfigure(history()) });
}

export function markProblem(view: EditorView, problem?: Problem): void {
  const { doc } = view.state;
  const marks = (problem ? [problem] : []).map(({ line: number, message }) => {
    const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
    const from = line.to - line.text.trimStart().length;
    return { from, to: line.to, severity: "error" as const, message: message.replaceAll("`", "") };
  });
  view.dispatch(setDiagnostics(view.state, marks));
}

/** Changes the text by the smallest single replacement, which keeps the cursor where it was. */
export function rewrite(view: EditorView, text: string, userEvent: string): void {
  view.dispatch({ changes: difference(view.state.doc.toString(), text), userEvent });
}

/** What a name is, when it is pointed at, tapped or asked about, and the way to its definition. */

import type { EditorState, Extension } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  repositionTooltips,
  type Tooltip,
} from "@codemirror/view";
import { button, el, withCode } from "../../../page/dom";
import { highlightedLines } from "../../../page/editor/colours";
import { goToPlace } from "../../../page/editor/places";
import type { LiveSnippet } from "../../../page/editor/snippet";
import type { Meaning, Place } from "../../../page/protocol";
import { ask } from "./analyst";
import { nameAt } from "./syntax";

const HOVER_MS = 450;
const PATIENCE_MS = 500; // before it says that it is looking
const LOOKING = "Looking this up…";
const UNKNOWN = "Nothing can be found out about this name without running the code.";

/** What the reader did: rested the pointer on a name, asked what it is, or asked to go to it. */
type Wish = "hover" | "explain" | "go";

export function meanings(snippet: LiveSnippet): Extension {
  let touched = false;
  let ready: Tooltip | undefined;
  const hover = hoverTooltip(
    (_, at, side) => ready ?? (touched ? null : tooltipFor(snippet, at, side, "hover")),
    { hoverTime: HOVER_MS, hideOnChange: true },
  );
  // The waiting is done here, since CodeMirror would give it up at the editor's next redraw.
  const show = (view: EditorView, at: number, wish: Wish) => {
    const { state } = view;
    const side = nameAt(state, at, 1) ? 1 : -1;
    tooltipFor(snippet, at, side, wish).then((tooltip) => {
      if (!(tooltip && stillAt(view, state, at))) return;
      ready = tooltip;
      activateHover(view, at, side, { tooltip: hover });
      ready = undefined;
    });
    return true;
  };
  const atCursor = (wish: Wish) => (view: EditorView) =>
    show(view, view.state.selection.main.head, wish);
  return [
    hover,
    keymap.of([
      { key: "F1", run: atCursor("explain") },
      { key: "F12", run: atCursor("go") },
      { key: "Escape", run: close },
    ]),
    EditorView.contentAttributes.of({ "aria-keyshortcuts": "F1 F12 F8 Control+Space" }),
    EditorView.domEventObservers({
      pointerdown({ pointerType }) {
        touched = pointerType !== "mouse"; // a tap is followed by a mouse's events
      },
      pointermove({ pointerType }) {
        touched = pointerType !== "mouse";
      },
      blur(_, view) {
        setTimeout(() => view.hasFocus || close(view));
      },
      click(event, view) {
        const at = view.posAtCoords(event);
        const beyond = at === null || event.clientX > (view.coordsAtPos(at)?.right ?? 0) + 12;
        const wish = event.ctrlKey || event.metaKey ? "go" : touched && "explain";
        if (wish && !beyond) show(view, at, wish);
      },
    }),
  ];
}

/** Is the cursor on the name that was asked about, with nothing typed since? */
function stillAt({ hasFocus, state }: EditorView, then: EditorState, at: number): boolean {
  const [word, { head }] = [then.wordAt(at), state.selection.main];
  return hasFocus && state.doc === then.doc && !!word && word.from <= head && head <= word.to;
}

function close(view: EditorView): boolean {
  const open = hasHoverTooltips(view.state);
  if (open) view.dispatch({ effects: closeHoverTooltips });
  return open;
}

async function tooltipFor(snippet: LiveSnippet, at: number, side: -1 | 1, wish: Wish) {
  const { view } = snippet;
  const { state } = view;
  const name = nameAt(state, at, side);
  if (!name) return null;
  const dom = el("div", { className: "meaning" }, el("p", {}, LOOKING));
  dom.onmousedown = (event) => event.preventDefault(); // the editor keeps the focus
  dom.onclick = () => close(view); // it may cover the line that the reader was reaching for
  const go = (place: Place) => {
    view.dispatch({ selection: { anchor: at } });
    goToPlace(place, view.contentDOM);
  };
  const unchanged = () => view.state.doc === state.doc && view.dom.isConnected;
  const filled = ask("names.meanings.Explain", snippet, state, name.to, unchanged).then(
    (meaning) => {
      if (wish === "go" && meaning?.place) {
        if (stillAt(view, state, at)) go(meaning.place);
        return false;
      }
      dom.replaceChildren(...(meaning ? parts(meaning, go) : [el("p", {}, UNKNOWN)]));
      return meaning !== null || wish !== "hover";
    },
    ({ message }) => {
      dom.replaceChildren(el("p", {}, message));
      return true;
    },
  );
  filled.then((worthShowing) => {
    repositionTooltips(view);
    if (!worthShowing || wish === "hover") return;
    const words = [...dom.children].map((child) => child.textContent).join(". ");
    setTimeout(() => view.dispatch({ effects: EditorView.announce.of(words) }));
  });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true));
  if (!(await Promise.race([filled, late]))) return null;
  return { pos: name.from, end: name.to, above: true, create: () => ({ dom }) } satisfies Tooltip;
}

function parts({ signature, doc, place }: Meaning, go: (place: Place) => void): HTMLElement[] {
  const found: HTMLElement[] = [
    el("div", { className: "highlight" }, ...highlightedLines(signature).flat()),
    ...doc.split("\n\n").flatMap((text) => (text ? [el("p", {}, ...withCode(text))] : [])),
  ];
  if (!place) return found;
  const where = `${place.path.split("/").at(-1)}, line ${place.line}`;
  const onward = Object.assign(
    button("Go to definition", () => go(place)),
    { title: "F12", ariaKeyShortcuts: "F12" },
  );
  return [...found, el("div", { className: "onward" }, onward, " ", el("span", {}, where))];
}

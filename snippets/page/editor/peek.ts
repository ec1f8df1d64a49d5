/** A look at a line that no editor in sight holds. It is modal, so it shows over a full screen. */

import { EditorView } from "@codemirror/view";
import { button, el, part } from "../dom";
import type { Place } from "../protocol";
import { highlightedLines } from "./colours";

/** With `edit`, it offers to go on to the editor. */
export function peek(place: Place, near: HTMLElement, edit?: () => void): void {
  const { path, line, excerpt, excerpt_line: first } = place;
  const rows = highlightedLines(excerpt).map((pieces, i) => {
    const row = el(first + i === line ? "mark" : "span", {}, ...pieces, "\n");
    row.dataset.line = `${first + i}`;
    return row;
  });
  const dialog = el("dialog", { className: "peek", ariaLabel: `${path}, line ${line}` });
  const close = () => dialog.close();
  const onward = button("Edit", () => {
    close();
    edit?.();
  });
  const code = el("pre", { tabIndex: 0, autofocus: true }, el("code", {}, ...rows));
  dialog.append(
    el(
      "div",
      { className: "caption" },
      el("span", { className: "path" }, path),
      el("span", { className: "lines" }, `line ${line}`),
      ...(edit ? [onward] : []),
      button("Close", close),
    ),
    el("div", { className: "highlight" }, code),
  );
  dialog.onclick = ({ target }) => target === dialog && close(); // on its backdrop
  dialog.onclose = () => dialog.remove(); // and the browser gives the focus back
  part(document, "main article").append(dialog);
  dialog.showModal();
  placeBeside(dialog, near);
  const marked = part(code, "mark");
  code.scrollTop = marked.offsetTop - code.clientHeight / 2;
}

/** Under what the reader used, or else over it, and always within the window. */
function placeBeside(dialog: HTMLElement, near: HTMLElement): void {
  const from = cursorIn(near) ?? near.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const within = (at: number, room: number) => `${Math.max(0, Math.min(at, room))}px`;
  const top = from.bottom + height < innerHeight ? from.bottom : from.top - height;
  dialog.style.top = within(top, innerHeight - height);
  dialog.style.left = within(from.left, document.documentElement.clientWidth - width);
}

function cursorIn(near: HTMLElement) {
  const view = near.matches(".cm-content") ? EditorView.findFromDOM(near) : null;
  return view?.coordsAtPos(view.state.selection.main.head);
}

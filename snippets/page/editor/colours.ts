/** Colours Python, in an editor or out of one. */

import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser } from "@lezer/python";
import { el } from "../dom";

/** Pygments' class names, so that one stylesheet colours the editor and the built HTML alike. */
export const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.number, tags.color], class: "m" },
  { tag: tags.string, class: "s" },
  { tag: tags.comment, class: "c" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], class: "nf" },
]);

/** Each line of some Python, in coloured pieces. */
export function highlightedLines(text: string): (Node | string)[][] {
  const lines: (Node | string)[][] = [[]];
  const put = (piece: string, className: string) =>
    lines.at(-1)?.push(className ? el("span", { className }, piece) : piece);
  highlightCode(text, parser.parse(text), colours, put, () => lines.push([]));
  return lines;
}

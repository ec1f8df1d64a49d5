/** The lines of a diff, to be read in place. */

import { el } from "../dom";
import { GAP, visible } from "../work/diff";

/** If its caption names a module, it is coloured once the parser has been fetched. */
export function diffView(lines: string[], caption = ""): HTMLElement {
  const rows = lines.map((line) => {
    const tag = line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span";
    return el(tag, {}, `${line === GAP ? line : visible(line.slice(1))}\n`);
  });
  if (/\.py\b/.test(caption)) colour(rows).catch(() => {}); // it can be read as it is
  const heading = caption && el("div", { className: "caption" }, caption);
  const code = el("pre", { tabIndex: 0 }, el("code", {}, ...rows));
  return el("div", { className: "diff highlight" }, heading, code);
}

/** A stretch that starts or ends inside a long string cannot be parsed, so it stays plain. */
async function colour(rows: HTMLElement[]): Promise<void> {
  const { highlightedLines } = await import("./colours");
  for (const rest = [...rows]; rest.length; ) {
    const gap = rest.findIndex((row) => row.textContent === `${GAP}\n`);
    const stretch = rest.splice(0, gap + 1 || rest.length);
    const text = stretch.map((row) => row.textContent).join("");
    const lines = text.split('"""').length % 2 ? highlightedLines(text) : [];
    for (const [i, pieces] of lines.entries()) stretch[i]?.replaceChildren(...pieces, "\n");
  }
}

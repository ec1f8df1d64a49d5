/** How two texts differ. */

import { diffComm } from "node-diff3";

const CONTEXT = 2;
export const GAP = "⋯";

/** Lines that start with "+", "-" or a space, and a gap for each stretch that is left out. */
export function diffLines(before: string, after: string): string[] {
  const parts = diffComm<string>(before.split("\n"), after.split("\n"));
  const marked = (mark: string, lines: string[] = []) => lines.map((line) => mark + line);
  return parts.flatMap(({ common, buffer1, buffer2 }, i) => {
    if (!common) return [...marked("-", buffer1), ...marked("+", buffer2)];
    const [head, tail] = [i ? CONTEXT : 0, i < parts.length - 1 ? CONTEXT : 0];
    if (common.length <= head + tail) return marked(" ", common);
    const [first, last] = [common.slice(0, head), common.slice(common.length - tail)];
    return [...marked(" ", first), ...(head && tail ? [GAP] : []), ...marked(" ", last)];
  });
}

/** Spells out each character that could hide in a line, pass for a space or turn the text round. */
export function visible(line: string): string {
  const spelt = (unseen: string) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`;
  return line.replace(/(?![\t ])[\p{C}\p{Z}]/gu, spelt);
}

/** The smallest single replacement that turns one text into another. */
export function difference(old: string, text: string) {
  let [from, back] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (back < shorter - from && old.at(-1 - back) === text.at(-1 - back)) back++;
  return { from, to: old.length - back, insert: text.slice(from, text.length - back) };
}

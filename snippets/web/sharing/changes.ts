/** A link, and its changes to be read in place. */

import { el } from "../dom";
import { diffView } from "../editor/diff-view";
import { MAIN } from "../work/references";

export const LOST =
  "The site has changed since this link was made, and some lines that it alters are no longer there.";

/** Is there a link in the address? Chat may have escaped its `=`. */
export function holdsLink(hash: string): boolean {
  return /^#(share|play)(=|%3D)/i.test(hash);
}

export function diffViews(diffs: Record<string, string[]>, caption = ""): HTMLElement {
  const views = Object.entries(diffs)
    .filter(([reference]) => reference !== MAIN) // which only names one of the others
    .map(([reference, lines]) => diffView(lines, reference.replace(/^program\//, "") + caption));
  return el("div", {}, ...views);
}

export function lostViews(lost: Record<string, string[]>): HTMLElement {
  return diffViews(lost, ": these lines have no place");
}

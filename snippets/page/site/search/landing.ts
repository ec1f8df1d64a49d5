/** Highlights what was searched for in the section that the address names, and scrolls to it. */

import { part } from "../../dom";
import { emit } from "../../events";
import type { Page } from "../navigation";
import { headerHeight, unfold } from "../scrolling";
import { matchesIn, type Span } from "./words";

// These two agree with snippets/build/search_index.py.
const HEADING = ":is(h1, h2, h3, h4, dt)[id]";
const EXCLUDED = "[data-search-exclude]";
/** Line numbers, and the reference's headings that have no height. */
const UNREAD = ".cm-gutters, :is(.doc-attribute, .doc-function) > .doc-heading";
const BLOCK = "p, li, dt, dd, td, th, h1, h2, h3, h4, pre, div, summary";
const HIGHLIGHT = "found";

let highlighting = new AbortController();

export function land({ scrolling, left }: Page, query: string, terms: string[]): void {
  highlighting.abort();
  const ending = new AbortController();
  highlighting = ending;
  const { signal } = ending;
  const article = part(document, "main article");
  const heading = document.getElementById(location.hash.slice(1)) ?? part(article, "h1");
  emit(heading.closest("[hidden]") ?? heading, "sought");
  const find = (text: string) => matchesIn(text, query, terms);
  let ranges: Range[] = [];
  let landedAt = 0;
  let unseen: (() => number) | undefined;

  const highlight = () => {
    const nodes = textUnder(heading, article);
    ranges = rangesIn(nodes, find);
    unseen = ranges.length ? undefined : lineOutOfSight(nodes, find);
    CSS.highlights?.set(HIGHLIGHT, new Highlight(...ranges));
  };
  const scroll = () => {
    if (ranges[0]) showRange(ranges[0], heading);
    else if (unseen) scrollBy(0, unseen() - innerHeight / 2);
    else heading.scrollIntoView();
    landedAt = scrollY;
  };
  highlight();
  let held = scrolling.hold(scroll);

  // An editor takes the place of its plain text, and then draws lines as they come into view.
  const redrawn = new MutationObserver((changes) => {
    if (changes.every(({ target }) => elementOf(target).closest(EXCLUDED))) return;
    highlight();
    if (!held.aborted && scrollY === landedAt) held = scrolling.hold(scroll);
  });
  redrawn.observe(article, { childList: true, subtree: true });
  signal.addEventListener("abort", () => {
    redrawn.disconnect();
    CSS.highlights?.delete(HIGHLIGHT);
  });
  const end = () => ending.abort();
  left.addEventListener("abort", end, { signal });
  for (const type of ["click", "beforeinput"])
    addEventListener(type, end, { signal, capture: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
}

function elementOf(node: Node): Element {
  return node instanceof Element ? node : (node.parentElement ?? document.body);
}

/** The text from a heading to the next. */
function textUnder(heading: Element, article: Element): Text[] {
  const skip = (node: Node) => node instanceof Element && node.matches(EXCLUDED);
  const walker = document.createTreeWalker(
    article,
    NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
    (node) => (skip(node) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT),
  );
  walker.currentNode = heading;
  const nodes = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Element && node.matches(HEADING)) break;
    if (node instanceof Text && !elementOf(node).closest(UNREAD)) nodes.push(node);
  }
  return nodes;
}

/** A match may run over several nodes, as coloured code does. */
function rangesIn(nodes: Text[], find: (text: string) => Span[]): Range[] {
  let text = "";
  let block: Element | null = null;
  const starts = nodes.map((node) => {
    const inside = elementOf(node).closest(BLOCK);
    text += (inside === block ? "" : "\n") + node.data;
    block = inside;
    return { node, start: text.length - node.length };
  });
  return find(text).flatMap(([from, to]) => {
    const first = starts.findLast(({ start }) => start <= from);
    const last = starts.findLast(({ start }) => start < to);
    if (!first || !last) return [];
    const range = new Range();
    range.setStart(first.node, from - first.start);
    range.setEnd(last.node, to - last.start);
    return [range];
  });
}

/** About how far down the window a match is, on a line that its editor has not drawn. */
function lineOutOfSight(nodes: Text[], find: (text: string) => Span[]) {
  const editors = nodes.map((node) => elementOf(node).closest("live-snippet"));
  for (const editor of new Set(editors as ((Element & { text: string }) | null)[])) {
    const [match] = find(editor?.text ?? "");
    if (!editor || !match) continue;
    unfold(editor);
    const share =
      editor.text.slice(0, match[0]).split("\n").length / editor.text.split("\n").length;
    return () => editor.getBoundingClientRect().top + share * editor.clientHeight;
  }
}

/** Keeps the heading in view as well, if the match is near enough to it. */
function showRange(range: Range, heading: Element): void {
  const element = elementOf(range.startContainer);
  unfold(element);
  for (let box: Element | null = element; box?.closest("article"); box = box.parentElement) {
    const hidden = range.getBoundingClientRect().right - box.getBoundingClientRect().right;
    if (hidden > 0) box.scrollLeft += hidden + box.clientWidth / 8;
  }
  heading.scrollIntoView();
  const { top, bottom } = range.getBoundingClientRect();
  const pinned = Number.parseFloat(getComputedStyle(heading).scrollMarginTop); // a game's room
  if (top < headerHeight() || bottom > 0.7 * innerHeight)
    scrollBy(0, top - Math.max(pinned, 0.4 * innerHeight));
}

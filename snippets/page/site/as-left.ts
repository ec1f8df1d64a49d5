/**
 * What a page was like when the reader left it, for Back and Forward. It is kept as JSON, which can
 * hold no part of the page alive.
 */

import { SITE } from "../dom";
import { keep, stored } from "../stored";

const KEY = `upriver:${SITE.pathname}:left`;
/** Another release may have other widgets and scenes, so it starts afresh. */
const VERSION = import.meta.url;
const MOST_KEPT = 50; // as many as a browser's history holds

const earlier = stored<{ version: string; pages: [number, string][] }>(KEY, "sessionStorage");
/** By stay, with the latest last. A stay is all the entries in the history that shared one page. */
const kept = new Map(earlier?.version === VERSION ? earlier.pages : []);
let found: Record<string, unknown> = {};
let members = new Map<string, () => unknown>();

/**
 * Joins a widget in as its page opens. `read` is called when the page is left, and what it gave then
 * is returned here. Widgets of one name are told apart by the order in which they join.
 */
export function asLeft<T>(name: string, read: () => T): T | undefined {
  let number = 0;
  while (members.has(`${name} ${number}`)) number += 1;
  members.set(`${name} ${number}`, read);
  return found[`${name} ${number}`] as T | undefined;
}

export function takeUp(stay: number): void {
  [found, members] = [JSON.parse(kept.get(stay) ?? "{}"), new Map()];
}

export function putBy(stay: number): void {
  for (const [name, read] of members) found[name] = read();
  kept.delete(stay);
  kept.set(stay, JSON.stringify(found));
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
}

export function forgetAll(): void {
  kept.clear();
}

/** Keeps all this while the tab is at another site. If there is not room, the oldest go. */
export function storeAll(pages = [...kept]): void {
  const fitted = keep(KEY, { version: VERSION, pages }, "sessionStorage");
  if (!fitted && pages.length) storeAll(pages.slice(1));
}

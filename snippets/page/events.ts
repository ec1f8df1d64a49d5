/** The events that the site's own code sends. A feature adds its own to `Events`. */

import type { News } from "./protocol";

/** Each one's detail, by its name. */
export interface Events {
  // From a game
  news: News;
  /** It is about to ask Python for a new play, or to go on with a run. */
  fly: undefined;
  point: MouseEvent;
  pick: Record<string, number>;
  reveal: string[];
  shared: undefined;
  // From an editor
  rewritten: undefined;
  // From a part of the page that search has led to, which may be hidden
  sought: undefined;
  // From the document
  preference: undefined;
  "open-file": string;
  warnings: string[];
  // From the edits, the work, and what shows them
  change: undefined;
  stop: undefined;
  working: undefined;
  visit: undefined;
  keep: undefined;
  declined: undefined;
}

type Detail<K extends keyof Events> = Events[K] extends undefined ? [] : [Events[K]];

/** False if a listener has prevented the default. */
export function emit<K extends keyof Events>(from: EventTarget, name: K, ...[detail]: Detail<K>) {
  return from.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
}

export function on<K extends keyof Events>(
  target: EventTarget,
  name: K,
  listener: (detail: Events[K], event: Event) => unknown,
  options?: AddEventListenerOptions,
): void {
  target.addEventListener(name, (event) => listener((event as CustomEvent).detail, event), options);
}

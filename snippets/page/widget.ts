/** How a feature joins in: it registers what to do as each page opens. */

import { button, el } from "./dom";
import { remedy } from "./failures";
import type { Session } from "./python/session";

/** An element that the build wrote as plain HTML, and that comes alive when its page opens. */
export abstract class Widget extends HTMLElement {
  abstract open(session: Session): void;
}

const openers: ((session: Session) => void)[] = [];
const preparers: (() => Promise<unknown> | undefined)[] = [];
const later = new Map<string, () => Promise<new () => Widget>>();

/** A feature finds those that it imports already open, and those before it in features/all.ts. */
export function onEachPage(open: (session: Session) => void): void {
  openers.push(open);
}

/** A page opens only once whatever this gives has come. Its widgets are defined by then. */
export function beforeEachPage(prepare: () => Promise<unknown> | undefined): void {
  preparers.push(prepare);
}

export function defineWidget(name: string, widget: new () => Widget): void {
  customElements.define(name, widget);
  openEach(name);
}

/** For one whose script only its own page fetches. That page opens once the script has come. */
export function defineLaterWidget(name: string, load: () => Promise<new () => Widget>): void {
  later.set(name, load);
  openEach(`${name}:defined`);
}

function openEach(selector: string): void {
  onEachPage((session) => {
    for (const element of document.querySelectorAll<Widget>(selector)) element.open(session);
  });
}

/** Calls back at once, unless this page has scripts to fetch or something to prepare. */
export function whenWidgetsAreReady(ready: () => void): void {
  const loading = [...later].flatMap(([name, load]) => {
    const element = document.querySelector(name);
    if (!element) return [];
    const define = (widget: new () => Widget) =>
      customElements.get(name) ?? customElements.define(name, widget);
    return load().then(define, async () => element.replaceChildren(await notLoaded()));
  });
  const prepare = () => preparers.flatMap((each) => each() ?? []);
  after(loading, () => after(prepare(), ready));
}

function after(waits: Promise<unknown>[], then: () => void): void {
  if (waits.length) Promise.all(waits).then(then);
  else then();
}

/** Only a reload makes a browser try a script again. */
async function notLoaded(): Promise<HTMLElement> {
  const words = `Part of this page did not load. ${await remedy("reload the page")} `;
  const retry = button("Reload", () => location.reload(), "primary");
  return el("p", { className: "not-loaded", role: "alert" }, words, retry);
}

export function openWidgets(session: Session): void {
  for (const open of openers) open(session);
}

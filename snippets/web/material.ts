/** Material's own script: it swaps pages, searches and switches the theme. */

import { el, part } from "./dom";

declare const document$: { subscribe(next: () => void): void };
declare const location$: { next(url: URL): void };

let started: Promise<void> | undefined;
let swapped = () => {};
let path = location.pathname;

/**
 * It restyles the whole page five times as it starts, which on two cores holds Python back. So it
 * waits until `ready`, unless the reader does something.
 */
export function startMaterial(ready: Promise<unknown>, onSwap: () => void): void {
  swapped = onSwap;
  makeAccessible();
  holdBackSearch();
  addEventListener("popstate", keepPageIfOnlyTheFragmentChanged);
  ready.then(start);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, start, { once: true });
}

function start(): Promise<void> {
  started ??= new Promise((resolve, fail) => {
    const { content } = part<HTMLTemplateElement>(document.body, "#theme-script");
    const script = document.importNode(part(content, "script"));
    script.onload = () => {
      let opened = false;
      document$.subscribe(() => {
        if (!opened) return;
        makeAccessible();
        swapped();
      });
      document.dispatchEvent(new Event("DOMContentLoaded")); // which it waits for, and has missed
      opened = true;
      resolve();
    };
    script.onerror = fail;
    document.body.append(script);
  });
  return started;
}

/** Puts another page of the site in place of this one. */
export async function swapTo(url: URL): Promise<void> {
  try {
    await start();
  } catch {
    return location.assign(url);
  }
  path = url.pathname;
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", url);
  location$.next(url);
}

/** Material would fetch the page and put it in afresh, which ends whatever was going on in it. */
function keepPageIfOnlyTheFragmentChanged(event: PopStateEvent): void {
  if (location.pathname === path) event.stopImmediatePropagation();
  path = location.pathname;
}

/** Names its search and its folding lists, and lets the keyboard scroll its blocks of code. */
function makeAccessible(): void {
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  for (const heading of document.querySelectorAll(".md-nav__container")) {
    const name = el("span", { className: "unseen" }, heading.textContent.trim());
    heading.querySelector("label")?.append(name);
  }
  for (const code of document.querySelectorAll<HTMLElement>("main pre:not([tabindex]) > code")) {
    code.tabIndex = 0;
  }
}

/** It fetches and indexes the whole site at once. That can wait until it is wanted. */
function holdBackSearch(): void {
  const { open, send } = XMLHttpRequest.prototype;
  const search = document.querySelector(".md-search");
  const wanted = new Promise((resolve) => {
    if (search?.matches(":focus-within")) resolve(undefined);
    search?.addEventListener("focusin", resolve);
  });
  XMLHttpRequest.prototype.open = function (this: XMLHttpRequest, ...how: Parameters<typeof open>) {
    if (`${how[1]}`.endsWith("/search_index.json")) {
      this.send = () => wanted.then(() => send.call(this));
      XMLHttpRequest.prototype.open = open;
    }
    open.apply(this, how);
  } as typeof open;
}

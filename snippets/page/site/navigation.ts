/** Goes from page to page by swapping their contents, so that Python stays loaded. */

import { part, SITE } from "../dom";
import { putBy, takeUp } from "./as-left";
import { currentEntry, watchUnloading } from "./entries";
import { Scrolling } from "./scrolling";

/** What differs between heads. In the body, that is whatever is marked `data-swapped`. */
const IN_HEAD = "meta[name=description], meta[property], link[rel=canonical]";

/** Brings a page to life. The signal aborts as the reader leaves it. */
export type Opener = (left: AbortSignal) => void;

export interface Page {
  url: URL;
  scrolling: Scrolling;
  left: AbortSignal;
  stay: number;
}

let opener: Opener;
let page: Page;
let leaving: AbortController;
let fetching = new AbortController();
/** The entry in the history that is on show, which after Back lags behind the address. */
let entry: ReturnType<typeof currentEntry> | undefined;

/** Opens this page, and then each one that the reader goes to. */
export function startNavigation(open: Opener): void {
  opener = open;
  addEventListener("click", followLink);
  addEventListener("popstate", followHistory);
  watchUnloading(notePlace);
  const target = anchor();
  const readOn = scrollY > 0 && Math.abs(target?.getBoundingClientRect().top ?? 0) > innerHeight;
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (load?.type !== "back_forward") delete currentEntry().stay; // a reload starts afresh
  openPage();
  entry = currentEntry();
  if (entry.place) page.scrolling.returnTo(entry.place);
  else if (target && !readOn) page.scrolling.show(target);
}

/** Follows a link. Gives the page once it is on show, unless something else came first. */
export async function goTo(url: URL): Promise<Page | undefined> {
  if (onShow(url) && onShow(location)) {
    goToFragment(url);
    return page;
  }
  const found = await fetchPage(url, () => location.assign(url));
  if (!found) return;
  notePlace();
  leaving.abort();
  history[found.url.href === location.href ? "replaceState" : "pushState"](null, "", found.url);
  swap(found.document);
  return page;
}

/** Goes to another page in the place of this one, so that Back passes over it. */
export function goInstead(url: URL): void {
  history.replaceState(history.state, "", url);
  goTo(url);
}

/** Makes a step that Back will undo, for a widget that itself shows what the fragment means. */
export function pushFragment(fragment: string): void {
  stopFetching();
  notePlace();
  history.pushState(null, "", fragment ? `#${fragment}` : location.pathname + location.search);
  entry = currentEntry();
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
  if (link.target || link.hasAttribute("download")) return;
  const url = new URL(link.getAttribute("href") ?? "", page.url);
  if (!url.href.startsWith(SITE.href) || !/(\/|\.html)$/.test(url.pathname)) return;
  event.preventDefault();
  goTo(url);
}

async function followHistory(): Promise<void> {
  stopFetching();
  if (entry?.id === currentEntry().id) return;
  notePlace();
  if (onShow(location)) return arrive();
  const found = await fetchPage(new URL(location.href), () => location.reload());
  if (!found) return;
  notePlace();
  leaving.abort();
  swap(found.document);
}

/** The browser makes this step itself, so that `hashchange` and `:target` work as ever. */
function goToFragment(url: URL): void {
  stopFetching();
  notePlace();
  entry = undefined;
  if (url.hash || location.hash) location.assign(url.hash || "#");
  history.replaceState(null, "", url);
  arrive();
}

function onShow({ pathname, search }: URL | Location): boolean {
  return pathname === page.url.pathname && search === page.url.search;
}

function notePlace(): void {
  putBy(page.stay);
  if (entry) Object.assign(entry, { place: page.scrolling.place(), stay: page.stay });
}

function stopFetching(): void {
  fetching.abort();
  document.documentElement.classList.remove("fetching");
}

/** Whatever cannot be swapped in is left to `load`: an error, or a page of another build. */
async function fetchPage(url: URL, load: () => void) {
  stopFetching();
  fetching = new AbortController();
  const { signal } = fetching;
  document.documentElement.classList.add("fetching");
  const response = await fetch(url, { signal, cache: "no-cache" }).catch(() => undefined);
  const html = response?.ok ? await response.text().catch(() => "") : "";
  if (signal.aborted) return;
  stopFetching();
  const fetched = new DOMParser().parseFromString(html, "text/html");
  const address = new URL(url.hash, response?.url || url);
  const script = fetched.querySelector("script[type=module]")?.getAttribute("src");
  if (script && new URL(script, address).href === new URL("main.js", import.meta.url).href) {
    return { document: fetched, url: address };
  }
  load();
}

function swap(fetched: Document): void {
  document.title = fetched.title;
  for (const old of document.head.querySelectorAll(IN_HEAD)) old.remove();
  document.head.append(...fetched.head.querySelectorAll(IN_HEAD));
  for (const old of document.querySelectorAll<HTMLElement>("[data-swapped]")) {
    old.replaceWith(part(fetched, `[data-swapped=${old.dataset.swapped}]`));
  }
  scrollTo(0, 0);
  openPage();
  arrive();
}

function openPage(): void {
  // A relative address would come to mean something else when the page's own changes.
  for (const link of document.querySelectorAll<HTMLLinkElement>("a[href], link[rel=icon]")) {
    if (!link.getAttribute("href")?.startsWith("#")) link.setAttribute("href", link.href);
  }
  for (const image of document.images) image.setAttribute("src", image.src);
  leaving = new AbortController();
  const left = leaving.signal;
  const { stay = Math.random() } = currentEntry();
  page = { url: new URL(location.href), scrolling: new Scrolling(left), left, stay };
  takeUp(stay);
  opener(left);
}

/** Goes to where the reader last was in this entry, or else to its anchor, or else to the top. */
function arrive(): void {
  entry = currentEntry();
  const target = anchor();
  if (entry.place) page.scrolling.returnTo(entry.place);
  else if (target) page.scrolling.show(target);
  else if (!location.hash) scrollTo(0, 0);
  if (target || !location.hash || document.activeElement === document.body) {
    readFrom(target ?? part(document, "main h1"));
  }
}

/** Has a screen reader say where this is, and Tab go on from there. */
function readFrom(element: HTMLElement): void {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function anchor(): HTMLElement | null {
  return document.getElementById(location.hash.slice(1));
}

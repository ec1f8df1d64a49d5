import { ourStylesheet, SITE } from "./dom";
import { swapTo } from "./material";

/**
 * Has Material swap pages in place, so that Python stays loaded. Material does so by itself only
 * for addresses in the sitemap, which cannot know where the site will be hosted.
 */
export function keepWorkerAcrossPages(): void {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || link.target || modified || event.defaultPrevented) return;
    if (!link.href.startsWith(SITE.href)) return;
    if (!link.pathname.endsWith("/") || link.pathname === location.pathname) return;
    event.preventDefault();
    goTo(new URL(link.href));
  });
}

export function goTo(url: URL): void {
  arrivingAt = url.hash.slice(1);
  swapTo(url);
}

let arrivingAt = "";

/** Material loses the anchor if the page was still scrolling when its link was followed. */
export function finishArriving(): void {
  const anchor = document.getElementById(arrivingAt);
  arrivingAt = "";
  requestAnimationFrame(() => anchor?.scrollIntoView());
}

/** Has the whole site kept for use offline. Not before a game is up, which it would hold back. */
export function keepOffline(): void {
  if (!BUILD.offline) return;
  navigator.serviceWorker?.register(new URL("offline.js", SITE)).catch(() => {}); // offline already
}

/** Has a new release taken the place of the files that this page would load? */
export async function releaseGone(): Promise<boolean> {
  const response = await fetch(import.meta.url, { cache: "no-cache" }).catch(() => undefined);
  return response?.status === 404;
}

/** Does the page that has just been swapped in come from another build than this script? */
export function releaseChanged(): boolean {
  return !ourStylesheet();
}

/** Brings each page to life as it opens. */

import { SITE } from "./dom";
import { silent } from "./game/speaker";
import { reducedMotion } from "./motion";
import { Python } from "./python/python";
import { Session } from "./python/session";
import { startSite } from "./site/site";
import { supported } from "./support";
import { openWidgets, whenWidgetsAreReady } from "./widget";
import { store, storeReady } from "./work/browser";

function openPage(left: AbortSignal): void {
  const comfort = () => ({ calm: reducedMotion.matches, muted: silent() });
  const session = new Session(left, Python.get, comfort);
  openWidgets(session);
  if (!session.games.length) return;
  session.run();
  if (BUILD.offline && !store.switchedOff)
    session.answered.then(() => setTimeout(keepOffline, 500));
}

/** Keeps this release for use offline. That would hold a game back, so it waits until one is up. */
function keepOffline(): void {
  navigator.serviceWorker?.register(new URL("offline.js", SITE)).catch(() => {}); // offline already
}

function openWhenReady(left: AbortSignal): void {
  whenWidgetsAreReady(() => left.aborted || openPage(left));
}

if (supported) storeReady.then(() => startSite(openWhenReady));

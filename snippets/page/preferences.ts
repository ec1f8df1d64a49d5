/** The reader's yes-or-no choices, which hold on every page and from visit to visit. */

import { emit, on } from "./events";
import { keep, stored } from "./stored";

type Name = "muted" | "crt" | "plain";

const KEY = "upriver:preferences";
const chosen: Partial<Record<Name, boolean>> = { ...stored<object>(KEY) };

addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  Object.assign(chosen, stored<object>(KEY)); // as another tab has just chosen
  emit(document, "preference");
});

export function prefers(name: Name): boolean {
  return chosen[name] === true;
}

export function prefer(name: Name, wanted: boolean): void {
  chosen[name] = wanted;
  keep(KEY, { ...chosen, version: 1 });
  emit(document, "preference");
}

/** Calls `show` now, and again whenever a preference changes. */
export function followPreferences(signal: AbortSignal, show: () => void): void {
  on(document, "preference", show, { signal });
  show();
}

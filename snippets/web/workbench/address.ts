/** The workbench's address, which says what it runs. */

import { SITE } from "../dom";
import { WORKBENCH } from "../work/carrying";

/** What runs a program that a shared link holds. */
export const SHARED = "shared";

export function workbenchAddress(run: string): URL {
  return new URL(`${WORKBENCH}?${new URLSearchParams({ run })}`, SITE);
}

/** What to run in order to see a change to one of the game's files. */
export function cabinetOf(reference: string): string {
  return /^game\/cabinets\/(dodger|lander|yours)\b/.exec(reference)?.[1] ?? "upriver";
}

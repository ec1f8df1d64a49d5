/** Which exercises have been passed, and <live-progress>, which ticks them off on their index. */

import { el } from "../dom";
import { defineWidget, Widget } from "../widget";

const key = (exercise: string) => `upriver:passed:${exercise}`;

export function hasPassed(exercise: string): boolean {
  try {
    return localStorage.getItem(key(exercise)) !== null;
  } catch {
    return false;
  }
}

/** False if the browser would not let us. */
export function recordPass(exercise: string): boolean {
  try {
    localStorage.setItem(key(exercise), JSON.stringify({ version: 1 }));
    return true;
  } catch {
    return false;
  }
}

export class LiveProgress extends Widget {
  open(): void {
    const links = [...document.querySelectorAll<HTMLAnchorElement>("article td:first-child a")];
    const passed = links.filter((link) => hasPassed(link.pathname.split("/").at(-2) ?? ""));
    for (const link of passed) link.after(el("span", { className: "passed cool" }, " ✓ passed"));
    const bar = el("progress", { max: links.length, value: passed.length });
    this.append(el("label", {}, `${passed.length} of ${links.length} passed`, bar));
  }
}

defineWidget("live-progress", LiveProgress);

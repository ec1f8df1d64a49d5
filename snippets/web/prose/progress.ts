/** Which exercises have been passed, and <live-progress>, which ticks them off on their index. */

import { el } from "../dom";
import type { Session } from "../python/session";
import { defineWidget, Widget } from "../widget";
import { store } from "../work/browser";

export function hasPassed(exercise: string): boolean {
  return store.note(`passed:${exercise}`) === true;
}

/** False if the browser would not keep it. */
export function recordPass(exercise: string): Promise<boolean> {
  return store.setNote(`passed:${exercise}`, true);
}

/** A step of the course is at `build/3/`, and an exercise at `exercises/feel/` or its `#part-2`. */
function exerciseAt({ pathname, hash }: HTMLAnchorElement): string {
  const name = pathname.split("/").at(-2) ?? "";
  if (hash === "#part-2") return `${name}.SECOND`;
  return /^\d+$/.test(name) ? `course.${name}` : name;
}

export class LiveProgress extends Widget {
  open({ signal }: Session): void {
    store.onChange(() => this.show(), signal);
    this.show();
  }

  private show(): void {
    for (const mark of document.querySelectorAll("article .passed")) mark.remove();
    const links = [...document.querySelectorAll<HTMLAnchorElement>("article td:first-child a")];
    const passed = links.filter((link) => hasPassed(exerciseAt(link)));
    for (const link of passed) link.after(el("span", { className: "passed cool" }, " ✓ passed"));
    const bar = el("progress", { max: links.length, value: passed.length });
    this.replaceChildren(el("label", {}, `${passed.length} of ${links.length} passed`, bar));
  }
}

defineWidget("live-progress", LiveProgress);

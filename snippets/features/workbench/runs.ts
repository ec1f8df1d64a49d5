/** What the workbench can run, and how it changes from one to another. */

import { holdsLink, workbenchAddress } from "../../page/addresses";
import { goInstead, goTo } from "../../page/site/navigation";
import type { Bench, BenchKind } from "./bench";
import { remembered } from "./memory";

export const UPRIVER = "upriver";
/** Set as the workbench's script arrives. */
export const kinds: BenchKind[] = [];

export function kindOf(run: string): BenchKind | undefined {
  return kinds.find((kind) => kind.about(run));
}

export function isListed(run: string): boolean {
  return kinds.some((kind) => kind.runs().has(run));
}

/** What the address asks for. A link that does not say is of Upriver. */
export function runAskedFor(): string {
  const asked = new URLSearchParams(location.search).get("run");
  if (asked === null) return holdsLink(location.hash) ? UPRIVER : lastRun();
  return kindOf(asked) ? asked : UPRIVER;
}

export function lastRun(): string {
  const { run = "" } = remembered();
  return isListed(run) ? run : UPRIVER;
}

type Sequel = (bench: Bench) => unknown;
let waiting: { run: string; sequel: Sequel } | undefined;

/** Opens the page again in place, so Python stays and Back works. Then calls the sequel. */
export function changeRun(from: Bench, run: string, sequel: Sequel = () => {}, how?: "instead") {
  waiting = { run, sequel };
  if (how) goInstead(workbenchAddress(run));
  else if (run !== from.run) {
    // An address that names none means the last choice, which is about to change.
    history.replaceState(history.state, "", workbenchAddress(from.run) + location.hash);
    goTo(workbenchAddress(run));
  }
  if (run === from.run) finishChange(from);
}

/** Goes to a run from a page that is not the workbench, and then calls the sequel. */
export function openRun(run: string, sequel: Sequel): void {
  waiting = { run, sequel };
  goTo(workbenchAddress(run));
}

export function finishChange(bench: Bench): void {
  const change = waiting;
  waiting = undefined;
  if (change?.run === bench.run) change.sequel(bench);
}

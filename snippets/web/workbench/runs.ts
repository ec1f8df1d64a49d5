/** What the workbench can run, and how it changes from one to another. */

import { COURSE, type Whereabouts } from "../program/folder";
import { holdsLink } from "../sharing/changes";
import { goTo } from "../site/navigation";
import { SHARED, workbenchAddress } from "./address";
import type { Bench } from "./bench";
import { remembered } from "./memory";
import { homeOf, PROGRAM, programCalled } from "./programs";

export const UPRIVER = "upriver";
export const YOUR_CABINET = "game/cabinets/yours.py";

/** Each with its name, and the file to open first. */
export const CABINETS = new Map([
  [UPRIVER, { name: "Upriver", first: "game/sim/step.py" }],
  ["dodger", { name: "Dodger", first: "game/cabinets/dodger/step.py" }],
  ["lander", { name: "Lander", first: "game/cabinets/lander/rules/step.py" }],
  ["yours", { name: "Your cabinet", first: YOUR_CABINET }],
]);

/** None for a cabinet. */
export function whereaboutsOf(run: string): Whereabouts | undefined {
  if (run === "course") return COURSE;
  if (run !== SHARED && !PROGRAM.test(run)) return;
  const name = () => programCalled(run)?.name ?? "A shared program";
  return { home: homeOf(run), main: "main.py", name };
}

/** Files that were put in a program which is in no list could not be found again. */
export function isListed(run: string): boolean {
  return run === "course" || programCalled(run) !== undefined;
}

/** What the address asks for. A link that does not say is of Upriver. */
export function runAskedFor(): string {
  const asked = new URLSearchParams(location.search).get("run");
  if (asked === null) return holdsLink(location.hash) ? UPRIVER : lastRun();
  return CABINETS.has(asked) || whereaboutsOf(asked) ? asked : UPRIVER;
}

export function lastRun(): string {
  const { run = "" } = remembered();
  const exists = CABINETS.has(run) || run === "course" || programCalled(run)?.deleted === false;
  return exists ? run : UPRIVER;
}

type Sequel = (bench: Bench) => unknown;
let waiting: { run: string; sequel: Sequel } | undefined;

/** Opens the page again in place, so Python stays and Back works. Then calls the sequel. */
export function changeRun(from: Bench, run: string, sequel: Sequel = () => {}): void {
  waiting = { run, sequel };
  if (run === from.run) {
    finishChange(from);
    return;
  }
  // An address that names none means the last choice, which is about to change.
  history.replaceState(history.state, "", workbenchAddress(from.run) + location.hash);
  goTo(workbenchAddress(run));
}

export function finishChange(bench: Bench): void {
  const change = waiting;
  waiting = undefined;
  if (change?.run === bench.run) change.sequel(bench);
}

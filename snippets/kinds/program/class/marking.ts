/** Checks one hand-in, in a Python that has met no other and that is ended afterwards. */

import type { Packed } from "../../../features/share/packed";
import { Crashed, DownloadFailed, Hung, Interrupted, Refused } from "../../../page/failures";
import { giveFiles } from "../../../page/game/giving";
import { kindNamed } from "../../../page/game/kind";
import type { Likeness } from "../../../page/protocol";
import { Python } from "../../../page/python/python";
import { Session } from "../../../page/python/session";
import { Watchdog } from "../../../page/python/watchdog";
import type { Work } from "./hand-ins";

const STEPS = 12;
const JUDGE = "course.checks.judge.check";
/** What a step's check is given. A computer that is slower to start Python gets a multiple. */
const [LONGEST_SECONDS, START_SECONDS] = [30, 4];
const OTHER_WORK = "This holds no file from the course. Open it by itself to see what it is.";

export interface Marks {
  author?: string;
  packed?: Packed;
  ours?: Likeness | null;
  passed: number[];
  message: string;
}

/** It rejects if it is stopped, or if a download fails. All else is for the marks to say. */
export async function marked(work: Work, stop: AbortSignal, onStep: (step: number) => void) {
  const marks: Marks = { passed: [], message: "" };
  const over = new AbortController();
  let python: Python | undefined;
  const comfort = () => ({ calm: false, muted: true });
  const session = new Session(over.signal, () => (python ??= new Python()), comfort);
  const failed = new Promise<never>((_, fail) => {
    session.onFailure(fail);
    stop.addEventListener("abort", fail, { signal: over.signal });
  });
  // None of these commands is refused, but for want of a download.
  const cause = (e: unknown) =>
    e instanceof Interrupted ? failed : Promise.reject(new DownloadFailed());
  const ask: Session["ask"] = (command) =>
    Promise.race([session.ask(command).catch(cause), failed]);
  let step = 0;
  try {
    if (work instanceof Error) throw work;
    if (typeof work === "string")
      work = await ask({ command: "course.ReadHandIn", fragment: work });
    if (typeof work === "string") throw new Refused(work);
    marks.author = work.author;
    const { game, ours } = await ask({ command: "course.Describe", edits: work.edits });
    if (!game) throw new Refused(OTHER_WORK);
    Object.assign(marks, { packed: { game, media: work.media }, ours });
    giveFiles(session, kindNamed(game.kind), new Map(Object.entries(work.media)));
    for (step = 1; step <= STEPS; step++) {
      onStep(step);
      const check = { exercise: `course.${step}`, judge: JUDGE, typed: game.files };
      const { passed, message } = await inTime(ask({ command: "checks.Check", ...check }), python);
      if (passed === true) marks.passed.push(step);
      else marks.message ||= `Step ${step}: ${message}`;
    }
    marks.message ||= "It passes every step.";
  } catch (error) {
    if (stop.aborted || error instanceof DownloadFailed) throw error;
    const words = step ? `Checking ended at step ${step}. ${why(error)}` : why(error);
    marks.message = `${marks.message} ${words}`.trim();
  } finally {
    over.abort();
    python?.end();
  }
  return marks;
}

function inTime<T>(work: Promise<T>, python?: Python): Promise<T> {
  const seconds = LONGEST_SECONDS * Math.ceil((python?.startSeconds || 1) / START_SECONDS);
  const words = `The program was still at work after ${seconds} seconds. Is a loop endless?`;
  const dog = new Watchdog(seconds, new Hung(words));
  return Promise.race([work, dog.bite]).finally(() => dog.stop());
}

function why(error: unknown): string {
  if (error instanceof Refused || error instanceof Hung) return error.message;
  if (error instanceof Crashed) return "The program brought Python itself down.";
  return `Check could not cope with this: ${`${error}`.trim().split("\n").at(-1)}`;
}

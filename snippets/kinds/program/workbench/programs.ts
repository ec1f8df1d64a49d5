/** The reader's pygame programs, each of which is a named run. */

import { store } from "../../../page/work/browser";
import { newId } from "../../../page/work/document";
import {
  freeName,
  type NamedRun,
  namedRun,
  namedRuns,
  newRun,
} from "../../../page/work/named-runs";
import { addWhole } from "../../../page/work/work";
import { byReference, MAIN } from "../names";

export const PROGRAM = /^program-[\w-]+$/;

export function programCalled(run: string): NamedRun | undefined {
  return PROGRAM.test(run) ? namedRun(run) : undefined;
}

/** Is it a program that the reader can find again, and so may add files to? */
export function isKept(run: string): boolean {
  return run === "course" || programCalled(run) !== undefined;
}

export function programs(): NamedRun[] {
  return namedRuns().filter(({ run }) => PROGRAM.test(run));
}

export function changeProgram({ run, ...old }: NamedRun, change: Partial<NamedRun>): void {
  const { name, deleted } = { ...old, ...change };
  store.setNote(run, { name: freeName(name, run), deleted });
}

/**
 * Texts and media are by path. If they are `strangers`, it has a Python to itself, as any copy does.
 * Gives its run, and anything that the reader has to be told.
 */
export async function createProgram(
  name: string,
  main: string,
  texts: Record<string, string>,
  media: Record<string, string> = {},
  strangers = false,
) {
  const run = `program-${strangers ? "copy-" : ""}${newId(Date.now())}`;
  const warning = await addWhole(newRun(run, name, { [MAIN]: main, ...byReference(texts) }, media));
  return { run, warning };
}

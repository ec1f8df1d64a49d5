/** The reader's pygame programs, each of which is a named run. */

import { store } from "../../../page/work/browser";
import { newId, WorkDocument } from "../../../page/work/document";
import { Media } from "../../../page/work/media";
import {
  freeName,
  homeOf,
  type NamedRun,
  namedRun,
  namedRuns,
} from "../../../page/work/named-runs";
import { addWhole } from "../../../page/work/work";
import { FOLDER, MAIN } from "../names";

export const PROGRAM = /^program-[\w-]+$/;

export function programCalled(run: string): NamedRun | undefined {
  return PROGRAM.test(run) ? namedRun(run) : undefined;
}

/** Files that were put in a program which is in no list could not be found again. */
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
  const page = homeOf(run);
  const start = (reference: string, text: string) =>
    new WorkDocument(store, { page, reference }, null).set(text, "started");
  const warning = await addWhole([
    ...start(MAIN, main),
    ...Object.entries(texts).flatMap(([path, text]) => start(FOLDER + path, text)),
    ...new Media(store, page).notes(Object.entries(media)),
    store.newNote(run, { name: freeName(name, run), deleted: false }),
  ]);
  return { run, warning };
}

/** The runs that the reader has made. Each is a note in the store, with its files under a home. */

import { store } from "./browser";
import { WorkDocument } from "./document";
import { Media } from "./media";
import type { Entry } from "./store";

export interface NamedRun {
  /** As in the address, such as `program-ID` or `dodger-copy-ID`. It is the id of its note too. */
  run: string;
  name: string;
  deleted: boolean;
}

type Texts = Record<string, string>;

export const UNNAMED = "My game";
export const LONGEST_NAME = 60;
const RUN = /^[a-z]+-[\w-]+$/;

export function homeOf(run: string): string {
  return `${run}/`;
}

/** Names the game that a run is a copy of, if it came from a link. */
export function gameCopied(run: string): string | undefined {
  return /^([a-z]+)-copy-/.exec(run)?.[1];
}

export function namedRun(run: string): NamedRun | undefined {
  const { name, deleted } = (store.note(run) ?? {}) as Partial<NamedRun>;
  return RUN.test(run) && typeof name === "string" ? { run, name, deleted: !!deleted } : undefined;
}

/** Is it a run of the reader's that has been deleted for good? */
export function isGone(run: string): boolean {
  return RUN.test(run) && !namedRun(run);
}

/** In the order of their names. */
export function namedRuns(): NamedRun[] {
  const all = store.all().flatMap(({ id }) => namedRun(id) ?? []);
  return all.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** Gives the entries for a new run. Texts and `sources` are by reference, and media by path. */
export function newRun(run: string, name: string, texts: Texts, media: Texts, sources: Texts = {}) {
  const page = homeOf(run);
  const files = new Media(store, page).notes(Object.entries(media));
  const started = Object.entries(texts).flatMap(([reference, text]): Entry[] =>
    new WorkDocument(store, { page, reference }, sources[reference] ?? null).set(text, "started"),
  );
  const note = store.newNote(run, { name: freeName(name, run), deleted: false });
  return [...files, ...started, note];
}

/** With a number after it, if another run has that name. */
export function freeName(wanted: string, run: string): string {
  const taken = namedRuns().flatMap((other) =>
    other.deleted || other.run === run ? [] : other.name,
  );
  const base = wanted.trim().slice(0, LONGEST_NAME) || UNNAMED;
  let name = base;
  for (let n = 2; taken.includes(name); n++) name = `${base} ${n}`;
  return name;
}

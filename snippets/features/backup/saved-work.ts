/** All of a reader's work as one file, and back. docs/manual/formats.md describes it. */

import { Refused } from "../../page/failures";
import {
  contentsId,
  contentsNamedBy,
  type Entry,
  isContents,
  mediaIn,
  OLDEST_FORMAT,
} from "../../page/work/entries";
import { tidied } from "../../page/work/past";
import type { Store } from "../../page/work/store";
import { FORMAT, REASONS } from "../../page/work/versions";

const NAME = "upriver-work";
const VERSION = 2;
/** The first line ends with this, and each entry has a line, so no text need hold the whole file. */
const OPENING = '"entries":[';
const CLOSING = "]}";
const NOT_OURS = "This is not a file from Save all my work, or it was cut off.";

interface Backup {
  entries: Entry[];
  /** The arcade's, as the browser had them. */
  records: string | null;
}

/** It waits until the store has loaded. */
export async function packed(store: Store, records: string | null): Promise<Blob> {
  const entries = tidied(await store.everything(), Date.now());
  const heading = JSON.stringify({ format: NAME, version: VERSION, records }).slice(0, -1);
  const parts: BlobPart[] = [];
  const line = (entry: Entry) => `${parts.length ? "," : ""}\n${JSON.stringify(entry)}`;
  const lacking = contentsNamedBy(entries);
  for (const id of lacking) {
    const contents = await store.contents(id);
    if (contents && lacking.delete(id)) parts.push(new Blob([line(contents)]));
  }
  for (const entry of entries) {
    if (!lacking.has(mediaIn(entry)?.contents ?? "")) parts.push(line(entry));
  }
  return new Blob([`${heading},${OPENING}`, ...parts, `\n${CLOSING}\n`]);
}

export async function unpacked(file: Blob): Promise<Backup> {
  const { format, version, entries, records } = (await parsed(file).catch(() => null)) ?? {};
  if (format !== NAME) throw new Refused(NOT_OURS);
  const list: Record<string, unknown>[] = Array.isArray(entries) ? entries : [{}];
  if (Number(version) > VERSION || list.some((entry) => Number(entry?.version) > FORMAT)) {
    throw new Refused("This file was saved by a newer Upriver than the one on this site.");
  }
  if (!(list.every(isEntry) && isTextOrNull(records) && holdsItsMedia(entries as Entry[]))) {
    throw new Refused("This file is damaged: part of it is missing or wrong.");
  }
  return { entries: tidied(entries as Entry[], Date.now()), records };
}

/** A file of version 1, or one that has been laid out anew, is read in one piece. */
async function parsed(file: Blob): Promise<Record<string, unknown> | null> {
  if (!(await file.slice(0, 200).text()).includes(NAME)) return null;
  const lines = linesOf(file);
  const { value: heading = "" } = await lines.next();
  if (!heading.endsWith(OPENING)) return JSON.parse(await file.text());
  const entries: unknown[] = [];
  for await (const line of lines) {
    if (line === CLOSING) return { ...JSON.parse(heading + CLOSING), entries };
    entries.push(JSON.parse(line.replace(/,$/, "")));
  }
  return null;
}

async function* linesOf(file: Blob): AsyncGenerator<string, undefined> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let line = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const [rest, ...others] = read.value.split("\n");
    line += rest;
    for (const next of others) {
      yield line.trim();
      line = next;
    }
  }
  yield line.trim();
}

function holdsItsMedia(entries: Entry[]): boolean {
  const sound = (e: Entry) => "value" in e && isText(e.value) && e.id === contentsId(e.value);
  const contents = entries.filter(isContents);
  const held = new Set(contents.map(({ id }) => id));
  return contents.every(sound) && [...contentsNamedBy(entries)].every((id) => held.has(id));
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isTextOrNull(value: unknown): value is string | null {
  return value === null || isText(value);
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isEntry(entry: Record<string, unknown> | null): boolean {
  if (!entry || ![OLDEST_FORMAT, FORMAT].includes(entry.version as number)) return false;
  if (!(isText(entry.id) && isCount(entry.time))) return false;
  if ("value" in entry) return !("reference" in entry);
  const { page, reference, base, text, reason, revision, follows, offeredOver = "" } = entry;
  const { carried = { text: "" } } = entry as { carried?: { text: unknown } | null };
  return (
    [page, reference, base, offeredOver, carried?.text].every(isText) &&
    isTextOrNull(text) &&
    Object.hasOwn(REASONS, `${reason}`) &&
    [undefined, "followed", "past"].includes(entry.stage as string) &&
    isCount(revision) &&
    follows instanceof Object
  );
}

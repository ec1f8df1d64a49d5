/** What the store holds, and on which shelf. Only the first is read when a page starts. */

import { type DocumentKey, FORMAT, type Version } from "./versions";

/** A small fact beside the work, such as a pass. Of two with one id, the later holds. */
export interface Note {
  version: typeof FORMAT;
  id: string;
  time: number;
  value: unknown;
}

export type Entry = Version | Note;

/** What a note says of a picture, a sound or a font. */
export interface MediaFile {
  /** The id of the note that holds its bytes, in Base64, for every file that has the same. */
  contents: string;
  size: number;
  deleted: boolean;
}

/** The present, or else one or all of: documents' pasts, files' contents, and games' saves. */
export type Shelf =
  [] | ["past", page?: string, reference?: string] | ["contents" | "saves", id?: string];

export const OLDEST_FORMAT = 2;
const STAGES = { followed: 0.25, past: 0.5 };

export function isVersion(entry: Entry): entry is Version {
  return "reference" in entry;
}

export function isContents({ id }: Entry): boolean {
  return id.startsWith("contents:");
}

export function isSaves({ id }: Entry): boolean {
  return id.startsWith("saves:");
}

export function mediaIn(entry: Entry): MediaFile | undefined {
  const file = "value" in entry && entry.id.startsWith("file:") && (entry.value as MediaFile);
  return file && typeof file.contents === "string" ? file : undefined;
}

/** Is it a version of a picture or a sound? Its time follows its path, which has no colon. */
export function isEarlierFile({ id }: Entry): boolean {
  return /^file:[^:]*:[^:]*:\d+$/.test(id);
}

export function contentsNamedBy(entries: Entry[]): Set<string> {
  return new Set(entries.flatMap((entry) => mediaIn(entry)?.contents ?? []));
}

export function pastOf({ page, reference }: DocumentKey): Shelf {
  return ["past", page, reference];
}

export function shelfOf(entry: Entry): Shelf {
  if (isVersion(entry)) return entry.stage === "past" ? pastOf(entry) : [];
  if (isSaves(entry)) return ["saves", entry.id];
  return isContents(entry) ? ["contents", entry.id] : [];
}

/** Of two entries with one id, the one that ranks higher holds. */
export function rank(entry: Entry): number {
  return isVersion(entry) ? entry.revision + (entry.stage ? STAGES[entry.stage] : 0) : entry.time;
}

/** To erase an entry is to erase all of its id that rank below this, and nothing typed since. */
export function nextRank(entry: Entry): number {
  return Math.floor(rank(entry)) + 1;
}

/** One for each id, in today's format. Of equals, the first holds. A newer format is passed over. */
export function pooled(entries: Entry[]): Entry[] {
  const best = new Map<string, Entry>();
  for (const entry of entries.flatMap(upgraded)) {
    const known = best.get(entry.id);
    if (!known || rank(entry) > rank(known)) best.set(entry.id, entry);
  }
  return [...best.values()];
}

/** A note that holds a file's bytes itself, as all did in format 2, is parted from them. */
function upgraded(entry: Entry): Entry[] {
  if (!(OLDEST_FORMAT <= entry.version && entry.version <= FORMAT)) return [];
  if (entry.version !== FORMAT) return upgraded({ ...entry, version: FORMAT });
  if (isVersion(entry) || !entry.id.startsWith("file:")) return [entry];
  const base64 = (entry.value as { deleted?: unknown } | null)?.deleted ?? entry.value;
  if (typeof base64 !== "string") return [entry];
  const file: MediaFile = {
    contents: contentsId(base64),
    size: Math.floor(0.75 * base64.length),
    deleted: base64 !== entry.value,
  };
  return [
    { ...entry, id: file.contents, value: base64 },
    { ...entry, value: file },
  ];
}

/** It is made of their length and a 64-bit hash. The browser's own hashes cannot answer at once. */
export function contentsId(text: string): string {
  let [high, low] = [0x6a09e667, 0x3c6ef372];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x85ebca6b);
    low = (low ^ (low >>> 15)) + high;
    high = Math.imul(high ^ low, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  const parts = [text.length, high >>> 0, low >>> 0].map((part) => part.toString(36));
  return `contents:${parts.join("-")}`;
}

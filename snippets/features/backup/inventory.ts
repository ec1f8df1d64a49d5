/** Sorts all of the work by where it belongs, and weighs it. */

import { isSetting, WORKBENCH } from "../../page/references";
import { type Entry, isVersion, mediaIn } from "../../page/work/entries";
import { byDocument, grouped, nameOf } from "../../page/work/past";
import { listed, savesIn } from "../../page/work/saves";
import { latestAmong, openAmong, type Version } from "../../page/work/versions";

/** The page or the program that it is of. Progress and records have none. */
export function homeOf(entry: Entry): string | undefined {
  if (isVersion(entry)) return entry.page;
  if (entry.id.startsWith("download:")) return WORKBENCH;
  return entry.id.includes(":") ? /^\w+:([^:]*):/.exec(entry.id)?.[1] : `${entry.id}/`;
}

export function byHome(entries: Entry[]): Map<string, Entry[]> {
  return grouped(entries, (entry) => [homeOf(entry) ?? []].flat());
}

/** In bytes, roughly. Equal media count once. */
export function sizeOf(entries: Entry[]): number {
  const media = new Map(entries.flatMap((e) => mediaIn(e) ?? []).map((f) => [f.contents, f.size]));
  const sizes = [...entries.map((entry) => JSON.stringify(entry).length), ...media.values()];
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Such as "2 edited files and 14 earlier versions". */
export function described(entries: Entry[]): string {
  const versions = entries.filter(isVersion).filter(({ reference }) => !isSetting(reference));
  const edited = (each: Version[]) => openAmong(each).some((v) => ![null, v.base].includes(v.text));
  const media = entries.filter((entry) => mediaIn(entry)?.deleted === false);
  const saved = entries.flatMap((entry) => listed(savesIn(entry)?.files ?? {}));
  return listOf([
    counted(byDocument(versions).filter(edited).length, "edited file", "edited files"),
    counted(media.length, "media file", "media files"),
    counted(saved.length, "saved file", "saved files"),
    counted(versions.filter(isEarlier).length, "earlier version", "earlier versions"),
    counted(entries.filter(({ id }) => id.startsWith("passed:")).length, "pass", "passes"),
    counted(
      entries.filter(({ id }) => id.startsWith("read:")).length,
      "chapter read",
      "chapters read",
    ),
  ]);
}

/** How a program started does not count, since its diff needs that. */
function isEarlier({ stage, reason }: Version): boolean {
  return stage !== undefined && reason !== "started";
}

/** Earlier versions and deleted files, without which every editor still holds what it does. */
export function leftovers(entries: Entry[]): Entry[] {
  const old = byDocument(entries.filter(isVersion)).flatMap((versions) => {
    if (openAmong(versions).every(({ text }) => text === null)) return versions;
    const merging = latestAmong(versions).length > 1;
    return merging ? [] : versions.filter(isEarlier);
  });
  const emptied = new Set(old.flatMap((v) => (v.stage ? [] : `health:${nameOf(v)}`)));
  return [...old, ...entries.filter((entry) => mediaIn(entry)?.deleted || emptied.has(entry.id))];
}

/** It is "" for none. */
export function counted(count: number, one: string, many: string): string {
  return count ? `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}` : "";
}

export function listOf(parts: string[]): string {
  return new Intl.ListFormat("en-GB").format(parts.filter(Boolean));
}

/** Sorts all of the work by where it belongs, and weighs it. */

import { isSetting, WORKBENCH } from "../../page/references";
import { listOf } from "../../page/status";
import { type Entry, isEarlierFile, isVersion, mediaIn } from "../../page/work/entries";
import { byDocument, grouped, nameOf } from "../../page/work/past";
import { listed, savesIn } from "../../page/work/saves";
import { latestAmong, openAmong, type Version } from "../../page/work/versions";

/** The page or the program that it is of. Progress and records have none. */
export function homeHolding(entry: Entry): string | undefined {
  if (isVersion(entry)) return entry.page;
  if (entry.id.startsWith("download:")) return WORKBENCH;
  return entry.id.includes(":") ? /^\w+:([^:]*):/.exec(entry.id)?.[1] : `${entry.id}/`;
}

export function byHome(entries: Entry[]): Map<string, Entry[]> {
  return grouped(entries, (entry) => [homeHolding(entry) ?? []].flat());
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
  const changed = byDocument(versions)
    .map((each) => openAmong(each).filter(({ text, base }) => text !== null && text !== base))
    .filter((open) => open.length);
  const unedited = changed.filter((open) => open.every(isAsItCame));
  const media = entries.filter((entry) => mediaIn(entry)?.deleted === false);
  const held = new Set(media.map((entry) => `${entry.id} ${mediaIn(entry)?.contents}`));
  const earlierMedia = entries.filter(isEarlierFile).filter((entry) => {
    const file = mediaIn(entry);
    return file && !held.has(`${entry.id.replace(/:\d+$/, "")} ${file.contents}`);
  });
  const saved = entries.flatMap((entry) => listed(savesIn(entry)?.files ?? {}));
  const notes = (start: string) => entries.filter(({ id }) => id.startsWith(start)).length;
  return listOf([
    counted(changed.length - unedited.length, "edited file"),
    counted(unedited.length, "unedited file"),
    counted(media.length, "media file"),
    counted(saved.length, "saved file"),
    counted(versions.filter(isEarlier).length + earlierMedia.length, "earlier version"),
    counted(notes("passed:"), "pass", "passes"),
    counted(notes("read:"), "chapter read", "chapters read"),
  ]);
}

/** Is it what a game was started with, or an import that is no change to a file of the site's? */
function isAsItCame({ reason, base }: Version): boolean {
  return reason === "started" || (reason === "imported" && !base);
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
function counted(count: number, one: string, many = `${one}s`): string {
  return count ? `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}` : "";
}

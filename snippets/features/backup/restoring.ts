/** Works out what a file of saved work adds to this browser's. It blends no text, and loses none. */

import { newId, WorkDocument } from "../../page/work/document";
import {
  contentsNamedBy,
  type Entry,
  isContents,
  isEarlierFile,
  isSaves,
  isVersion,
  mediaIn,
  rank,
} from "../../page/work/entries";
import { spareName } from "../../page/work/media";
import { followedBy, grouped, nameOf, tidied } from "../../page/work/past";
import { savesIn } from "../../page/work/saves";
import type { Store } from "../../page/work/store";
import {
  ancestorOf,
  currentOf,
  latestAmong,
  rebased,
  type Version,
} from "../../page/work/versions";
import { homeHolding } from "./inventory";

/** What to do where the browser and the file each have work that the other lacks. */
export type Choice = "keep both" | "replace";

/** Those of `theirs` that `ours` has never had. */
export function newTo<T extends Entry>(ours: Entry[], theirs: T[]): T[] {
  const [known, followed] = [byId(ours), followedBy(ours.filter(isVersion))];
  return theirs.filter((entry) => {
    const same = known.get(entry.id);
    if (isContents(entry) || (isVersion(entry) && followed(entry))) return false;
    return !same || Math.floor(rank(entry)) > rank(same);
  });
}

export function needsChoice(mine: Entry[], theirs: Entry[]): boolean {
  const isWork = (entry: Entry) =>
    isVersion(entry)
      ? !entry.stage && entry.text !== entry.base
      : !isEarlierFile(entry) && mediaIn(entry);
  const bothHaveWork = newTo(mine, theirs).some(isWork) && newTo(theirs, mine).some(isWork);
  return bothHaveWork || rivalSaves(mine, theirs).length > 0;
}

/** Pairs the saves that differ. The later need not be the better: a game may have been restarted. */
function rivalSaves(mine: Entry[], theirs: Entry[]): [Entry, Entry][] {
  const there = byId(theirs);
  const held = (entry: Entry) => JSON.stringify(savesIn(entry));
  return mine.filter(isSaves).flatMap((ours) => {
    const other = there.get(ours.id);
    return other && held(other) !== held(ours) ? [[ours, other]] : [];
  });
}

/** The entries to add to a store whose `everything` is `mine`. */
export function restored(store: Store, mine: Entry[], theirs: Entry[], choice?: Choice): Entry[] {
  const [now, here] = [Date.now(), byId(mine)];
  const foreignHealth = ({ id }: Entry) => id.startsWith("health:") && here.has(id);
  const pool = tidied([...mine, ...theirs.filter((entry) => !foreignHealth(entry))], now);
  const [ourVersions, theirVersions] = [byPlace(mine), byPlace(theirs)];
  const replaced = choice === "replace" ? replacedHomes(mine, theirs) : new Set<string>();
  const joins = [...byPlace(pool)].flatMap(([name, all]) => {
    const [ours = [], others = []] = [ourVersions.get(name), theirVersions.get(name)];
    return joined(store, all, ours, others, replaced.has(all[0]?.page ?? ""));
  });
  const media = mediaJoined(store, mine, theirs, replaced, choice);
  const saves = rivalSaves(mine, theirs).map(([ours, other]) => ({
    ...(choice === "replace" ? other : ours),
    time: Math.max(store.now(), ours.time + 1, other.time + 1),
  }));
  const added = tidied([...pool, ...joins, ...media, ...saves], now).filter(
    (e) => here.get(e.id) !== e,
  );
  const used = contentsNamedBy(added);
  return added.filter((entry) => !isContents(entry) || used.has(entry.id));
}

/** Gives every home with work here, but for the reader's own programs that the file lacks. */
function replacedHomes(mine: Entry[], theirs: Entry[]): Set<string> {
  const there = byId(theirs);
  const programs = mine.flatMap(({ id }) => (there.has(id) ? [] : `${id}/`));
  const homes = new Set(mine.flatMap((entry) => homeHolding(entry) ?? []));
  for (const home of programs) homes.delete(home);
  return homes;
}

/** One document's versions that put one side's text in force, and offer the other's. */
function joined(
  store: Store,
  all: Version[],
  ours: Version[],
  theirs: Version[],
  replace: boolean,
) {
  const latest = latestAmong(all);
  const [[mine], [other]] = [newTo(theirs, latest), newTo(ours, latest)];
  if (!(mine && (other || replace))) return [];
  const [last = mine] = latestAmong(theirs);
  const [myText, theirText] = [textOf(ours, mine.base), textOf(theirs, last.base)];
  const shared = other && ancestorOf(other, [mine], all);
  const start = (base: string) => (shared ? rebased(shared, base || null) : base || null);
  const giveWay = replace || myText === start(mine.base) || myText === null;
  const { page, reference } = mine;
  const document = new WorkDocument(store, { page, reference }, mine.base || null);
  const made = giveWay
    ? document.set(theirText, "saved", { base: last.base })
    : document.set(myText, mine.reason);
  const join = made.at(-1) as Version;
  for (const { id, revision } of latest) join.follows[id] = revision;
  if (giveWay || theirText === null || [myText, start(last.base)].includes(theirText)) return made;
  const offeredOver = start(last.base) || myText;
  const offer = {
    id: newId(join.time),
    follows: {},
    base: last.base,
    text: theirText,
    offeredOver,
  };
  return [...made, { ...join, ...offer, reason: "saved" as const }];
}

function textOf(versions: Version[], base: string): string | null {
  return currentOf(versions, base || null).text;
}

/** Of two files with one path, the one that gives way is kept under another. */
function mediaJoined(
  store: Store,
  mine: Entry[],
  theirs: Entry[],
  replaced: Set<string>,
  choice?: Choice,
): Entry[] {
  const [here, there] = [byId(mine), byId(theirs)];
  return mine.flatMap((ours) => {
    const [file, other] = [mediaIn(ours), there.get(ours.id)];
    const replace = replaced.has(homeHolding(ours) ?? "");
    if (!file || isEarlierFile(ours)) return [];
    if (!other) return replace ? store.newNote(ours.id, { ...file, deleted: true }) : [];
    const rival = mediaIn(other);
    if (!rival || rival.contents === file.contents) return [];
    const giveWay = replace || file.deleted || (!choice && other.time > ours.time);
    const [winner, loser] = giveWay ? [rival, file] : [file, rival];
    const isTaken = (id: string) => {
      const taken = here.get(id) ?? there.get(id);
      return taken !== undefined && mediaIn(taken)?.contents !== loser.contents;
    };
    const deleted = loser.deleted || choice !== "keep both";
    const time = Math.max(store.now(), other.time + 1);
    return [
      { ...store.newNote(ours.id, winner), time },
      store.newNote(spareName(ours.id, isTaken), { ...loser, deleted }),
    ];
  });
}

function byId(entries: Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

function byPlace(entries: Entry[]): Map<string, Version[]> {
  return grouped(entries.filter(isVersion), (version) => [nameOf(version)]);
}

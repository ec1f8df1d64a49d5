/** How versions grow old: they are followed, they go to the past, and there they thin out. */

import { type Entry, isVersion, pooled } from "./entries";
import { ancestorOf, type DocumentKey, latestAmong, newestFirst, type Version } from "./versions";

const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
/** Changes within this time of the first are one version. */
export const BURST_MS = MINUTE;
const MONTH = 30 * DAY;
const ALWAYS_KEPT = 50;

/** The same work, with each version at its proper stage and each document's past thinned out. */
export function tidied(entries: Entry[], now: number): Entry[] {
  const all = pooled(entries);
  const versions = all.filter(isVersion);
  const staged = pooled([...versions, ...aged(versions)]).filter(isVersion);
  const kept = byDocument(staged).flatMap((each) => thinned(each, now));
  return [...kept, ...all.filter((entry) => !isVersion(entry))];
}

export function nameOf({ page, reference }: DocumentKey): string {
  return `${page}:${reference}`;
}

export function byDocument(versions: Version[]): Version[][] {
  return [...grouped(versions, (version) => [nameOf(version)]).values()];
}

/** Gives a test of whether one of these versions follows from another. */
export function followedBy(versions: Version[]): (other: Version) => boolean {
  const seen = new Map<string, number>();
  for (const [id, revision] of versions.flatMap(({ follows }) => Object.entries(follows))) {
    seen.set(id, Math.max(revision, seen.get(id) ?? 0));
  }
  return ({ id, revision }) => (seen.get(id) ?? -1) >= revision;
}

/** Those that are due for a later stage, as they are to be. */
export function aged(versions: Version[]): Version[] {
  const followed = followedBy(versions);
  const recent = versions.filter((v) => (v.stage ? v.stage === "followed" : followed(v)));
  const wanted = new Set(byDocument(recent).flatMap(landmarks));
  return recent.flatMap((version) => {
    const stage = wanted.has(version) ? "followed" : "past";
    return stage === version.stage ? [] : { ...version, stage };
  });
}

/**
 * What a page needs of a document without reading its past: how it started, the last that came
 * from each other place, and two earlier texts, so that one differs from whatever it holds.
 */
function landmarks(versions: Version[]): Version[] {
  const sorted = newestFirst(versions);
  const written = sorted.filter(({ text, base }) => text && text !== base);
  const origin = (v: Version) => (v.reason === "started" ? v.reason : (v.carried?.page ?? v.key));
  const firsts = (some: Version[], name: (version: Version) => string | null | undefined) =>
    [...grouped(some, (v) => [name(v) ?? []].flat()).values()].flatMap(([first]) => first ?? []);
  return [...firsts(sorted, origin), ...firsts(written, ({ text }) => text).slice(0, 2)];
}

/**
 * The newest all stay, and then the last of each stretch of time. Those on either side of a change
 * that was not typed are counted apart, so that no amount of typing crowds them out.
 */
function thinned(versions: Version[], now: number): Version[] {
  const followers = grouped(versions, ({ follows }) => Object.keys(follows));
  const latest = latestAmong(versions);
  const forks = latest.map((version, i) => ancestorOf(version, latest.slice(0, i), versions));
  const beside = (version: Version) => [version, ...(followers.get(version.id) ?? [])];
  const spare = newestFirst(versions).filter(
    (v) => followers.has(v.id) && beside(v).every(isPast) && !forks.includes(v),
  );
  const series = grouped(spare, (v) => [`${beside(v).every(({ reason }) => reason === "typed")}`]);
  const dropped = [...series.values()].flatMap((each) => {
    const stretches = grouped(each.slice(ALWAYS_KEPT), ({ time }) => [stretchOf(time, now)]);
    return [...stretches.values()].flatMap((stretch) => stretch.slice(1));
  });
  const gone = new Map(dropped.map((version) => [version.id, version]));
  return versions.filter(({ id }) => !gone.has(id)).map((version) => bridged(version, gone));
}

function isPast({ stage }: Version): boolean {
  return stage === "past";
}

export function stretchOf(time: number, now: number): string {
  const length = now - time < DAY ? 10 * MINUTE : now - time < MONTH ? DAY : MONTH;
  return `${length} ${Math.floor(time / length)}`;
}

/** It follows all that those which are gone did, so that an old copy of one is known to be old. */
function bridged(version: Version, gone: Map<string, Version>): Version {
  const follows = new Map(Object.entries(version.follows));
  for (const id of follows.keys()) {
    for (const [parent, revision] of Object.entries(gone.get(id)?.follows ?? {})) {
      follows.set(parent, Math.max(revision, follows.get(parent) ?? 0));
    }
  }
  const grown = follows.size > Object.keys(version.follows).length;
  return grown ? { ...version, follows: Object.fromEntries(follows) } : version;
}

/** Each item goes under each of its names, in order. */
export function grouped<T>(items: T[], namesOf: (item: T) => string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const name of namesOf(item)) {
      const group = groups.get(name) ?? [];
      groups.set(name, group);
      group.push(item);
    }
  }
  return groups;
}

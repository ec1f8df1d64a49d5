/** The one owner of the reader's work. It answers from memory, and saves behind. */

import {
  contentsNamedBy,
  type Entry,
  isContents,
  isVersion,
  type Note,
  nextRank,
  pastOf,
  pooled,
  rank,
  type Shelf,
} from "./entries";
import { aged, byDocument, DAY, tidied } from "./past";
import { type DocumentKey, FORMAT, latestAmong, type Version } from "./versions";

export type { Entry, Note };

export interface Change {
  added: Entry[];
  erased: Entry[];
}

/** Where entries last, and how they reach the other tabs. */
export interface Storage {
  /** Reads the present, unless it is given another shelf. */
  load(shelf?: Shelf): Promise<Entry[]>;
  /**
   * All of it or none, and no entry in place of one that ranks higher. With anything that is
   * erased go the contents that no file has any more.
   */
  save(change: Change): Promise<void>;
  announce(change: Change): void;
  listen(hear: (change: Change) => void): void;
}

/** For a store that lasts only in memory. */
export const NOWHERE: Storage = {
  load: async () => [],
  save: async () => {},
  announce() {},
  listen() {},
};

export class Store {
  readonly loaded: Promise<void>;
  /** Has the browser refused something that is still only in memory? */
  refused = false;
  /** Will the browser keep nothing at all? */
  switchedOff = false;
  /** It goes up whenever a file that is not text has come or gone. */
  mediaChanges = 0;
  private readonly entries = new Map<string, Entry>();
  private readonly pages = new Map<string, Map<string, Map<string, Version>>>();
  private readonly unsaved = new Map<string, Entry>();
  private readonly listeners = new Set<(changed: Version[]) => void>();
  /** For each id that has been erased, the least rank that is news. */
  private readonly erased = new Map<string, number>();
  private latestTime = 0;

  constructor(private readonly storage: Storage) {
    storage.listen((change) => this.hear(change));
    this.loaded = storage.load().then(
      (found) => this.start(found),
      () => {
        this.switchedOff = true; // which the first save will say
      },
    );
  }

  get allSaved(): boolean {
    return this.unsaved.size === 0;
  }

  /** All that is in memory: the present, and whatever else has been asked for. */
  all(): Entry[] {
    return [...this.entries.values()];
  }

  referencesOn(page: string): string[] {
    return [...(this.pages.get(page)?.keys() ?? [])];
  }

  versions(page: string, reference: string): Version[] {
    return [...(this.pages.get(page)?.get(reference)?.values() ?? [])];
  }

  note(id: string): unknown {
    const entry = this.entries.get(id);
    return entry && "value" in entry ? entry.value : undefined;
  }

  setNote(id: string, value: unknown): Promise<boolean> {
    return this.add([this.newNote(id, value)]);
  }

  newNote(id: string, value: unknown): Note {
    return { version: FORMAT, id, time: this.now(), value };
  }

  /** Later than all that is known, even if the clock has been put back. */
  now(): number {
    this.latestTime = Math.max(Date.now(), this.latestTime + 1);
    return this.latestTime;
  }

  onChange(listener: (changed: Version[]) => void, signal: AbortSignal): void {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  // Reading more than the present

  /** Brings these shelves into memory, as far as they can be read. */
  async recall(shelves: Shelf[]): Promise<void> {
    const found = await Promise.all(shelves.map((shelf) => this.read(shelf).catch(() => [])));
    const fresh = this.take(found.flat());
    if (fresh.length) this.tell(fresh);
  }

  /** All of the work, saved or not, but for the contents of media. */
  async everything(): Promise<Entry[]> {
    await this.loaded;
    const found = await Promise.all([this.read([]), this.read(["past"]), this.read(["saves"])]);
    return pooled([...found.flat(), ...this.all()]).filter((entry) => !isContents(entry));
  }

  /** The note that holds a file's bytes, which is not kept in memory for this. */
  async contents(id: string): Promise<Entry | undefined> {
    return this.entries.get(id) ?? (await this.read(["contents", id]))[0];
  }

  // Changing it

  /** They hold at once. Resolves to whether they will also outlast this visit. */
  add(entries: Entry[]): Promise<boolean> {
    const fresh = this.take(entries);
    const added = [...fresh, ...this.take(this.age(fresh))];
    for (const entry of added) this.unsaved.set(entry.id, entry);
    this.storage.announce({ added, erased: [] });
    this.tell(fresh);
    return this.save();
  }

  /**
   * Adds them unless storage is too full for them, where they would hold back every later save.
   * With storage switched off, they hold for this visit, as all else does.
   */
  async addIfRoom(entries: Entry[]): Promise<"saved" | "unsaved" | "no room"> {
    if (this.switchedOff) return (await this.add(entries)) ? "saved" : "unsaved";
    const added = pooled(entries);
    if (!(await this.write({ added, erased: [] }))) return "no room";
    this.storage.announce({ added: added.filter((entry) => !isContents(entry)), erased: [] });
    const fresh = this.take(added);
    const saved = this.add(this.age(fresh));
    this.tell(fresh);
    await saved;
    return "saved";
  }

  /** Deletes them for good, in every tab. It needs no room. What was typed meanwhile stays. */
  async erase(erased: Entry[]): Promise<boolean> {
    const change = { added: [], erased };
    if (!(this.switchedOff || (await this.write(change)))) return false;
    this.storage.announce(change);
    await this.hear(change);
    return true;
  }

  /** Saves all that is unsaved, with whatever was refused before. */
  async save(): Promise<boolean> {
    const added = [...this.unsaved.values()];
    const kept = await this.write({ added, erased: [] });
    for (const entry of kept ? added : []) {
      if (this.unsaved.get(entry.id) === entry) this.unsaved.delete(entry.id);
    }
    if (this.refused === kept) {
      this.refused = !kept;
      this.tell([]);
    }
    return kept;
  }

  /** Stores these in today's format, and thinned out. If that is refused, they stay as they are. */
  private tidy(found: Entry[]): Entry[] {
    const kept = tidied(found, Date.now());
    const [before, after] = [new Set(found), new Set(kept.map(({ id }) => id))];
    this.write({
      added: kept.filter((entry) => !before.has(entry)),
      erased: pooled(found.filter(({ id }) => !after.has(id))),
    });
    return kept;
  }

  private async start(found: Entry[]): Promise<void> {
    const fresh = this.take(this.tidy(found));
    await this.recall(this.forked(fresh).map(pastOf));
    this.tell(fresh);
  }

  private async hear({ added, erased }: Change): Promise<void> {
    // An erasure can cross with other news. Only the storage knows which came last.
    const sure = added.filter((entry) => rank(entry) >= (this.erased.get(entry.id) ?? 0));
    for (const entry of erased) this.erased.set(entry.id, nextRank(entry));
    const changed = [...this.take(sure), ...this.drop(erased)];
    this.tell(changed);
    if (erased.length || sure.length < added.length) await this.recall([[]]);
    await this.recall(this.forked(changed).map(pastOf));
    if (erased.length) await this.save(); // there may be room now
  }

  /** The documents that have two latest versions, whose merge needs what both started from. */
  private forked(entries: Entry[]): DocumentKey[] {
    const places = byDocument(entries.filter(isVersion)).flatMap(([first]) => first ?? []);
    return places.filter((at) => latestAmong(this.versions(at.page, at.reference)).length > 1);
  }

  /** Gives what these have made older. A past is thinned when an earlier day's work joins it. */
  private age(fresh: Entry[]): Entry[] {
    const begun = fresh.filter(isVersion).filter(({ revision }) => revision === 0);
    const moved = [...new Set(begun.map(({ page }) => page))].flatMap((page) =>
      aged(this.referencesOn(page).flatMap((reference) => this.versions(page, reference))),
    );
    const midnight = Date.now() - (Date.now() % DAY);
    const old = moved.filter(({ stage, time }) => stage === "past" && time < midnight);
    for (const [place] of byDocument(old)) if (place) this.thin(place);
    return moved;
  }

  private async thin(place: DocumentKey): Promise<void> {
    const past = await this.read(pastOf(place)).catch(() => []);
    this.tidy([...past, ...this.versions(place.page, place.reference)]);
  }

  private async read(shelf: Shelf): Promise<Entry[]> {
    return this.switchedOff ? [] : this.storage.load(shelf);
  }

  private async write(change: Change): Promise<boolean> {
    if (!(change.added.length || change.erased.length)) return true;
    return this.storage.save(change).then(
      () => true,
      () => false,
    );
  }

  /** Puts in memory those that are news, and gives them. */
  private take(entries: Entry[]): Entry[] {
    const fresh = pooled(entries).filter((entry) => {
      const known = this.entries.get(entry.id);
      return !known || rank(entry) > rank(known);
    });
    for (const entry of fresh) {
      this.entries.set(entry.id, entry);
      this.latestTime = Math.max(this.latestTime, entry.time);
      if (isContents(entry) || entry.id.startsWith("file:")) this.mediaChanges++;
      if (!isVersion(entry)) continue;
      const places = this.pages.get(entry.page) ?? new Map<string, Map<string, Version>>();
      const versions = places.get(entry.reference) ?? new Map<string, Version>();
      this.pages.set(entry.page, places.set(entry.reference, versions.set(entry.id, entry)));
    }
    return fresh;
  }

  /** Takes out of memory those that have not changed since they were erased, and gives them. */
  private drop(erased: Entry[]): Entry[] {
    const gone = erased.filter((e) => rank(this.entries.get(e.id) ?? e) < nextRank(e));
    if (!gone.length) return [];
    const forget = ({ id }: Entry) => this.entries.delete(id) && this.unsaved.delete(id);
    gone.forEach(forget);
    this.mediaChanges++;
    for (const { page, reference, id } of gone.filter(isVersion)) {
      const versions = this.pages.get(page)?.get(reference);
      if (versions?.delete(id) && !versions.size) this.pages.get(page)?.delete(reference);
    }
    const used = contentsNamedBy(this.all());
    for (const entry of this.all()) if (isContents(entry) && !used.has(entry.id)) forget(entry);
    return gone;
  }

  private tell(entries: Entry[]): void {
    const versions = entries.filter(isVersion);
    for (const listener of this.listeners) listener(versions);
  }
}

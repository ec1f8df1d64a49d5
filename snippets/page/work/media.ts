/** The pictures and sounds that the reader has added to a game, as the store keeps them. */

import { contentsId, isEarlierFile, isVersion, type MediaFile, mediaIn } from "./entries";
import type { Note, Store } from "./store";

const LONGEST_START_MS = 5000;

export class Media {
  private readonly prefix: string;
  private known = { changes: -1, listed: new Map<string, MediaFile>() };
  private reading: Promise<void> | undefined;

  /** `guest` gives a shared link's files, while they take the place of the reader's own. */
  constructor(
    private readonly store: Store,
    private readonly home: string,
    private readonly guest: () => Map<string, string> | undefined = () => undefined,
  ) {
    this.prefix = `file:${home}:`;
  }

  /** Each file's contents in Base64, by path. */
  get files(): Map<string, string> {
    return this.guest() ?? this.found(false);
  }

  get isGuest(): boolean {
    return this.guest() !== undefined;
  }

  /** The same for those that have been deleted, and can be brought back. */
  get deleted(): Map<string, string> {
    return this.isGuest ? new Map() : this.found(true);
  }

  /** Reads the contents that are not in memory, if any. Their files are not listed until then. */
  read(): Promise<void> | undefined {
    const ids = [...this.listed.values()].map(({ contents }) => contents);
    const unread = [...new Set(ids)].filter((id) => this.store.note(id) === undefined);
    return unread.length ? this.store.recall(unread.map((id) => ["contents", id])) : undefined;
  }

  /** Gives what only files with the same bytes have. */
  keyOf(path: string): string {
    const guest = this.guest();
    return guest ? contentsId(guest.get(path) ?? "") : (this.listed.get(path)?.contents ?? "");
  }

  /** The paths that have been written since the game was started. */
  get changed(): Set<string> {
    const [all, home, prefix] = [this.store.all(), this.home, this.prefix];
    const texts = all.filter((e) => isVersion(e) && e.page === home && e.reason === "started");
    // A start is its texts and files, in any order, and then its name, which can be changed later.
    const named = all.find(({ id }) => `${id}/` === home)?.time ?? 0;
    const start = Math.min(named, (texts[0]?.time ?? 0) + LONGEST_START_MS);
    const notes = all.filter((e) => e.time > start && e.id.startsWith(prefix) && !isEarlierFile(e));
    return new Set(notes.map(({ id }) => id.slice(prefix.length)));
  }

  private get listed(): Map<string, MediaFile> {
    const { store, prefix } = this;
    if (this.known.changes === store.mediaChanges) return this.known.listed;
    const notes = store.all().filter((e) => e.id.startsWith(prefix) && !isEarlierFile(e));
    const listed = new Map<string, MediaFile>();
    for (const note of notes.sort((a, b) => (a.id < b.id ? -1 : 1))) {
      const file = mediaIn(note);
      if (file) listed.set(note.id.slice(prefix.length), file);
    }
    this.known = { changes: store.mediaChanges, listed };
    return listed;
  }

  private found(deleted: boolean): Map<string, string> {
    // Another tab may have added some.
    this.reading ??= this.read()?.then(() => {
      this.reading = undefined;
      this.read();
    });
    const named = [...this.listed]
      .filter(([, file]) => file.deleted === deleted)
      .map(([path, { contents }]) => [path, this.store.note(contents)]);
    return new Map(named.filter((pair): pair is [string, string] => typeof pair[1] === "string"));
  }

  /**
   * Gives the notes that put these contents at these paths, where null is none. A file that they
   * displace is kept among the deleted ones, unless it is hidden or another has its bytes.
   */
  notes(changes: Iterable<[path: string, contents: string | null]>): Note[] {
    const [files, values] = [this.listed, new Map<string, unknown>(changes)];
    const staying = [...files].flatMap(([path, file]) => (values.has(path) ? [] : file.contents));
    const coming = [...values.values()].filter((each) => typeof each === "string").map(contentsId);
    const held = new Set([...staying, ...coming]);
    for (const [path, value] of [...values]) {
      const old = files.get(path);
      if (!old || held.has(old.contents) || path.startsWith(".")) continue;
      const isTaken = (name: string) => files.has(name) || values.has(name);
      values.set(value === null ? path : spareName(path, isTaken), { ...old, deleted: true });
    }
    return [...values].map(([path, value]) => this.store.newNote(this.prefix + path, value));
  }

  delete(path: string): void {
    this.store.setNote(this.prefix + path, { deleted: this.files.get(path) });
  }
}

/** Names a file that has given way to another, as in `ship (2).png`. */
export function spareName(path: string, isTaken: (name: string) => boolean, n = 2): string {
  const name = path.replace(/(\.[^./]*)?$/, ` (${n})$1`);
  return isTaken(name) ? spareName(path, isTaken, n + 1) : name;
}

/** The history of a picture or a sound. Each version is a deleted file, named for its time. */

import { contentsId, contentsNamedBy, isContents, isEarlierFile, mediaIn } from "./entries";
import type { Folder } from "./folder";
import { BURST_MS, grouped, stretchOf } from "./past";
import type { Note, Store } from "./store";

const ALWAYS_KEPT = 20;
const TIDY_AFTER_MS = 3000;

export class MediaPast {
  private readonly id: string;
  /** When the version that this tab keeps revising began, and what it holds. */
  private burst = { time: 0, key: "" };
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: Store,
    private readonly folder: Pick<Folder, "home" | "media">,
    private readonly path: string,
  ) {
    this.id = `file:${folder.home}:${path}`;
  }

  /** Newest first. The `text` of each is the key of its contents. */
  private get versions() {
    const own = this.store.all().filter((e) => isEarlierFile(e) && e.id.startsWith(`${this.id}:`));
    return own
      .flatMap((note) => {
        const [file, time] = [mediaIn(note), Number(note.id.slice(this.id.length + 1))];
        return file ? [{ note, file, version: { time }, text: file.contents }] : [];
      })
      .sort((a, b) => b.version.time - a.version.time);
  }

  /** A shared link's file has none. */
  earlier(held: string) {
    const byContents = grouped(this.versions, ({ text }) => (text === held ? [] : [text]));
    return this.folder.media.isGuest ? [] : [...byContents.values()].flatMap(([v]) => v ?? []);
  }

  hasEarlier(held: string): boolean {
    return this.earlier(held).length > 0;
  }

  recall(): Promise<void> {
    return this.store.recall(this.versions.map(({ text }) => ["contents", text]));
  }

  /** It is "" until it has been recalled. */
  contentsOf(key: string): string {
    return `${this.store.note(key) ?? ""}`;
  }

  /** Saves at once. Each tab keeps a version of its own, so none can write over another's work. */
  write(contents: string): void {
    const { store, id } = this;
    const held = this.folder.media.keyOf(this.path);
    const version = (time: number, deleted: string) => store.newNote(`${id}:${time}`, { deleted });
    const isKept = this.versions.some(({ text }) => text === held);
    const notes = isKept ? [] : [version(store.now(), this.contentsOf(held))];
    const goesOn = this.burst.key === held && store.now() - this.burst.time < BURST_MS;
    this.burst = { time: goesOn ? this.burst.time : store.now(), key: contentsId(contents) };
    store.add([...notes, version(this.burst.time, contents), store.newNote(id, contents)]);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.tidy(), TIDY_AFTER_MS);
  }

  endBurst(): void {
    this.burst.key = "";
  }

  /** The first and the newest stay, and the last of each stretch of time. Unused contents go. */
  private tidy(): void {
    const [all, older] = [this.store.all(), this.versions.slice(ALWAYS_KEPT, -1)];
    const stretches = grouped(older, ({ version }) => [stretchOf(version.time, Date.now())]);
    const spare = [...stretches.values()].flatMap((each) => each.slice(1).map(({ note }) => note));
    const used = contentsNamedBy(all);
    const erased = [...spare, ...all.filter((entry) => isContents(entry) && !used.has(entry.id))];
    if (erased.length) this.store.erase(erased);
  }

  /** Gives the notes that take it along when its file is renamed. */
  movedTo(path: string): Note[] {
    return this.versions.flatMap(({ note, file, version }) => [
      this.store.newNote(note.id, null),
      this.store.newNote(`file:${this.folder.home}:${path}:${version.time}`, file),
    ]);
  }
}

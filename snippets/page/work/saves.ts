/** The files that one game has saved. They are one note, which is read only when the game opens. */

import type { News, SavedFile } from "../protocol";
import { type Entry, isSaves, type Shelf } from "./entries";
import type { Store } from "./store";

/** By path. */
export type SavedFiles = Record<string, SavedFile>;

/** Python holds a game to its own limit. This is for code that has got round that. */
const MOST_CHARACTERS = 3_000_000;
const CHARACTERS_A_FILE = 30;
const MS_BETWEEN_WRITES = 250;

export function shelfOfSaves(home: string): Shelf {
  return ["saves", `saves:${home}:`];
}

/** Only a game that was sent has a title here. */
export function savesIn(entry: Entry): { title: string; files: SavedFiles } | undefined {
  return isSaves(entry) && "value" in entry ? understood(entry.value) : undefined;
}

function understood(value: unknown) {
  const { title = "", files } = Object(value);
  return { title: `${title}`, files: withChanges({}, files) };
}

function isBase64(text: unknown): text is string {
  return typeof text === "string" && text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);
}

/** Trusts nothing in the changes. */
export function withChanges(files: SavedFiles, changes: News["saved"]): SavedFiles {
  const all = new Map<string, SavedFile>();
  let characters = 0;
  for (const [path, file] of Object.entries({ ...files, ...changes })) {
    const { content, over } = Object(file);
    if (typeof over !== "string" || (content !== null && !isBase64(content))) continue;
    all.set(path, { content, over });
    characters += CHARACTERS_A_FILE + path.length + over.length + (content?.length ?? 0);
  }
  return characters > MOST_CHARACTERS ? files : Object.fromEntries(all);
}

/** Gives the files that are there, in Base64 by path, with no folders. */
export function listed(files: SavedFiles): [path: string, content: string][] {
  return Object.entries(files).flatMap(([path, { content }]) =>
    content === null || path.endsWith("/") ? [] : [[path, content]],
  );
}

export class Saves {
  /** Has the browser refused the latest? They then last for this visit. */
  refused = false;
  private readonly id: string;
  private unstored: SavedFiles | undefined;
  private resting: ReturnType<typeof setTimeout> | undefined;
  private due = false;

  constructor(
    private readonly store: Store,
    private readonly home: string,
    private readonly title = "",
  ) {
    this.id = `saves:${home}:`;
  }

  read(): Promise<void> {
    return this.store.recall([shelfOfSaves(this.home)]);
  }

  get files(): SavedFiles {
    return this.unstored ?? understood(this.store.note(this.id)).files;
  }

  /** The first is stored at once. A game that saves on every tick is stored a few times a second. */
  change(changes: News["saved"]): void {
    [this.unstored, this.due] = [withChanges(this.files, changes), true];
    if (!this.resting) this.write();
  }

  /** Stores whatever is waiting, as a tab has to before it closes. */
  async write(): Promise<void> {
    const { unstored: files, title, store } = this;
    clearTimeout(this.resting);
    this.resting = this.due ? setTimeout(() => this.write(), MS_BETWEEN_WRITES) : undefined;
    if (!(this.due && files)) return;
    this.due = false;
    const fate = await store.addIfRoom([store.newNote(this.id, { title, files })]);
    this.refused = fate !== "saved";
    if (fate !== "no room" && this.unstored === files) this.unstored = undefined;
  }

  clear(): Promise<boolean> {
    [this.unstored, this.due] = [undefined, false];
    return this.store.erase([this.store.newNote(this.id, null)]);
  }
}

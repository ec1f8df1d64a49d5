/** The pictures and sounds that the reader has added to a program, as the store keeps them. */

import { fromBase64, toBase64 } from "../dom";
import type { Named } from "../python/commands";
import type { Note, Store } from "../work/store";
import type { Decoded } from "./decode";

export const FONT_FILE = /\.[ot]tf$/i;

export class Media {
  private readonly prefix: string;

  /** `hidden` is true while a shared link stands in for the reader's own program. */
  constructor(
    private readonly store: Store,
    home: string,
    private readonly hidden = () => false,
  ) {
    this.prefix = `file:${home}:`;
  }

  /** Each file's contents in Base64, by path. */
  get files(): Map<string, string> {
    return this.found((value) => value);
  }

  /** The same for those that have been deleted, and can be brought back. */
  get deleted(): Map<string, string> {
    return this.found((value) => (value as { deleted?: unknown } | null)?.deleted);
  }

  private found(contentsOf: (value: unknown) => unknown): Map<string, string> {
    const { store, prefix } = this;
    const ids = this.hidden() ? [] : store.all().map(({ id }) => id);
    const named = ids
      .filter((id) => id.startsWith(prefix))
      .sort()
      .map((id) => [id.slice(prefix.length), contentsOf(store.note(id))]);
    return new Map(named.filter((pair): pair is [string, string] => typeof pair[1] === "string"));
  }

  /** For the store to add. With null, the file goes without trace, as when it has been moved. */
  note(path: string, contents: string | null): Note {
    return this.store.newNote(this.prefix + path, contents);
  }

  delete(path: string): void {
    this.store.setNote(this.prefix + path, { deleted: this.files.get(path) });
  }

  /** For the painter and for Python. A file that this browser cannot read is left out. */
  async decode(decoded: (name: string, bytes: Uint8Array<ArrayBuffer>) => Promise<Decoded>) {
    const command: Named<"SetMedia"> = noMedia();
    const pictures: ImageData[] = [];
    for (const [name, contents] of this.files) {
      if (FONT_FILE.test(name)) {
        command.fonts.push(name);
        continue;
      }
      const medium = await decoded(name, fromBase64(contents)).catch(() => undefined);
      if (medium instanceof ImageData) {
        const { width, height, data } = medium;
        pictures.push(medium);
        command.pictures.push({ name, width, height, pixels: await toBase64(new Blob([data])) });
      } else if (medium) command.sounds[name] = await toBase64(new Blob([medium]));
    }
    return { command, pictures };
  }
}

export function noMedia(): Named<"SetMedia"> {
  return { command: "SetMedia", pictures: [], sounds: {}, fonts: [] };
}

/** The pictures and sounds that the reader has added to a program, as the store keeps them. */

import { fromBase64, toBase64 } from "../dom";
import type { Named } from "../python/commands";
import type { Store } from "../work/store";
import type { Decoded } from "./decode";

export class Media {
  private readonly prefix: string;

  constructor(
    private readonly store: Store,
    page: string,
  ) {
    this.prefix = `file:${page}:`;
  }

  /** Each file's contents in Base64, by name. */
  get files(): Map<string, string> {
    const notes = this.store.all().filter(({ id }) => id.startsWith(this.prefix));
    const named = notes.map(({ id }) => [id.slice(this.prefix.length), this.store.note(id)]);
    return new Map(
      named.filter((pair): pair is [string, string] => typeof pair[1] === "string").sort(),
    );
  }

  /** With null, the file goes. */
  set(name: string, contents: string | null): Promise<boolean> {
    return this.store.setNote(this.prefix + name, contents);
  }

  /** For the painter and for Python. A file that this browser cannot read is left out. */
  async decode(decoded: (name: string, bytes: Uint8Array<ArrayBuffer>) => Promise<Decoded>) {
    const command: Named<"SetMedia"> = { command: "SetMedia", pictures: [], sounds: {} };
    const pictures: ImageData[] = [];
    for (const [name, contents] of this.files) {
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

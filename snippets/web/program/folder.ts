/** The pygame program that a page has open: its modules and data, and its pictures and sounds. */

import { fromBase64 } from "../dom";
import type { Session } from "../python/session";
import type { PageWork } from "../work/page-work";
import { endingOf, FOLDER, MAIN, PROGRAM_FILE } from "../work/references";
import { workOf } from "../work/work";
import { Media } from "./media";

/** `home` is what it is stored under, and `main` the file that its scene runs. */
export interface Whereabouts {
  home: string;
  main: string;
  name(): string;
}

/** Its home is no page's address, or that page would call the file a stray. */
export const COURSE: Whereabouts = { home: "build/file/", main: "river.py", name: () => "river" };

const opened = new WeakMap<Session, ProgramFolder>();

/** None if the page runs a cabinet. */
export function programOn(session: Session): ProgramFolder | undefined {
  return opened.get(session);
}

export class ProgramFolder {
  readonly work: PageWork;
  readonly media: Media;

  constructor(
    session: Session,
    readonly where: Whereabouts,
  ) {
    this.work = workOf(session);
    this.media = new Media(this.work.store, where.home, () => this.work.visiting);
    // The course's own file is always there, even while it is empty.
    const sources = where === COURSE ? { [FOLDER + where.main]: "" } : {};
    this.work.addFiles(sources, where.home, PROGRAM_FILE);
    opened.set(session, this);
  }

  get name(): string {
    return this.where.name();
  }

  /** The path of the file that is run. */
  get main(): string {
    return this.work.text(MAIN) || this.where.main;
  }

  /** Each module and each file of data, by path, exactly as it would be on a disk. */
  get texts(): Record<string, string> {
    const found = this.work.references.flatMap((reference) => {
      const text = reference === MAIN ? null : this.work.text(reference);
      return text === null ? [] : [[reference.slice(FOLDER.length), text + endingOf(reference)]];
    });
    return Object.fromEntries(found);
  }

  /** All that a zip of it holds. */
  get contents(): Record<string, Uint8Array> {
    return Object.fromEntries([
      ...Object.entries(this.texts).map(([path, text]) => [path, new TextEncoder().encode(text)]),
      ...[...this.media.files].map(([path, contents]) => [path, fromBase64(contents)]),
    ]);
  }
}

/** All the files of one game, on a page where the reader may add more. Each kind has a subclass. */

import type { Session } from "../python/session";
import { Media } from "./media";
import type { PageWork } from "./page-work";
import { workOf } from "./work";

/** What the references in a folder look like. */
export interface Naming {
  /** Each starts with this. */
  root: string;
  /** The reader's code knows nothing of this much of the root. */
  hidden: string;
  pattern: RegExp;
}

const opened = new WeakMap<Session, Folder>();

/** None if the page has only editors on parts of a game. */
export function folderOn(session: Session): Folder | undefined {
  return opened.get(session);
}

export abstract class Folder {
  readonly work: PageWork;
  readonly media: Media;
  /** What the reader calls it. */
  abstract readonly name: string;
  /** What the workbench runs for whoever opens a link to it, unless that opens on this page. */
  abstract readonly linkedRun: string;
  /** The reference of the file that runs, if the reader may choose it. */
  abstract readonly main: string | undefined;
  /** Says what a file that came with it is, and so why it has to stay. */
  abstract readonly whyFixed: string;

  /** `home` is what it is stored under, and `sources` are the files that it comes with. */
  constructor(
    session: Session,
    readonly naming: Naming,
    readonly home: string,
    sources: Record<string, string>,
  ) {
    this.work = workOf(session);
    this.media = new Media(this.work.store, home, () => this.work.guestMedia);
    this.work.addFiles(sources, home, naming.pattern);
    opened.set(session, this);
  }

  /** The files that are not text, in Base64 by path, as the reader sees them listed. */
  get listedMedia(): Map<string, string> {
    return this.media.files;
  }

  /** Those of them that go with the game to its players. */
  get usedMedia(): Map<string, string> {
    return this.listedMedia;
  }

  /** Gives all that a download holds, of which these are the texts. */
  async onDisk(
    texts: Record<string, string>,
  ): Promise<Record<string, string | Uint8Array<ArrayBuffer>>> {
    return texts;
  }

  /** Gives the settings that have to change when a file is moved. */
  settingsAfterMove(_old: string, _fresh: string): Record<string, string> {
    return {};
  }
}

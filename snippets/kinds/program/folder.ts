/** The pygame program that a page has open: its modules and data, and its pictures and sounds. */

import { fetched } from "../../page/failures";
import type { Bytes } from "../../page/files/intake";
import type { Session } from "../../page/python/session";
import { WORKBENCH } from "../../page/references";
import { Folder } from "../../page/work/folder";
import type { Store } from "../../page/work/store";
import { currentOf } from "../../page/work/versions";
import { AS_BROUGHT, FOLDER, MAIN, NAMING, NO_USE, SHARED } from "./names";

/** `home` is what it is stored under, and `main` the file that its scene runs. */
export interface Whereabouts {
  home: string;
  main: string;
  name(): string;
}

/** Its home is no page's address, or that page would call the file a stray. */
export const COURSE: Whereabouts = { home: "build/file/", main: "river.py", name: () => "river" };

/** Gives the course's modules and data in a store, by path, with no page open on them. */
export function courseTexts(store: Store): Record<string, string> {
  const texts = store.referencesOn(COURSE.home).flatMap((reference) => {
    const { text } = currentOf(store.versions(COURSE.home, reference), null);
    return text === null || reference === MAIN ? [] : [[reference.slice(FOLDER.length), text]];
  });
  return Object.fromEntries(texts);
}

export class ProgramFolder extends Folder {
  readonly whyFixed = "the file that the course checks";

  /** The course's own file is always there, even while it is empty. */
  constructor(
    session: Session,
    readonly where: Whereabouts,
  ) {
    super(session, NAMING, where.home, where === COURSE ? { [FOLDER + where.main]: "" } : {});
  }

  get name(): string {
    return this.where.name();
  }

  /** A link from a step of the course opens on that step. */
  get linkedRun(): string {
    return this.where === COURSE && this.work.page !== WORKBENCH ? "" : SHARED;
  }

  get mainPath(): string {
    return this.work.text(MAIN) || this.where.main;
  }

  get main(): string {
    return FOLDER + this.mainPath;
  }

  override settingsAfterMove(old: string, fresh: string): Record<string, string> {
    return old === this.main ? { [MAIN]: fresh.slice(FOLDER.length) } : {};
  }

  /** Each module and each file of data, by path, with its last line break. */
  get texts(): Record<string, string> {
    const { work } = this;
    const references = work.present.filter((reference) => reference !== MAIN);
    return Object.fromEntries(
      references.map((r) => [r.slice(FOLDER.length), work.text(r) + work.document(r).ending]),
    );
  }

  override get listedMedia(): Map<string, string> {
    return new Map([...this.media.files].filter(([path]) => !path.startsWith(AS_BROUGHT)));
  }

  override get usedMedia(): Map<string, string> {
    const modules = Object.entries(this.texts).filter(([path]) => path.endsWith(".py"));
    const isNamed = (path: string) =>
      modules.some(([, text]) => text.includes(path.replace(/^.*\//, "")));
    return new Map([...this.listedMedia].filter(([path]) => !NO_USE.test(path) || isNamed(path)));
  }

  override async onDisk(texts: Record<string, string>): Promise<Record<string, string | Bytes>> {
    return (await fetched(import("./disk"))).onDisk(texts, this.texts, this.media.files);
  }
}

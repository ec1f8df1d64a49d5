/** The files that are on the workbench: the game's, or else one program's. */

import type { ProgramFolder } from "../program/folder";
import type { Session } from "../python/session";
import type { PageWork } from "../work/page-work";
import { FOLDER, MAIN } from "../work/references";
import { workOf } from "../work/work";

/** With the most pressing first. */
export const STATES = {
  error: "does not run",
  doubted: "has an undefined name",
  clash: "has a change for you to decide on",
  edited: "edited",
  original: "",
};
export type State = keyof typeof STATES;

/** It dispatches "change" whenever a file's text or state may have changed. */
export class Project extends EventTarget {
  readonly work: PageWork;
  /** What every reference starts with. */
  readonly root: string;
  private doubted: string[] = [];

  constructor(
    private readonly session: Session,
    readonly program: ProgramFolder | undefined,
  ) {
    super();
    [this.work, this.root] = [workOf(session), program ? FOLDER : "game/"];
    const changed = () => this.dispatchEvent(new Event("change"));
    this.work.addEventListener("change", changed);
    let broken = "";
    session.onAnswer(() => {
      if (broken === `${session.edits.broken}`) return;
      broken = `${session.edits.broken}`;
      changed();
    });
    const warned = (event: Event) => {
      this.doubted = (event as CustomEvent<string[]>).detail;
      changed();
    };
    document.addEventListener("warnings", warned, { signal: session.signal });
  }

  /** The references of the files that can be edited. */
  get texts(): string[] {
    return this.work.present.filter((reference) => reference !== MAIN).sort();
  }

  /** The contents of each picture, sound and font, by reference. */
  get media(): Map<string, string> {
    return byReference(this.program?.media.files);
  }

  get files(): string[] {
    return [...this.texts, ...this.media.keys()].sort();
  }

  /** Those that can be brought back. */
  get deleted(): string[] {
    const { work } = this;
    const gone = (reference: string) => {
      const document = work.document(reference);
      const { text, latest } = document.current;
      return text === null && latest[0]?.reason !== "renamed" && document.hasEarlier(null);
    };
    const media = byReference(this.program?.media.deleted).keys();
    return work.visiting ? [] : [...work.references.filter(gone), ...media].sort();
  }

  /** As the reader's code names it. */
  pathOf(reference: string): string {
    return this.program ? reference.slice(FOLDER.length) : reference;
  }

  /** What a change is measured from: the site's text, or what the program started with. */
  original(reference: string): string | null {
    const { source, versions } = this.work.document(reference);
    return source ?? versions.find(({ reason }) => reason === "started")?.text ?? null;
  }

  isEdited(reference: string): boolean {
    return this.work.text(reference) !== this.original(reference);
  }

  stateOf(reference: string): State {
    if (!this.work.references.includes(reference)) return "original"; // a picture or a sound
    if (this.session.edits.broken.includes(reference)) return "error";
    if (this.doubted.includes(reference)) return "doubted";
    if (this.work.offers(reference).length) return "clash";
    return this.isEdited(reference) ? "edited" : "original";
  }
}

function byReference(byPath: Map<string, string> = new Map()): Map<string, string> {
  return new Map([...byPath].map(([path, contents]) => [FOLDER + path, contents]));
}

export function nameOf(reference: string): string {
  return reference.slice(reference.lastIndexOf("/") + 1);
}

/** Has the styles put a sign beside it, and a screen reader say what that means. */
export function mark(element: HTMLElement, state: State): void {
  if (element.dataset.state === state) return;
  element.dataset.state = state;
  element.title = STATES[state];
}

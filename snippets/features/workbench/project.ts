/** The files that are on the workbench, and the state of each. */

import { emit, on } from "../../page/events";
import type { Session } from "../../page/python/session";
import { isSetting } from "../../page/references";
import type { Folder } from "../../page/work/folder";
import type { PageWork } from "../../page/work/page-work";
import { rebased } from "../../page/work/versions";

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
    readonly folder: Folder,
  ) {
    super();
    [this.work, this.root] = [folder.work, folder.naming.root];
    const changed = () => emit(this, "change");
    on(this.work, "change", changed);
    let broken = "";
    session.onAnswer(() => {
      if (broken === `${session.edits.broken}`) return;
      broken = `${session.edits.broken}`;
      changed();
    });
    const warned = (references: string[]) => {
      this.doubted = references;
      changed();
    };
    on(document, "warnings", warned, { signal: session.signal });
  }

  /** The references of the files that can be edited. */
  get texts(): string[] {
    return this.work.present.filter((reference) => !isSetting(reference)).sort();
  }

  /** The contents of each picture, sound and font, by reference. */
  get media(): Map<string, string> {
    return this.byReference(this.folder.listedMedia);
  }

  get files(): string[] {
    return [...this.texts, ...this.media.keys()].sort();
  }

  /** The pictures, sounds and fonts that it was not started with, as they now are. */
  get changedMedia(): string[] {
    const { changed } = this.folder.media;
    const paths = this.work.visiting ? [] : [...this.media.keys()];
    return paths.filter((reference) => changed.has(this.pathOf(reference)));
  }

  /** Those that can be brought back. */
  get deleted(): string[] {
    const { work } = this;
    const gone = (reference: string) => {
      const document = work.document(reference);
      const { text, latest } = document.current;
      return text === null && latest[0]?.reason !== "renamed" && document.hasEarlier(null);
    };
    const media = this.byReference(this.folder.media.deleted).keys();
    return work.visiting ? [] : [...work.references.filter(gone), ...media].sort();
  }

  /** As the reader's code names it. */
  pathOf(reference: string): string {
    return reference.slice(this.folder.naming.hidden.length);
  }

  /** What a change is measured from: what it was started with, or else the site's text. */
  original(reference: string): string | null {
    const { source, versions } = this.work.document(reference);
    const started = versions.find(({ reason }) => reason === "started");
    return (started && rebased(started, source)) ?? source;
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

  private byReference(byPath: Map<string, string>): Map<string, string> {
    const { hidden } = this.folder.naming;
    return new Map([...byPath].map(([path, contents]) => [hidden + path, contents]));
  }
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

/** The reader's own cabinet, which is kept on other pages, and is run only while they sit at it. */

import type { Edits } from "../../page/python/edits";
import { WORKBENCH } from "../../page/references";
import { WorkDocument } from "../../page/work/document";
import type { Store } from "../../page/work/store";
import { newestFirst } from "../../page/work/versions";

const FILE = "game/cabinets/yours.py";
const PAGES = [WORKBENCH, "exercises/cabinet/"];

export class OwnCabinet {
  private inForce: Record<string, string> = {};

  constructor(
    private readonly store: Store,
    private readonly edits: Edits,
  ) {}

  /** As it is wherever it was last changed, with any new files that stand beside it there. */
  get files(): Record<string, string> {
    const open = (page: string, reference: string) =>
      new WorkDocument(this.store, { page, reference }, null);
    const written = PAGES.map((page) => open(page, FILE)).filter(({ current }) =>
      /\bdef\b/.test(current.text ?? ""),
    );
    const [latest] = newestFirst(written.flatMap(({ versions }) => versions));
    if (!latest) return {};
    const found = this.store.referencesOn(latest.page).flatMap((reference) => {
      const { versions, current } = open(latest.page, reference);
      const own = reference === FILE || versions.every(({ base }) => !base);
      return own && current.text !== null ? [[reference, `${current.text}\n`]] : [];
    });
    return Object.fromEntries(found);
  }

  /** Its files are edits only while it runs, so that the other cabinets can set records. */
  set running(running: boolean) {
    const [before, files] = [this.inForce, running ? this.files : {}];
    this.inForce = files;
    for (const path of Object.keys({ ...before, ...files })) {
      if (before[path] !== files[path]) this.edits.set(path, files[path] ?? null, "done");
    }
  }
}

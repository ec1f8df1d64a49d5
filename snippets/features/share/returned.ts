/** A remix that has come back to the game that it was made from. This is fetched when one does. */

import { workbenchAddress } from "../../page/addresses";
import { el, SITE } from "../../page/dom";
import { diffView } from "../../page/editor/diff-view";
import { shownPath } from "../../page/game/kind";
import type { Changes, Remix } from "../../page/protocol";
import type { Session } from "../../page/python/session";
import { isSetting } from "../../page/references";
import { listed } from "../../page/status";
import { store } from "../../page/work/browser";
import { diffLines } from "../../page/work/diff";
import { isVersion } from "../../page/work/entries";
import { folderOn } from "../../page/work/folder";
import { merge } from "../../page/work/merge";
import { gameCopied, homeOf, isGone, namedRuns } from "../../page/work/named-runs";
import { addWhole, workOf } from "../../page/work/work";
import { mediaView } from "./changes";
import { refuseForgeries } from "./origins";

const CLASH = ": this clashes with your later lines, so you will be asked";

/** Gives the page of the game that a remix was made from: one sent from here, or else its equal. */
export async function homeOfRemix({ edits }: Changes, { origin }: Remix): Promise<URL | undefined> {
  const versions = (await store.everything()).filter(isVersion);
  const sent = store.note(`sent:${origin.id}`);
  const home = typeof sent === "string" ? new URL(SITE.href + sent) : undefined;
  if (home && !isGone(home.searchParams.get("run") ?? "")) return home;
  const texts = Object.entries({ ...edits, ...origin.texts }).flatMap(([reference, text]) =>
    text && !isSetting(reference) ? { reference, text: text.trimEnd() } : [],
  );
  const hasHeld = (run: string) =>
    texts.every(({ reference, text }) =>
      versions.some(
        (v) => v.page === homeOf(run) && v.reference === reference && v.text?.trimEnd() === text,
      ),
    );
  const own = namedRuns().find(({ run, deleted }) => !(deleted || gameCopied(run)) && hasHeld(run));
  return own && texts.length ? workbenchAddress(own.run) : undefined;
}

/**
 * A link can say anything of what it was made from. So what is shown is not its own account, but
 * what taking it would do to the reader's texts as they now are. It deletes nothing.
 */
export class Returned {
  constructor(
    private readonly session: Session,
    private readonly link: Changes,
    private readonly remix: Remix,
  ) {}

  private get files() {
    const work = workOf(this.session);
    return Object.entries(this.remix.texts).flatMap(([reference, text]) => {
      if (text === null || isSetting(reference) || !work.hasPlaceFor(reference)) return [];
      const [document, base] = [work.document(reference), this.remix.origin.texts[reference] ?? ""];
      const held = document.current.text;
      const merged = held === null ? { text, alternatives: [] } : merge(held, base, text);
      if (merged.text === held && !merged.alternatives.length) return [];
      const versions = () =>
        held === null ? document.set(text, "link") : document.meet(text, base, "link", "old");
      return { reference, held, merged, versions };
    });
  }

  private get media(): [string, string][] {
    const own = folderOn(this.session)?.media.files;
    const isNews = ([path, contents]: [string, string]) =>
      own && this.remix.origin.media.includes(path) && own.get(path) !== contents;
    return Object.entries(this.link.media).filter(isNews);
  }

  get bringsNews(): boolean {
    return this.files.length + this.media.length > 0;
  }

  get views(): HTMLElement[] {
    const diffs = this.files.flatMap(({ reference, held, merged }) => [
      ...(merged.text === held ? [] : [view(held, merged.text, shownPath(reference))]),
      ...merged.alternatives.map((other) => view(merged.text, other, shownPath(reference) + CLASH)),
    ]);
    const [work, { texts, origin }] = [workOf(this.session), this.remix];
    const removed = [
      ...Object.keys(texts).flatMap((each) => (texts[each] === null ? shownPath(each) : [])),
      ...origin.media.filter((path) => !Object.hasOwn(this.link.media, path)),
    ];
    const strays = Object.keys(texts).filter((each) => !work.hasPlaceFor(each));
    return [
      el("div", {}, ...diffs),
      mediaView(
        "New or changed:",
        this.media.map(([path]) => path),
      ),
      mediaView("You keep what it does without:", removed),
      mediaView("This page has no editor for", strays),
    ];
  }

  /** Gives what to tell the reader, and the file to show them. */
  async take(): Promise<{ words: string; first: string | undefined }> {
    await refuseForgeries(this.media.map(([, contents]) => contents));
    const [{ files, media }, folder] = [this, folderOn(this.session)];
    const replaced = media.flatMap(([path]) => (folder?.media.files.has(path) ? path : []));
    const versions = files.flatMap((file) => file.versions());
    const warning = await addWhole([...versions, ...(folder?.media.notes(media) ?? [])]);
    const clashing = files.flatMap((file) =>
      file.merged.alternatives.length ? file.reference : [],
    );
    const words = [
      "Its changes are now in your game.",
      files.length && "History has your earlier text.",
      replaced.length && `Changes, on the workbench, keeps your earlier ${listed(replaced)}.`,
      clashing.length &&
        `It clashes with your lines in ${listed(clashing.map(shownPath))}. Choose there.`,
      warning,
    ];
    return { words: words.filter(Boolean).join(" "), first: clashing[0] ?? files[0]?.reference };
  }
}

function view(before: string | null, after: string, caption: string): HTMLElement {
  const lines = before ? diffLines(before, after) : after.split("\n").map((line) => `+${line}`);
  return diffView(lines, caption);
}

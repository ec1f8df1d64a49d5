/** Remembers what a copy was made from, and which games have been sent from this browser. */

import { SITE } from "../../page/dom";
import { Refused } from "../../page/failures";
import type { Changes, Origin } from "../../page/protocol";
import { isSetting } from "../../page/references";
import { store } from "../../page/work/browser";
import { contentsId } from "../../page/work/entries";
import type { Folder } from "../../page/work/folder";
import type { PageWork } from "../../page/work/page-work";
import type { Note } from "../../page/work/store";
import { inForce } from "./outdated";

type Texts = Record<string, string>;

/** A link's game, as it was when it came. */
interface Original {
  id: string;
  texts: Texts;
  /** The key of each file's contents, by its path. */
  media: Texts;
}

/** The link that each page last opened. */
export const visited = new WeakMap<PageWork, Changes>();

/** Gives a short name, in letters, digits and hyphens, that only equal values have. */
export function fingerprint(value: unknown): string {
  return contentsId(JSON.stringify(value)).replace("contents:", "");
}

/** Its sender and its receiver work out the same id, from either kind of link, in any release. */
function gameId(texts: Texts, media: Texts): string {
  const files = [...Object.entries(texts), ...Object.entries(media)];
  const shown = files.flatMap(([path, text]) =>
    isSetting(path) ? [] : `${path}\n${text.trimEnd()}`,
  );
  return fingerprint(shown.sort());
}

export function noteSent(texts: Texts, media: Texts, home: URL): void {
  store.setNote(`sent:${gameId(texts, media)}`, home.href.slice(SITE.href.length));
}

function originalOf(link: Changes): Original {
  const keys = Object.entries(link.media).map(([path, contents]) => [path, contentsId(contents)]);
  return {
    id: gameId(link.edits, link.media),
    texts: inForce(link),
    media: Object.fromEntries(keys),
  };
}

export function originNote(home: string, link: Changes): Note {
  return store.newNote(`origin:${home}:`, originalOf(link));
}

/** Says how a game that came from a link differs from it, where a new link is to hold `sent`. */
export function originOf(folder: Folder, sent: Texts): Origin | null {
  const { work, home, usedMedia } = folder;
  const link = work.visiting && visited.get(work);
  const original = link
    ? originalOf(link)
    : (store.note(`origin:${home}:`) as Original | undefined);
  if (!original) return null;
  const texts: Origin["texts"] = {};
  for (const reference of work.references.filter((each) => !isSetting(each))) {
    const [now, { source }] = [work.text(reference), work.document(reference)];
    const before = original.texts[reference] ?? source;
    if (now !== before && (reference in sent || now === source)) texts[reference] = before;
  }
  const keyNow = (path: string) => (usedMedia.has(path) ? folder.media.keyOf(path) : undefined);
  const paths = new Set([...Object.keys(original.media), ...usedMedia.keys()]);
  const media = [...paths].filter((path) => keyNow(path) !== original.media[path]);
  return Object.keys(texts).length || media.length ? { id: original.id, texts, media } : null;
}

/** The store finds bytes by a hash that can be forged, so a link's could displace the reader's. */
export async function refuseForgeries(media: string[]): Promise<void> {
  for (const contents of media) {
    const known = await store.contents(contentsId(contents));
    if (known && "value" in known && known.value !== contents)
      throw new Refused("A file in this link passes itself off as one of yours.");
  }
}

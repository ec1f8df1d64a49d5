/** The game inside a download for the web: how it is written there, and read again. */

import { Refused } from "../../page/failures";
import type { Standalone } from "../../page/protocol";

type Texts = Record<string, string>;

export interface Packed {
  game: Standalone;
  /** In Base64, by path. */
  media: Texts;
  /** What an import needs, beside the game's files. */
  origins?: Texts;
  /** The pieces of the library that a download holds. A link's are worked out from its code. */
  pieces?: string[];
  /** A link's files as their author had them, before any merge with a later release. */
  asSent?: Texts;
}

/** A frame that shows the player may lend it a game, of which nothing is then stored. */
export type LendingFrame = HTMLIFrameElement & { lent?: Packed };

/** The attribute of `<html>` that tells such a page, whatever it is named. It holds the version. */
export const MARK = "data-upriver-game";
export const VERSION = 1;

const DAMAGED = "This game's file is damaged, or was cut off. Ask for it again.";

/** Gives elements as parts of a `Blob`. The list comes last, so no cut goes unnoticed. */
export function written({ media, ...rest }: Packed): string[] {
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const list = JSON.stringify({ ...rest, media: Object.keys(media) }).replace(/[^ -~]|</g, escaped);
  const element = (attributes: string, text: string) => [
    `<script ${attributes}>`,
    text,
    "</script>\n",
  ];
  return [
    ...Object.values(media).flatMap((base64) => element('type="text/plain" data-medium', base64)),
    ...element('type="application/json" id="packed"', list),
  ];
}

/** Trusts nothing in the page. */
export function packedIn(page: Document): Packed {
  if (Number(page.documentElement.getAttribute(MARK)) > VERSION) {
    throw new Refused("This game's file was made by a newer Upriver than the one on this site.");
  }
  try {
    const packed = asZipped(page) ?? asWritten(page);
    const { title, name, files } = packed.game;
    const texts = [files, packed.media, packed.origins ?? {}].flatMap(Object.values);
    if ([title, name, ...texts].every((text) => typeof text === "string")) return packed;
  } catch {
    // It is not of the right shape either.
  }
  throw new Refused(DAMAGED);
}

function asWritten(page: Document): Packed {
  const list = JSON.parse(page.getElementById("packed")?.textContent ?? "");
  const elements = page.querySelectorAll("script[data-medium]");
  const media = list.media.map((path: string, i: number) => [path, elements[i]?.textContent]);
  return { ...list, media: Object.fromEntries(media) };
}

/** Earlier releases gave a zip, whose page held all of this in an attribute. */
function asZipped(page: Document): Packed | null {
  return JSON.parse(page.querySelector<HTMLElement>("live-game")?.dataset.packed ?? "null");
}

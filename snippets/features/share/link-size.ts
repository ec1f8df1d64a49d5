/** How long a link may be, and what makes one too long. */

import { Interrupted, Refused } from "../../page/failures";
import { shownPath } from "../../page/game/kind";
import { inUnits, listed, listOf } from "../../page/status";

/** A WhatsApp message holds 65,536 characters, and most chats' hold fewer. */
const LONGEST_LINK = 65_000;
const MOST_UNPACKED_BYTES = 2_000_000;
const TOO_LONG = `This game is too large for a link, which may have ${LONGEST_LINK.toLocaleString("en-GB")} characters: about 45 kB, once compressed.`;
const LONG_RUN = `This run is too long for a link, which may have ${LONGEST_LINK.toLocaleString("en-GB")} characters. Play a shorter one, or make a play link.`;

/** With no address, the words say why. */
export interface Link {
  address?: string;
  words: string;
  pad?: HTMLElement;
}

type Texts = Record<string, string>;

/** Makes the address of a link that holds these files, or else says which are the largest. */
export async function fitted(
  texts: Texts,
  media: Texts,
  make: () => Promise<string>,
): Promise<Link> {
  const sizes = [
    ...Object.entries(texts).map(([path, text]) => [shownPath(path), text.length] as const),
    ...Object.entries(media).map(([path, base64]) => [path, 0.75 * base64.length] as const),
  ].sort((a, b) => b[1] - a[1]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  const address = total < MOST_UNPACKED_BYTES ? await make().catch(noneIfRefused) : undefined;
  if (address && address.length <= LONGEST_LINK) return { address, words: "" };
  if (total < LONGEST_LINK / 3) return { words: LONG_RUN };
  const great = sizes.slice(0, 3).filter(([, size]) => 10 * size > (sizes[0]?.[1] ?? 0));
  const named = great.map(([path, size]) => `${listed([path])} (${inUnits(size)})`);
  const largest = named.length > 1 ? "files are" : "file is";
  return { words: `${TOO_LONG} Its largest ${largest} ${listOf(named)}.` };
}

function noneIfRefused(error: unknown): undefined {
  if (!(error instanceof Refused) || error instanceof Interrupted) throw error;
}

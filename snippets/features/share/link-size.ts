/** How long a link may be, and what makes one too long. */

import { Interrupted, Refused } from "../../page/failures";
import { shownPath } from "../../page/game/kind";
import { inUnits, listed, listOf } from "../../page/status";

const LONGEST_MESSAGE = 2000; // in Discord
const LONGEST_LINK = 65_000; // a WhatsApp message holds 65,536 characters
const MOST_UNPACKED_BYTES = 2_000_000;
const TOO_LONG = `This game is too large for a link, which may have ${figure(LONGEST_LINK)} characters: about 45 kB, once compressed.`;
const LONG_RUN = `This run is too long for a link, which may have ${figure(LONGEST_LINK)} characters. Play a shorter one, or make a play link.`;

export interface Link {
  address?: string;
  words?: string;
  /** Why it is too long for some chats, or else why there is no address. */
  excess?: string;
  pad?: HTMLElement;
}

type Texts = Record<string, string>;

/** Makes the address of a link that holds these files, and says what makes it long. */
export async function fitted(
  texts: Texts,
  media: Texts,
  make: (media: Texts) => Promise<string>,
): Promise<Link> {
  const sizes = [
    ...Object.entries(texts).map(([path, text]) => [shownPath(path), text.length] as const),
    ...Object.entries(media).map(([path, base64]) => [path, 0.75 * base64.length] as const),
  ].sort((a, b) => b[1] - a[1]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  const address = total < MOST_UNPACKED_BYTES ? await make(media).catch(noneIfRefused) : undefined;
  if (address && address.length <= LONGEST_MESSAGE) return { address };
  if (address && address.length <= LONGEST_LINK) {
    const excess = `At ${figure(address.length)} characters, it is too long for some chats, which stop at ${figure(LONGEST_MESSAGE)}.`;
    const paths = sizes.flatMap(([path]) => (Object.hasOwn(media, path) ? path : []));
    if (!paths.length) return { address, excess };
    const share = figure(address.length - (await make({})).length);
    return { address, excess: `${excess} Of those, ${share} are for ${listed(paths, 3)}.` };
  }
  if (total < LONGEST_LINK / 3) return { excess: LONG_RUN };
  const great = sizes.slice(0, 3).filter(([, size]) => 10 * size > (sizes[0]?.[1] ?? 0));
  const named = great.map(([path, size]) => `${listed([path])} (${inUnits(size)})`);
  const largest = named.length > 1 ? "files are" : "file is";
  return { excess: `${TOO_LONG} Its largest ${largest} ${listOf(named)}.` };
}

function figure(count: number): string {
  return count.toLocaleString("en-GB");
}

function noneIfRefused(error: unknown): undefined {
  if (!(error instanceof Refused) || error instanceof Interrupted) throw error;
}

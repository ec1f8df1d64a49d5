/** Gives a game its kind's painter, and gives Python some media. */

import { DownloadFailed } from "../failures";
import type { Session } from "../python/session";
import { contentsId } from "../work/entries";
import type { Kind, View } from "./kind";

export async function givePainter(view: View, kind: Kind): Promise<void> {
  view.screen.painter ??= await kind
    .open(view)
    .catch((cause) => Promise.reject(new DownloadFailed(cause)));
}

/** The media are in Base64, by path. Two have the same key only if they have the same bytes. */
export function giveFiles(
  session: Session,
  kind: Kind,
  media: Map<string, string>,
  keyOf = (_path: string, contents: string) => contentsId(contents),
): void {
  const files = [...media].map(([path, text]) => [path, keyOf(path, text), text] as const);
  const command = kind.naming?.(Object.fromEntries(files.map(([path, key]) => [path, key])));
  if (command) session.give(new Map(files.map(([, key, text]) => [key, text])), command);
}

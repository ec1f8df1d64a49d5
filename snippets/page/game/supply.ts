/** Keeps a game's painter and Python supplied with the reader's media. */

import { on } from "../events";
import type { Session } from "../python/session";
import { folderOn } from "../work/folder";
import { workOf } from "../work/work";
import { giveFiles, givePainter } from "./giving";
import type { Kind, View } from "./kind";

export function supply(session: Session, view: View, kind: Kind, replay: () => void): void {
  let given = new Map<string, string>();
  const follow = () => {
    const folder = folderOn(session);
    const [media, old] = [folder?.listedMedia ?? given, given];
    const same = media.size === old.size && [...media].every(([p, each]) => old.get(p) === each);
    if (same || !folder) return false;
    given = media;
    giveFiles(session, kind, media, (path) => folder.media.keyOf(path));
    view.screen.painter?.take?.(media);
    return true;
  };
  session.prepare(async () => {
    await givePainter(view, kind);
    if (!follow()) view.screen.painter?.take?.(given);
  });
  on(workOf(session), "change", () => {
    if (!follow()) return;
    session.edits.resend(); // an edit that lacked a file may run now
    replay();
  });
}

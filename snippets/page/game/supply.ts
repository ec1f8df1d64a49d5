/** Keeps a game's painter and Python supplied with the reader's media, or else the scenes'. */

import { data } from "../dom";
import { on } from "../events";
import type { Session } from "../python/session";
import { contentsId } from "../work/entries";
import { folderOn } from "../work/folder";
import { workOf } from "../work/work";
import { giveFiles, givePainter } from "./giving";
import type { Kind, View } from "./kind";

/** One Python plays all of a page's scenes, so each has the media of them all. */
function scenesMedia(): Map<string, string> {
  const games = [...document.querySelectorAll<HTMLElement>("live-game")];
  return new Map(games.flatMap((game) => Object.entries(data(game, "setup").media)));
}

export function supply(session: Session, view: View, kind: Kind, replay: () => void): void {
  const ofScenes = scenesMedia();
  let given = new Map<string, string>();
  const follow = () => {
    const folder = folderOn(session);
    const [media, old] = [folder?.listedMedia ?? ofScenes, given];
    const same = media.size === old.size && [...media].every(([p, each]) => old.get(p) === each);
    if (same) return false;
    given = media;
    giveFiles(session, kind, media, (path, each) => folder?.media.keyOf(path) ?? contentsId(each));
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

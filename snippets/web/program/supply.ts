/** Opens a program's window, and keeps it and Python supplied with the reader's media. */

import type { LiveGame } from "../game/game";
import type { Named } from "../python/commands";
import { DownloadFailed } from "../python/failures";
import type { Session } from "../python/session";
import { workOf } from "../work/work";
import type { Media } from "./media";
import type { SurfacePainter } from "./painter";

const failed = (cause: string) => Promise.reject(new DownloadFailed(cause));

export function supplyProgram(session: Session, game: LiveGame, media: Media): void {
  const tools = () => import("./window").catch(failed);
  let painter: SurfacePainter | undefined;
  let command: Named<"SetMedia"> | undefined;
  let decodedFrom: string[] = [];
  const upToDate = () => {
    const now = [...media.files].flat();
    return now.length === decodedFrom.length && now.every((each, i) => each === decodedFrom[i]);
  };
  const decode = async () => {
    decodedFrom = [...media.files].flat();
    const found = await (await tools()).decodedMedia(media.files);
    painter?.setPictures(found.pictures);
    command = found.command;
  };
  let decoding = Promise.resolve();
  session.prepare(async () => {
    const { openWindow } = await tools();
    painter ??= await openWindow(game).catch(failed);
    await decoding;
    while (!upToDate()) await decode();
  });
  const work = workOf(session);
  session.onOpening(() => (command && !work.visiting ? [command] : []));
  work.addEventListener("change", () => {
    decoding = decoding.then(async () => {
      if (!painter || upToDate()) return;
      await decode();
      if (work.visiting || !command) return;
      session.send(command);
      session.edits.resend(); // an edit that lacked a file may run now
      game.rewind();
    });
  });
}

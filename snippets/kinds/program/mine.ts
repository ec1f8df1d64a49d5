/** <live-mine>: Make it mine, and the saved files, for the example program beside it. */

import { openRun } from "../../features/workbench/runs";
import { button, pagePath } from "../../page/dom";
import { Refused } from "../../page/failures";
import { gameBeside, type LiveGame } from "../../page/game/game";
import { noticeOn } from "../../page/notice";
import type { Session } from "../../page/python/session";
import { Widget } from "../../page/widget";
import { workOf } from "../../page/work/work";
import { FOLDER } from "./names";
import { keepSaves } from "./saving";
import { createProgram } from "./workbench/programs";

const YOURS = "This program is yours to change, and is kept in this browser.";

export class LiveMine extends Widget {
  open(session: Session): void {
    const [game, { run }] = [gameBeside(this), noticeOn(session)];
    if (!game) return;
    let busy = false; // so that a double click makes one program
    const make = async () => {
      if (busy) return;
      busy = true;
      await run(() => makeMine(session, game), "Making your copy…");
      busy = false;
    };
    const home = `${pagePath()}#${game.scene.replace(/^.*\./, "")}`;
    this.append(button("Make it mine", make), keepSaves(session, game, home, run));
  }
}

async function makeMine(session: Session, game: LiveGame): Promise<string> {
  const { path, media } = game.setup;
  session.edits.flush();
  await game.nextReport(); // by when Python has said which edits run
  if (session.edits.broken.some((reference) => reference.split(":")[0] === path)) {
    throw new Refused("Your edit to this program does not run. Mend it, or press Reset.");
  }
  const [main, { foreign }] = [path.replace(/^.*\//, ""), workOf(session)];
  const asked = { game: game.index, as_typed: false, called: "" };
  const { title, files } = (await session.ask({ command: "share.Extract", ...asked })).standalone;
  const texts = { [main]: `${files[FOLDER + main]}`.replace(/\n$/, "") };
  const { run, warning } = await createProgram(title, main, texts, media, foreign);
  if (session.signal.aborted) return "";
  openRun(run, (bench) => {
    bench.game.rewind(true);
    bench.report(() => `${YOURS} ${warning}`);
  });
  return "";
}

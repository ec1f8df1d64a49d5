/** Gives each play of a program the files that it has saved, and keeps what it saves next. */

import { button } from "../../page/dom";
import { on } from "../../page/events";
import { fetched } from "../../page/failures";
import type { LiveGame } from "../../page/game/game";
import { prepare, writeOnLeaving } from "../../page/game/outset";
import type { Session } from "../../page/python/session";
import type { Status } from "../../page/status";
import { type SavedFiles, Saves, withChanges } from "../../page/work/saves";
import { UNSAVED, workOf } from "../../page/work/work";

/** Gives the button that shows them, which is hidden while there are none. */
export function keepSaves(
  session: Session,
  game: LiveGame,
  home: string,
  report: Status["run"],
): HTMLButtonElement {
  const work = workOf(session);
  const saves = new Saves(work.store, home);
  /** A link's program has its own, for as long as the link is open. */
  let guests: SavedFiles = {};
  /** Did Python last have the reader's own? Only then can it be telling of changes to them. */
  let isOwn = false;
  const show = button("Saved files", () =>
    report(async () => (await fetched(import("./saved-files"))).showSaves(game, saves, report)),
  );
  const follow = () => {
    show.hidden = work.visiting || !Object.keys(saves.files).length;
  };
  const files = () => {
    isOwn = !work.visiting;
    return isOwn ? saves.files : guests;
  };

  session.prepare(() => saves.read());
  on(game, "fly", () => session.send(prepare(game.index, files, true)));
  on(game, "news", ({ saved }) => {
    if (!Object.keys(saved).length) return;
    if (work.visiting && !isOwn) guests = withChanges(guests, saved);
    if (!work.visiting && isOwn) saves.change(saved);
  });
  on(game, "news", () => saves.refused && game.tell(`Its saved files will not last: ${UNSAVED}.`));
  on(work, "visit", () => {
    guests = {};
  });
  on(work, "change", follow);
  writeOnLeaving(saves, session.signal);
  follow();
  return show;
}

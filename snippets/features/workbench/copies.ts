/** The reader's own copy of a link's game: a run of its own, apart from all of their other work. */

import { on } from "../../page/events";
import type { Changes, Whole } from "../../page/protocol";
import { Python } from "../../page/python/python";
import type { Session } from "../../page/python/session";
import { isSetting } from "../../page/references";
import type { Outcome } from "../../page/status";
import { store } from "../../page/work/browser";
import { gameCopied, homeOf, namedRun, newRun } from "../../page/work/named-runs";
import { addWhole } from "../../page/work/work";
import { fingerprint, originNote, refuseForgeries } from "../share/origins";
import { inForce } from "../share/outdated";
import type { Bench } from "./bench";
import { changeRun, kindOf } from "./runs";

const YOURS = "This copy is yours to change, and is kept in this browser.";

/** Gives anything that the reader has to be told. */
export async function makeCopy(bench: Bench, run: string, name: string, link: Changes) {
  await refuseForgeries(Object.values(link.media));
  const entries = newRun(run, name, inForce(link), link.media, bench.released);
  return addWhole([...entries, originNote(homeOf(run), link)]);
}

/** A whole game that the reader agrees to run becomes a copy. A copy has a Python to itself. */
export function keepCopies(bench: Bench): void {
  if (gameCopied(bench.run)) keepApart(bench.session);
  on(bench.project.work, "agreed", ({ whole, changes }, event) => {
    if (!whole) return;
    event.preventDefault();
    bench.report(() => openCopy(bench, whole, changes));
  });
}

/** Its code is still a stranger's, so it must not meet what came before it, nor what comes after. */
function keepApart(session: Session): void {
  if (Python.get().used) session.replacePython();
  session.signal.addEventListener("abort", () => Python.end());
}

/** One game has one copy, however often it is opened, unless that has been deleted. */
async function openCopy(bench: Bench, whole: Whole, link: Changes): Promise<Outcome> {
  await store.loaded;
  const game = kindOf(whole.run)?.about(whole.run)?.game;
  let run = `${game}-copy-${fingerprint([link.edits, link.media])}`;
  while (namedRun(run)?.deleted) run += "-2";
  const sending = "To show its author what you changed, press Share, and then Play link.";
  const words = namedRun(run)
    ? "This is the copy that you made before, as you left it."
    : `${YOURS} ${sending} ${await makeCopy(bench, run, `${whole.title} (copy)`, link)}`;
  const show = ({ project, tabs, game, report }: Bench) => {
    const first = Object.keys(link.edits).find((each) => !isSetting(each));
    tabs.show(project.folder.main ?? first ?? tabs.showing);
    game.rewind();
    report(() => words);
  };
  if (!bench.session.signal.aborted) changeRun(bench, run, show, "instead");
  return run === bench.run ? words : "";
}

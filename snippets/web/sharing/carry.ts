/** To workbench, and Add to my game: a page's edits go into the workbench's files. */

import { button, el } from "../dom";
import { snippets } from "../editor/snippet";
import { games } from "../game/game";
import { Refused } from "../python/failures";
import type { Session } from "../python/session";
import { goTo } from "../site/navigation";
import { onEachPage } from "../widget";
import { carried } from "../work/carrying";
import { workOf } from "../work/work";
import { cabinetOf, workbenchAddress } from "../workbench/address";
import { listed, type Outcome, Status } from "./status";
import "../prose/exercise";

/** A sentence on the edits that are to the site rather than to the game, if there are any. */
export function leftBehind(references: string[]): string {
  const paths = references.filter((r) => !r.startsWith("game/")).map((r) => r.split(":")[0] ?? "");
  if (!paths.length) return "";
  return `Your edit to ${listed([...new Set(paths)])} stays on this page: it is not part of the game.`;
}

export async function carry(session: Session): Promise<Outcome> {
  const work = workOf(session);
  session.edits.flush();
  await games()[0]?.nextReport();
  const changed = Object.keys(work.changes());
  const [moving, staying] = [changed.filter((r) => r.startsWith("game/")), leftBehind(changed)];
  if (!moving.length)
    return staying || "You have changed nothing here, so there is nothing to bring.";
  const broken = moving.filter((reference) => session.edits.broken.includes(reference));
  if (broken.length)
    throw new Refused(`Your edit to ${listed(broken)} does not run. Mend it first.`);

  // An attempt goes as a whole, with any of its editors that still hold their starter.
  const home = (reference: string) => work.document(reference).place.page;
  for (const page of new Set(moving.map(home))) {
    const editors = work.references.filter((reference) => home(reference) === page);
    const files = await session.ask({ command: "SpliceFiles", editors });
    const versions = Object.entries(files).flatMap(([path, { base, text }]) =>
      carried(work.store, page, path, base ?? "", text),
    );
    work.store.add(versions);
  }
  const go = () => goTo(workbenchAddress(cabinetOf(moving[0] ?? "")));
  if (staying)
    return [`The rest is on the workbench. ${staying}`, button("Open the workbench", go)];
  go();
  return "";
}

/** Once an exercise has been passed, its answer can join the reader's own game. */
onEachPage((session) => {
  if (!snippets().some(({ reference }) => reference.startsWith("game/"))) return;
  for (const exercise of document.querySelectorAll("live-exercise")) {
    const status = new Status("aside"); // its one status is the verdict
    const add = button("Add to my game", () => status.run(() => carry(session)));
    const row = el("div", { className: "sharing when-passed" }, add, status.element);
    exercise.querySelector(".outcome")?.after(row);
  }
});

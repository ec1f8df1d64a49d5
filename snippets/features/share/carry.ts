/** To workbench, and Add to my game: a page's edits go into the workbench's files. */

import { workbenchAddress } from "../../page/addresses";
import { attribute, button, data, el } from "../../page/dom";
import { snippetFor } from "../../page/editor/snippet";
import { Refused } from "../../page/failures";
import { games } from "../../page/game/game";
import { noticeOn } from "../../page/notice";
import type { Session } from "../../page/python/session";
import { WORKBENCH } from "../../page/references";
import { goTo } from "../../page/site/navigation";
import { listed, type Outcome } from "../../page/status";
import { onEachPage } from "../../page/widget";
import { carried, hasAll } from "../../page/work/carrying";
import { WorkDocument } from "../../page/work/document";
import { workOf } from "../../page/work/work";
import "../checks/exercise";

const UNCHANGED = "You have changed nothing here, so there is nothing to bring.";
const CLASHES = "It changes lines that you had changed. Choose between them on the workbench.";

function isOfTheGame(reference: string): boolean {
  return reference.startsWith("game/");
}

function filesOf(references: string[]): string {
  return listed([...new Set(references.map((reference) => reference.split(":")[0] ?? ""))]);
}

/** A sentence on the edits that are to the site rather than to the game, if there are any. */
export function leftBehind(references: string[]): string {
  const staying = references.filter((reference) => !isOfTheGame(reference));
  if (!staying.length) return "";
  return `Your edit to ${filesOf(staying)} stays on this page: it is not part of the game.`;
}

/** Names what an editor is carried with: the rest of its recipe, its exercise, or else its page. */
function parcelOf(session: Session, reference: string): string {
  const editor = snippetFor(reference);
  const { page } = workOf(session).document(reference).place;
  return editor && attribute(editor, "part") ? `${page}#${attribute(editor, "part")}` : page;
}

/** Merges each parcel that has a change among these editors, whichever button asks for it. */
async function bring(session: Session, editors: string[]) {
  const work = workOf(session);
  session.edits.flush();
  await games()[0]?.nextReport(); // by when Python has said which edits run
  const changed = editors.filter((reference) => reference in work.changes());
  const moving = changed.filter(isOfTheGame);
  const broken = moving.filter((reference) => session.edits.broken.includes(reference));
  if (broken.length)
    throw new Refused(`Your edit to ${filesOf(broken)} does not run. Mend it first.`);

  const brought = { run: "", clashes: false, whole: true, staying: leftBehind(changed) };
  for (const parcel of new Set(moving.map((reference) => parcelOf(session, reference)))) {
    // An attempt goes as a whole, with any of its editors that still hold their starter.
    const together = editors.filter((reference) => parcelOf(session, reference) === parcel);
    const spliced = await session.ask({ command: "share.SpliceFiles", editors: together });
    const files = Object.entries(spliced.files);
    work.store.add(
      files.flatMap(([path, f]) => carried(work.store, parcel, path, f.base ?? "", f.text)),
    );
    for (const [reference, { base, text }] of files) {
      const { current } = new WorkDocument(work.store, { page: WORKBENCH, reference }, base);
      if (hasAll(current.text ?? "", base ?? "", text)) continue;
      brought.whole = false;
      brought.clashes ||= current.offers.length > 0;
    }
    brought.run ||= spliced.run;
  }
  return brought;
}

/** To workbench: all of the page's edits go, and the reader with them. */
export async function carry(session: Session): Promise<Outcome> {
  const { run, staying } = await bring(session, workOf(session).references);
  if (!run) return staying || UNCHANGED;
  if (staying) return [`The rest is on the workbench. ${staying}`, openButton(run)];
  goTo(workbenchAddress(run));
  return "";
}

/** Add to my game: only these editors' edits go, and the page stays for the next ones. */
export async function addToMyGame(session: Session, editors: string[]): Promise<Outcome> {
  const { run, clashes, whole, staying } = await bring(session, editors);
  if (!run) return staying || UNCHANGED;
  const but = whole ? "" : ", but for what you have changed of it on the workbench";
  return [`${clashes ? CLASHES : `It is in your game${but}.`} ${staying}`.trim(), openButton(run)];
}

function openButton(run: string): HTMLElement {
  return button("Open the workbench", () => goTo(workbenchAddress(run)));
}

/** Once an exercise has been passed, its answer can join the reader's own game. */
onEachPage((session) => {
  const exercises = [...document.querySelectorAll<HTMLElement>("live-exercise")];
  for (const [i, exercise] of exercises.entries()) {
    if (!data(exercise, "editors").some(isOfTheGame)) continue;
    // It may build on the parts before it, which go too if they have been passed.
    const passed = () =>
      exercises.slice(0, i + 1).filter((e) => attribute(e, "state") === "passed");
    const editors = () => [...new Set(passed().flatMap((each) => data(each, "editors")))];
    const { run } = noticeOn(session);
    const add = button("Add to my game", () => run(() => addToMyGame(session, editors())));
    const row = el("div", { className: "when-passed" }, add);
    exercise.querySelector(".outcome")?.after(row);
  }
});

/** Takes a file that the reader has picked or dropped: a .py file or a recording. */

import { button } from "../../page/dom";
import { on } from "../../page/events";
import { Refused } from "../../page/failures";
import { textOf } from "../../page/files/intake";
import type { LiveGame } from "../../page/game/game";
import type { Imported } from "../../page/protocol";
import type { Session } from "../../page/python/session";
import { WORKBENCH } from "../../page/references";
import { listed, type Outcome } from "../../page/status";
import type { PageWork } from "../../page/work/page-work";
import { addWhole, workOf } from "../../page/work/work";
import { imported, notesOn, undone } from "./imported";

const MOST_BYTES = 20_000_000;

export interface Taken {
  outcome: Outcome;
  /** The references that now hold something of what was imported. */
  changed: string[];
}

/** `showing` is the editor that is open or was dropped on. */
export async function importFile(
  session: Session,
  game: LiveGame,
  file: File,
  showing: string,
): Promise<Taken> {
  const work = workOf(session);
  work.refuseIfVisiting();
  if (file.size > MOST_BYTES) {
    throw new Refused(`${file.name} is over the limit of 20 MB.`);
  }
  const { name } = file;
  const ending = /\.(\w+?)(\.txt)?$/.exec(name.toLowerCase())?.[1];
  const text = async (most?: number) =>
    textOf(name, new Uint8Array(await file.arrayBuffer()), most);
  if (ending === "py") {
    const asked = { name, text: await text(), showing, editors: work.present };
    const place = { on_the_workbench: work.page === WORKBENCH };
    const found = await session.ask({ command: "share.ImportFile", ...asked, ...place });
    return takeFiles(work, game, name, found);
  }
  if (ending === "zip")
    throw new Refused("A zip holds a whole game, so import it on the workbench.");
  if (ending !== "json")
    throw new Refused(`${name} is not a .zip, a .py file or a recording (.json).`);
  const recording = { game: game.index, text: await text(MOST_BYTES) };
  const digest = await session.ask({ command: "share.PlayRecording", ...recording });
  const same = (await game.nextReport())?.run_digest === digest;
  const otherwise =
    " It ends differently here: it was made under other rules, or a rule reads what the drawing changes.";
  return { outcome: `Playing ${name}.${same ? "" : otherwise}`, changed: [] };
}

export async function takeFiles(
  work: PageWork,
  game: LiveGame,
  name: string,
  found: Imported,
  afresh = false,
): Promise<Taken> {
  const { store } = work;
  const versions = imported(work, found, afresh);
  const changed = [...new Set(versions.map(({ reference }) => reference))];
  const texts = () => Object.fromEntries(changed.map((each) => [each, work.text(each)]));
  const before = texts();
  const notes = Object.entries(notesOn(work, found));
  const notesBefore = notes.map(([id]) => [id, store.note(id) ?? null] as const);
  const warning = await addWhole([...versions, ...notes.map((note) => store.newNote(...note))]);
  const after = texts();
  game.rewind();
  const gone = changed.filter((reference) => work.text(reference) === null);
  const reset = changed.filter((r) => !gone.includes(r) && !found.files[r]);
  const taken = changed.filter((reference) => found.files[reference]);
  const clashing = changed.filter((reference) => work.offers(reference).length);
  const words = [
    !changed.length && `${name} brings nothing new.`,
    taken.length && `Imported ${listed(taken)}.`,
    clashing.length && `It clashes with your lines in ${listed(clashing)}. Choose there.`,
    reset.length && `Put back to the original, as in the zip: ${listed(reset)}.`,
    gone.length && `Deleted, as in the zip: ${listed(gone)}.`,
    ...Object.entries(found.passed_over).map(([why, names]) => `${why}: ${listed(names)}.`),
    warning,
  ];
  const undo = button("Undo import", () => {
    work.replace(undone(before, after, texts()), "restored", {
      gesture: "done",
      replay: () => game.rewind(),
    });
    for (const note of notesBefore) store.setNote(...note);
    undo.parentElement?.focus();
    undo.parentElement?.replaceChildren("The import is undone.");
  });
  on(work, "visit", () => undo.remove(), { once: true }); // it is for their own work
  const said = words.filter(Boolean).join(" ");
  const outcome: Outcome = changed.length ? [said, undo] : said;
  return { outcome, changed: taken };
}

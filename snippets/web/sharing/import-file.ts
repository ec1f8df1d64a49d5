/** Takes a file that the reader has picked or dropped: a zip, a .py file or a recording. */

import { button, toBase64 } from "../dom";
import type { LiveGame } from "../game/game";
import type { Imported } from "../protocol";
import { Refused } from "../python/failures";
import type { Session } from "../python/session";
import { imported, renoted } from "../work/importing";
import type { PageWork } from "../work/page-work";
import { addWhole, LINK_IS_OPEN, workOf } from "../work/work";
import { listed, type Outcome } from "./status";

const MOST_BYTES = 20_000_000;

/** `showing` is the editor that is open or was dropped on. Gives the references that changed too. */
export async function importFile(
  session: Session,
  game: LiveGame,
  file: File,
  showing: string,
): Promise<{ outcome: Outcome; changed: string[] }> {
  const work = workOf(session);
  if (work.visiting) throw new Refused(LINK_IS_OPEN);
  if (file.size > MOST_BYTES) {
    throw new Refused(`${file.name} is over the limit of 20 MB. Leave \`.venv\` out of a zip.`);
  }
  const references = work.present;
  const bases = references.flatMap((r) => work.document(r).versions.map(({ base }) => base));
  const found = await session.ask({
    command: "ImportFile",
    game: game.index,
    name: file.name,
    content: await toBase64(file),
    showing,
    editors: references,
    bases: [...new Set(bases)],
  });
  if (found.digest === null) return takeFiles(work, game, file.name, found);
  const same = (await game.nextReport())?.run_digest === found.digest;
  const otherwise = " It was made under other rules: it ends differently here.";
  return { outcome: `Playing ${file.name}.${same ? "" : otherwise}`, changed: [] };
}

async function takeFiles(work: PageWork, game: LiveGame, name: string, found: Imported) {
  const versions = imported(work, found.files, found.whole, found.download);
  const changed = [...new Set(versions.map(({ reference }) => reference))];
  const before = Object.fromEntries(changed.map((reference) => [reference, work.text(reference)]));
  const folder = renoted(work, found.files, found.download);
  const warning = await addWhole([...versions, ...folder.notes]);
  game.rewind();
  const gone = changed.filter((reference) => work.text(reference) === null);
  const reset = changed.filter((r) => !gone.includes(r) && !found.files[r]);
  const taken = changed.filter((reference) => found.files[reference]);
  const words = [
    !changed.length && `${name} brings nothing new.`,
    taken.length && `Imported ${listed(taken)}.`,
    reset.length && `Put back to the original, as in the zip: ${listed(reset)}.`,
    gone.length && `Deleted, as in the zip: ${listed(gone)}.`,
    ...Object.entries(found.passed_over).map(([why, names]) => `${why}: ${listed(names)}.`),
    warning,
  ];
  const undo = button("Undo import", () => {
    work.replace(before, "restored", { gesture: "done", replay: () => game.rewind() });
    folder.undo();
    undo.parentElement?.focus();
    undo.parentElement?.replaceChildren("The import is undone.");
  });
  work.addEventListener("visit", () => undo.remove(), { once: true }); // it is for their own work
  const said = words.filter(Boolean).join(" ");
  const outcome: Outcome = changed.length ? [said, undo] : said;
  return { outcome, changed: taken };
}

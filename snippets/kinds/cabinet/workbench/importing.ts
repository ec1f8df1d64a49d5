/** Import, for the game's own files: a zip of them, one of them, or a recording. */

import { importFile, type Taken, takeFiles } from "../../../features/share/import-file";
import { importedBefore } from "../../../features/share/imported";
import type { Packed } from "../../../features/share/packed";
import type { Bench } from "../../../features/workbench/bench";
import { changeRun, UPRIVER } from "../../../features/workbench/runs";
import { button, data } from "../../../page/dom";
import { Refused } from "../../../page/failures";
import { isZip, only } from "../../../page/files/drop";
import { openingOf } from "../../../page/files/intake";
import type { Outcome } from "../../../page/status";
import { gameIn, holdsGame } from "./zips";

const USES_OURS = /^[ \t]*(import|from) +game\.(sim|view|engine|desktop|arcade|cabinets)\b/m;

export async function claim(bench: Bench, files: File[]) {
  const [first] = files;
  const cabinet = first && files.length === 1 && (await cabinetRecorded(bench, first));
  if (cabinet) return () => intoGame(bench, first, cabinet);
  const sources = await Promise.all(files.map((file) => openingOf(file, "py")));
  const zipped = first && isZip(first) && (await holdsGame(first, bench.released));
  const ours = zipped || sources.some((text) => isOursEdited(text, bench.released));
  return ours ? () => intoGame(bench, only(files)) : undefined;
}

/** Takes a download for the web as it would a zip of just the files that were changed. */
export async function receive(bench: Bench, packed: Packed, name: string): Promise<Outcome> {
  const { game, origins } = packed;
  if (game.name !== bench.run) {
    changeRun(bench, game.name, (next) => next.report(() => receive(next, packed, name)));
    return "";
  }
  if (!Object.keys(game.files).length) return `${name} is this game with no edits.`;
  const texts = { ...game.files, ...origins };
  return shown(bench, await importZip(bench, name, { texts, others: [] }));
}

export function addToGame(bench: Bench, files: File[]): Promise<Outcome> {
  if (/^(image|audio)\//.test(files[0]?.type ?? "")) {
    throw new Refused("Pictures and sounds are for pygame programs. First choose one under Run.");
  }
  return intoGame(bench, only(files));
}

/** The game's files suit any cabinet, and a recording only its own. */
async function intoGame(bench: Bench, file: File, cabinet?: string): Promise<Outcome> {
  const { session, game, tabs, project } = bench;
  const suits = cabinet ? cabinet === project.folder.linkedRun : project.root === "game/";
  const run = suits ? bench.run : (cabinet ?? UPRIVER);
  if (run !== bench.run) {
    changeRun(bench, run, (next) => next.report(() => intoGame(next, file)));
    return "";
  }
  const taken = isZip(file)
    ? importZip(bench, file.name, await gameIn(file))
    : importFile(session, game, file, tabs.showing);
  return shown(bench, await taken);
}

function shown({ tabs }: Bench, { outcome, changed }: Taken): Outcome {
  if (changed[0] && !changed.includes(tabs.showing)) tabs.show(changed[0]);
  return outcome;
}

type Zipped = Awaited<ReturnType<typeof gameIn>>;

async function importZip(bench: Bench, name: string, zip: Zipped, afresh = false): Promise<Taken> {
  const { session, game, project } = bench;
  project.work.refuseIfVisiting();
  const found = await session.ask({ command: "kinds.cabinet.ImportZip", ...zip });
  if (afresh || !importedBefore(project.work, found)) {
    return takeFiles(project.work, game, name, found, afresh);
  }
  const again = async () => (await importZip(bench, name, zip, true)).outcome;
  const outcome: Outcome = [
    `You have imported ${name} before, so it brings nothing new.`,
    button("Bring its edits again", () => bench.report(again)),
  ];
  return { outcome, changed: [] };
}

/** Goes by its imports, or by its docstring: some of the game's own files use pygame. */
function isOursEdited(text: string, ours: Bench["released"]): boolean {
  const heading = /^""".+/.exec(text.trimStart())?.[0];
  return (
    USES_OURS.test(text) || Object.values(ours).some((own) => heading && own.startsWith(heading))
  );
}

/** Names the cabinet that can play it, if it is a recording. */
async function cabinetRecorded({ element }: Bench, file: File): Promise<string | undefined> {
  const text = await openingOf(file, "json");
  const cabinet = text.includes('"upriver-recording"') && /"cabinet": *"(\w+)"/.exec(text)?.[1];
  return data(element, "games").cabinet?.find(({ name }) => name === cabinet)?.name;
}

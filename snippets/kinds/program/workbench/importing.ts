/** Import, for a program: a whole new one, or more files for the one that is open. */

import type { Packed } from "../../../features/share/packed";
import type { Bench } from "../../../features/workbench/bench";
import { changeRun } from "../../../features/workbench/runs";
import { ask, field } from "../../../page/dialog";
import { el } from "../../../page/dom";
import { Refused } from "../../../page/failures";
import { isZip } from "../../../page/files/drop";
import { filesIn, openingOf } from "../../../page/files/intake";
import { listed, type Outcome } from "../../../page/status";
import { ProgramFolder } from "../folder";
import { mainsOf } from "../main-file";
import { FOLDER, MAIN } from "../names";
import { type Brought, read, readSent, remarksOn } from "../reading";
import { addFiles } from "../transfer";
import { createProgram, isKept } from "./programs";

const USES_PYGAME = /^[ \t]*(import|from) .*\bpygame\b/m;
/** It may have no import. Once it is run, it is told that it is Pygame Zero. */
const PYGAME_ZERO = /^import pgzrun|^def draw\(\):.*\bscreen\.(draw|clear|fill|blit)/ms;
const OPENS_A_WINDOW = /\bset_mode *\(/;

export async function claim(bench: Bench, files: File[]) {
  const zip = files[0] && isZip(files[0]) ? files[0] : undefined;
  const paths = zip ? [...(await filesIn(zip)).keys()] : [];
  const sources = await Promise.all(files.map((file) => openingOf(file, "py")));
  const sign = bench.project.folder instanceof ProgramFolder ? OPENS_A_WINDOW : USES_PYGAME;
  const isWhole = (text: string) => (USES_PYGAME.test(text) ? sign : PYGAME_ZERO).test(text);
  const zipped = paths.some((path) => path.endsWith(".py"));
  if (!(zipped || sources.some(isWhole))) return;
  return async () => asProgram(bench, await read(files), zipped ? zip?.name : undefined);
}

export function receive(bench: Bench, { game, media }: Packed, name: string) {
  if (game.name !== "program") return undefined;
  const { [MAIN]: main = "", ...files } = game.files;
  const brought = readSent(files, media);
  const start = Object.hasOwn(brought.texts, main) ? main : mainsOf(brought.texts)[0];
  if (!start) throw new Refused(`${name} is damaged: it holds no code.`);
  return create(bench, brought, start, name, game.title);
}

export async function intoProgram(bench: Bench, files: File[]): Promise<Outcome> {
  const { project, game, tabs } = bench;
  if (!(isKept(bench.run) || project.work.visiting)) {
    throw new Refused("This is not one of your programs. First choose one under Run.");
  }
  const program = project.folder as ProgramFolder;
  const { paths, outcome } = await addFiles(program, files, (task) => bench.report(task));
  game.rewind();
  if (paths[0]) tabs.show(FOLDER + paths[0]);
  return outcome;
}

async function asProgram(bench: Bench, brought: Brought, zip?: string): Promise<Outcome> {
  const mains = mainsOf(brought.texts);
  if (mains.length < 2) return create(bench, brought, mains[0] ?? "", zip);
  const choice = el("select", {}, ...mains.map((path) => new Option(path, path)));
  const why = el("p", {}, "Several of these files could be the game. The likeliest is first.");
  const chosen = () => bench.report(() => create(bench, brought, choice.value, zip));
  ask(
    bench.element,
    ["Which file starts it?", "Import"],
    [why, field("Main file", choice)],
    () => chosen,
  );
  return "";
}

/** Without a title, it is named after its zip, or else after its main file. */
async function create(bench: Bench, brought: Brought, main: string, zip?: string, title = "") {
  const { texts, media } = brought;
  const name = title || (zip ?? main).replace(/\.\w+$/, "");
  const { run, warning } = await createProgram(name, main, texts, media);
  const several = Object.keys(texts).filter((path) => path.endsWith(".py")).length > 1;
  const choose = several
    ? " To start from another file, open it and press Make main, under File actions."
    : "";
  const words = `Imported ${listed([zip ?? main])} as a new program, which runs ${listed([main])}.`;
  changeRun(bench, run, (next) =>
    next.report(() => `${words}${choose} ${remarksOn(brought)} ${warning}`),
  );
  return "";
}

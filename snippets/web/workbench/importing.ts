/** Import: works out what the reader has brought, and takes it to where it can run. */

import { mainOf } from "../program/main-file";
import { type Brought, isZip, listing, read, remarksOn } from "../program/reading";
import { addFiles } from "../program/transfer";
import { Refused } from "../python/failures";
import { only } from "../sharing/drop";
import { importFile } from "../sharing/import-file";
import { listed, type Outcome } from "../sharing/status";
import { FOLDER } from "../work/references";
import type { Bench } from "./bench";
import { createProgram } from "./programs";
import { CABINETS, changeRun, isListed, UPRIVER } from "./runs";

const USES_PYGAME = /^[ \t]*(import|from) .*\bpygame\b/m;
const USES_OURS = /^[ \t]*(import|from) +game\.(sim|view|engine|desktop|arcade|cabinets)\b/m;
const OPENS_A_WINDOW = /\bset_mode *\(/;
const IN_GAME = /^(?:.*\/)?(game\/(?:\w+\/)*(?!__)[^/]+\.py)$/;
const MANIFEST = "upriver-project.json";
const LOOKED_AT_BYTES = 200_000;

/** `ours` are the game's own files, by path. */
export async function bringIn(bench: Bench, files: File[], ours: Record<string, string>) {
  const { program } = bench.project;
  const [first] = files;
  if (!first) return "";
  const cabinet = files.length === 1 && (await cabinetRecorded(first));
  if (cabinet) return intoGame(bench, first, cabinet);
  const sources = await Promise.all(files.filter(isModule).map(opening));
  const paths = isZip(first) ? [...(await listing(first)).keys()] : [];
  const inGame = paths.flatMap((path) => IN_GAME.exec(path)?.[1] ?? []);
  const mostlyOurs = inGame.filter((path) => path in ours).length > inGame.length / 2;
  if (
    mostlyOurs ||
    paths.some((path) => path.endsWith(MANIFEST)) ||
    sources.some((text) => isOursEdited(text, ours))
  ) {
    return intoGame(bench, only(files));
  }
  if (paths.some((path) => path.endsWith(".py"))) {
    // A pygame project may well have a package named `game`.
    const brought = await read(files);
    const isProgram =
      !inGame.length || Object.values(brought.texts).some((t) => USES_PYGAME.test(t));
    return isProgram ? asProgram(bench, brought, first.name) : intoGame(bench, only(files));
  }
  if (sources.some((text) => (program ? OPENS_A_WINDOW : USES_PYGAME).test(text))) {
    return asProgram(bench, await read(files));
  }
  if (program) return intoProgram(bench, files);
  if (/^(image|audio)\//.test(first.type)) {
    throw new Refused("Pictures and sounds are for pygame programs. First choose one under Run.");
  }
  return intoGame(bench, only(files));
}

export async function intoProgram(bench: Bench, files: File[]): Promise<Outcome> {
  const { project, game, tabs } = bench;
  if (!project.program) return "";
  if (!(isListed(bench.run) || project.work.visiting)) {
    throw new Refused("This is not one of your programs. First choose one under Run.");
  }
  const { paths, words } = await addFiles(project.program, files);
  game.rewind();
  if (paths[0]) tabs.show(FOLDER + paths[0]);
  return words;
}

/** The game's files suit any cabinet, and a recording only its own. */
async function intoGame(bench: Bench, file: File, cabinet?: string): Promise<Outcome> {
  const { session, game, tabs, project } = bench;
  const run = cabinet ?? (project.program ? UPRIVER : bench.run);
  if (run !== bench.run) {
    changeRun(bench, run, (next) => next.report(() => intoGame(next, file)));
    return "";
  }
  const { outcome, changed } = await importFile(session, game, file, tabs.showing);
  if (changed[0] && !changed.includes(tabs.showing)) tabs.show(changed[0]);
  return outcome;
}

/** It is named after its zip, or else after its main file. */
async function asProgram(bench: Bench, brought: Brought, zip?: string): Promise<Outcome> {
  const { texts, media } = brought;
  const main = mainOf(texts) ?? "";
  const name = (zip ?? main).replace(/\.\w+$/, "");
  const { run, warning } = await createProgram(name, main, texts, media);
  const several = Object.keys(texts).filter((path) => path.endsWith(".py")).length > 1;
  const choose = several ? " To start from another file, open it and press Make main." : "";
  const words = `Imported ${listed([zip ?? main])} as a new program, which runs ${listed([main])}.`;
  changeRun(bench, run, (next) =>
    next.report(() => `${words}${choose} ${remarksOn(brought)} ${warning}`),
  );
  return "";
}

function isModule({ name }: File): boolean {
  return /\.py(\.txt)?$/i.test(name);
}

function opening(file: File): Promise<string> {
  return file.slice(0, LOOKED_AT_BYTES).text();
}

/** By its imports, or by its docstring: some of the game's own files use pygame. */
function isOursEdited(text: string, ours: Record<string, string>): boolean {
  const heading = /^""".+/.exec(text.trimStart())?.[0];
  return (
    USES_OURS.test(text) || Object.values(ours).some((own) => heading && own.startsWith(heading))
  );
}

/** The cabinet that can play it, if it is a recording. */
async function cabinetRecorded(file: File): Promise<string | undefined> {
  const text = /\.json(\.txt)?$/i.test(file.name) ? await opening(file) : "";
  const cabinet = text.includes('"upriver-recording"') && /"cabinet": *"(\w+)"/.exec(text)?.[1];
  return cabinet && CABINETS.has(cabinet) ? cabinet : undefined;
}

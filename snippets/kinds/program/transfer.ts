/** Brings files into a program, and takes it away. */

import { button, download } from "../../page/dom";
import { isZip } from "../../page/files/drop";
import { zipOf } from "../../page/files/intake";
import { listed, type Outcome } from "../../page/status";
import { addWhole } from "../../page/work/work";
import type { ProgramFolder } from "./folder";
import { checkRoom } from "./limits";
import { AS_BROUGHT, FOLDER } from "./names";
import { read, remarksOn } from "./reading";

type Report = (task: () => Promise<Outcome>) => void;

/** All or none. Whatever is replaced is kept: a text in its history, and any other as deleted. */
export async function addFiles(program: ProgramFolder, files: File[], report: Report) {
  const { work } = program;
  work.refuseIfVisiting();
  const brought = await read(files);
  const [oldTexts, oldMedia] = [program.texts, program.listedMedia];
  const sizes = new Map([...Object.entries(oldTexts), ...oldMedia].map(sized));
  const known = [...sizes.keys()];
  const place = (name: string) =>
    files.some(isZip) ? name : pathMeant(name, known, program.mainPath);
  const [texts, others] = [new Map<string, string | null>(), new Map<string, string | null>()];
  const paths: string[] = [];
  for (const [name, contents] of Object.entries({ ...brought.texts, ...brought.media })) {
    if (name.startsWith(AS_BROUGHT)) continue;
    const [path, isText] = [place(name), name in brought.texts];
    const original = brought.media[AS_BROUGHT + name] ?? null;
    if (isText || path in oldTexts) texts.set(path, isText ? contents : null);
    if (!isText || oldMedia.has(path)) others.set(path, isText ? null : contents);
    if (original || path in oldTexts) others.set(AS_BROUGHT + path, original);
    sizes.set(...sized([path, contents]));
    paths.push(path);
  }
  checkRoom(sizes);
  const replaced = paths.filter((path) => Object.hasOwn(oldTexts, path) || oldMedia.has(path));
  const { warning, undo } = await change(program, texts, others);
  const added = paths.length ? `Added ${listed(paths)}.` : "There was nothing to add.";
  const words = `${added} ${remarksOn(brought)} ${warning}`;
  if (!replaced.length) return { paths, outcome: words };
  const undone = async () => `All is as it was before you added ${listed(paths)}. ${await undo()}`;
  const outcome: Outcome = [
    `${words} That replaced your ${listed(replaced)}.`,
    button("Undo", () => report(undone)),
  ];
  return { paths, outcome };
}

type Contents = Map<string, string | null>;

/** Gives some files new contents, or with null takes them away. */
async function change({ work, media }: ProgramFolder, texts: Contents, others: Contents) {
  const write = (texts: Contents, others: Contents) =>
    addWhole([
      ...[...texts].flatMap(([path, text]) => work.document(FOLDER + path).set(text, "imported")),
      ...media.notes(others),
    ]);
  const held = media.files;
  const oldTexts = new Map([...texts.keys()].map((path) => [path, work.text(FOLDER + path)]));
  const oldOthers = new Map([...others.keys()].map((path) => [path, held.get(path) ?? null]));
  return { warning: await write(texts, others), undo: () => write(oldTexts, oldOthers) };
}

/** Base64 is a third longer than what it holds, and beside media a text counts for little. */
function sized([path, contents]: [string, string]): [string, number] {
  return [path, 0.75 * contents.length];
}

/** A file has the place of its only namesake. A copy such as `river (1).py` is the main file. */
function pathMeant(name: string, known: string[], main: string): string {
  if (known.includes(name)) return name;
  const [namesake, another] = known.filter((path) => path.endsWith(`/${name}`));
  if (namesake && !another) return namesake;
  // As in `river (1).py`, `river - Kopie.py` or `Copy of river.py`, but not `river-banks.py`.
  const words = name
    .toLowerCase()
    .slice(0, -".py".length)
    .split(/[\s()]+|-(?=\d)/);
  const stem = main.replace(/^.*\/|\.py$/g, "").toLowerCase();
  return name.endsWith(".py") && words.includes(stem) ? main : name;
}

/** One module as it is, and anything more as a zip. */
export async function downloadFiles(program: ProgramFolder) {
  const [{ mainPath: main, name }, contents] = [program, await program.onDisk(program.texts)];
  const run = `\`python ${main}\` plays it, wherever pygame-ce is installed.`;
  const [only, ...more] = Object.values(contents);
  if (only !== undefined && !more.length) download(main, only);
  else download(`${name}.zip`, await zipOf(contents));
  return more.length ? `Unzip it. In that folder, ${run}` : run;
}

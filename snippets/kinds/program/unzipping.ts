/** Picks a project's files out of its zip. One that the code cannot be using refuses nothing. */

import { filesIn, HIDDEN, type Zipped } from "../../page/files/intake";
import { checkRoom, MOST_BYTES, MOST_FILES } from "./limits";
import { NO_USE } from "./names";

/** Gives each file by its path in the project, or only its path if there is no room for it. */
export async function projectIn(zip: File): Promise<[string, Zipped | undefined][]> {
  const all = [...(await filesIn(zip, "with hidden files"))];
  const wrapping = wrappingOf(all.map(([path]) => path).filter((path) => !HIDDEN.test(path)));
  const inside = all
    .filter(([path]) => path.startsWith(wrapping))
    .map(([path, file]) => [path.slice(wrapping.length), file] as const);
  const code = await codeIn(inside.filter(([path]) => isModule(path)));
  // A hidden file may hold a secret, so it is taken only if the code spells out the hidden part.
  const files = inside.filter(([path]) => {
    const hidden = HIDDEN.exec(path)?.[2];
    return !hidden || isSpeltIn(code, hidden);
  });
  const words = new Set(wordsOf(code));
  const used = files.filter(([path, { size }]) => isModule(path) || mayBeUsed(path, size, words));
  const kept = sizesOf(used);
  checkRoom(kept);
  let total = used.reduce((sum, [, { size }]) => sum + size, 0);
  const others = files.filter(([path]) => !kept.has(path));
  for (const [path, { size }] of others.sort((a, b) => a[1].size - b[1].size)) {
    total += size;
    if (kept.size < MOST_FILES && total <= MOST_BYTES) kept.set(path, size);
  }
  files.sort(([a], [b]) => (a < b ? -1 : 1));
  return files.map(([path, file]) => [path, kept.has(path) ? file : undefined]);
}

type Files = (readonly [string, Zipped])[];

function isModule(path: string): boolean {
  return path.endsWith(".py") && !HIDDEN.test(path);
}

function sizesOf(files: Files): Map<string, number> {
  return new Map(files.map(([path, { size }]) => [path, size]));
}

async function codeIn(modules: Files): Promise<string> {
  checkRoom(sizesOf(modules));
  const contents = await Promise.all(modules.map(([, { read }]) => read()));
  return contents.map((bytes) => new TextDecoder().decode(bytes)).join("\n");
}

/** Does the code have this name in quotes, by itself or as part of a path? */
export function isSpeltIn(code: string, part: string): boolean {
  return [...`"'/\\`].some((mark) => [..."\"'/"].some((end) => code.includes(mark + part + end)));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** The code has its name, or that of a folder which it is in, or for a loose file its ending. */
function mayBeUsed(path: string, size: number, words: Set<string>): boolean {
  const isSaid = (part: string) => wordsOf(part).every((word) => words.has(word));
  const folders = path.split("/");
  const name = folders.pop() ?? "";
  if (NO_USE.test(name) || size > MOST_BYTES) return isSaid(name);
  return isSaid(name) || (folders.length ? folders : [name.replace(/^.*\./, "")]).some(isSaid);
}

/** The folders round a project. A package is part of it, and so is a folder of only pictures. */
export function wrappingOf(paths: string[]): string {
  const outer = /^[^/]+\//.exec(paths.find((path) => path.endsWith(".py")) ?? "")?.[0];
  if (!outer || paths.includes(`${outer}__init__.py`)) return "";
  if (!paths.every((path) => path.startsWith(outer))) return "";
  return outer + wrappingOf(paths.map((path) => path.slice(outer.length)));
}

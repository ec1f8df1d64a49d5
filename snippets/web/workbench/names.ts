/** What a reader may call a new file. */

import { FOLDER, PROGRAM_FILE } from "../work/references";

const KEYWORDS =
  "False None True and as assert async await break class continue def del elif else except " +
  "finally for from global if import in is lambda nonlocal not or pass raise return try while " +
  "with yield";

/** The reference that was meant: under `root`, with forward slashes, and with an ending. */
export function referenceMeant(typed: string, root: string, ending = ".py"): string {
  const path = typed
    .trim()
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "");
  const whole = root !== FOLDER && path.startsWith(root) ? path : root + path;
  return /\.[^/]*$/.test(whole) ? whole : whole + ending;
}

/** Why there can be no file at that reference, or "" if there can. */
export function faultIn(reference: string, existing: string[]): string {
  if (existing.includes(reference)) return "There is already a file with that name.";
  const isModule = reference.endsWith(".py");
  if (!isModule && !reference.startsWith(FOLDER)) {
    return "The game holds only Python files, which end in .py.";
  }
  const fault = isModule ? faultInModule(reference) : faultInData(reference);
  const covers = (a: string, b: string) => b.startsWith(`${a.replace(/\.py$/, "")}/`);
  const rival = existing.find(
    (other) =>
      other.toLowerCase() === reference.toLowerCase() ||
      covers(reference, other) ||
      covers(other, reference),
  );
  const name = rival?.replace(FOLDER, "");
  return fault || (rival ? `That name would be mistaken for ${name}. Choose another.` : "");
}

function faultInData(reference: string): string {
  const plain = PROGRAM_FILE.test(reference) && !/\/\.|[<>"|?*]/.test(reference);
  return plain
    ? ""
    : 'A name cannot be empty, start with a dot, or have any of : < > " | ? * in it.';
}

function faultInModule(path: string): string {
  const stem = path.slice(0, -".py".length);
  for (const name of stem.split("/")) {
    const [odd] = /\W/u.exec(name) ?? [];
    if (!name) return "A name is missing before a / or before the .py.";
    if (odd) return `Python cannot import a name with “${odd}” in it. Use a to z, digits and _.`;
    if (/^\d/.test(name)) return `Python cannot import “${name}”, which starts with a digit.`;
    if (KEYWORDS.split(" ").includes(name)) return `“${name}” is one of Python's own words.`;
  }
  return path.startsWith(FOLDER) && !PROGRAM_FILE.test(path) ? "That name is too long." : "";
}

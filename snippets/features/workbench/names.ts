/** What a reader may call a new file. */

import type { Naming } from "../../page/work/folder";

const KEYWORDS =
  "False None True and as assert async await break class continue def del elif else except " +
  "finally for from global if import in is lambda nonlocal not or pass raise return try while " +
  "with yield";

/** The reference that was meant: under `root`, with forward slashes, and with an ending. */
export function referenceMeant(typed: string, { root, hidden }: Naming, ending = ".py"): string {
  const path = typed
    .trim()
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "")
    .replace(/(\.\w+)\1$/, "$1") // The box has an ending in it before they type theirs.
    .replace(/(\.(png|jpe?g|gif|wav|ogg|mp3|txt|json|csv))\.py$/i, "$1");
  const whole = !hidden && path.startsWith(root) ? path : root + path;
  return /\.[^/]*$/.test(whole) ? whole : whole + ending;
}

/** Why there can be no file at that reference, or "" if there can. */
export function faultIn(reference: string, existing: string[], naming: Naming): string {
  if (existing.includes(reference)) return "There is already a file with that name.";
  const isModule = reference.endsWith(".py");
  if (!isModule && !naming.pattern.test(`${naming.root}data.txt`)) {
    return "The game holds only Python files, which end in .py.";
  }
  const fault = (isModule ? faultInModule : faultInData)(reference, naming);
  const covers = (a: string, b: string) => b.startsWith(`${a.replace(/\.py$/, "")}/`);
  const rival = existing.find(
    (other) =>
      other.toLowerCase() === reference.toLowerCase() ||
      covers(reference, other) ||
      covers(other, reference),
  );
  const name = rival?.slice(naming.hidden.length);
  return fault || (rival ? `That name would be mistaken for ${name}. Choose another.` : "");
}

function faultInData(reference: string, { pattern }: Naming): string {
  const plain = pattern.test(reference) && !/\/\.|[<>"|?*]/.test(reference);
  return plain
    ? ""
    : 'A name cannot be empty, start with a dot, or have any of : < > " | ? * in it.';
}

function faultInModule(path: string, { pattern }: Naming): string {
  const stem = path.slice(0, -".py".length);
  for (const name of stem.split("/")) {
    const [odd] = /\W/u.exec(name) ?? [];
    if (!name) return "A name is missing before a / or before the .py.";
    if (odd) return `Python cannot import a name with “${odd}” in it. Use a to z, digits and _.`;
    if (/^\d/.test(name)) return `Python cannot import “${name}”, which starts with a digit.`;
    if (KEYWORDS.split(" ").includes(name)) return `“${name}” is one of Python's own words.`;
  }
  return pattern.test(path) ? "" : "That name is too long.";
}

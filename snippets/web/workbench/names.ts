/** What a reader may call a new file. */

const KEYWORDS =
  "False None True and as assert async await break class continue def del elif else except " +
  "finally for from global if import in is lambda nonlocal not or pass raise return try while " +
  "with yield";

/** The path that was meant: in `game/`, with forward slashes, and ending in `.py`. */
export function pathMeant(typed: string): string {
  const path = typed
    .trim()
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "");
  const inGame = path.startsWith("game/") ? path : `game/${path}`;
  return /\.[^/]*$/.test(inGame) ? inGame : `${inGame}.py`;
}

/** Why Python could not import a file at that path, or "" if it could. */
export function faultIn(path: string, existing: string[]): string {
  if (!path.endsWith(".py")) return "The workbench holds only Python files, which end in .py.";
  const stem = path.slice(0, -".py".length);
  for (const name of stem.split("/")) {
    const [odd] = /\W/u.exec(name) ?? [];
    if (!name) return "A name is missing before a / or before the .py.";
    if (odd) return `Python cannot import a name with “${odd}” in it. Use a to z, digits and _.`;
    if (/^\d/.test(name)) return `Python cannot import “${name}”, which starts with a digit.`;
    if (KEYWORDS.split(" ").includes(name)) return `“${name}” is one of Python's own words.`;
  }
  const rival = existing.find(
    (other) =>
      other !== path &&
      (other.toLowerCase() === path.toLowerCase() ||
        other.startsWith(`${stem}/`) ||
        path.startsWith(`${other.slice(0, -".py".length)}/`)),
  );
  return rival ? `That name would be mistaken for ${rival}. Choose another.` : "";
}

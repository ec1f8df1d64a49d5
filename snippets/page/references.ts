/** What a reference tells by itself. snippets/source.py says how one is written. */

/** The page that the game's files are stored under. */
export const WORKBENCH = "workbench/";

export function isPython(reference: string): boolean {
  return /\.py(:|$)/.test(reference);
}

/** Such a file holds a setting of its game. It goes wherever the code does, and is never shown. */
export function isSetting(reference: string): boolean {
  return /\/\.[^/]*$/.test(reference);
}

/** Gives the folder that holds a file or a folder, with its last slash. */
export function folderOf(path: string): string {
  return path.replace(/[^/]*\/?$/, "");
}

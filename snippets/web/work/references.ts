/** What the reference of a whole file looks like, in the game and in a pygame program. */

export const GAME_FILE = /^game(\/[A-Za-z_]\w*)+\.py$/;

export const FOLDER = "program/";
export const PROGRAM_FILE = /^program(\/(?!\.\.?(\/|$))[^/\\:\p{Cc}]{1,120}){1,12}$/u;
/** Holds the path of the file to run. As an edit, it goes wherever the program's code does. */
export const MAIN = `${FOLDER}.main`;

export function isData(reference: string): boolean {
  return reference.startsWith(FOLDER) && !reference.endsWith(".py");
}

/** Source is kept without its last line break. A program's data is kept exactly. */
export function endingOf(reference: string): string {
  return isData(reference) ? "" : "\n";
}

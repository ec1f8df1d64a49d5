/** What the references of a program's files look like. */

import type { Naming } from "../../page/work/folder";

export const FOLDER = "program/";
/** Holds the path of the file to run. As an edit, it goes wherever the program's code does. */
export const MAIN = `${FOLDER}.main`;
export const FONT_FILE = /\.(ttf|otf|ttc|woff)$/i;
/** Among the media, a text's path under this holds its bytes as they came, unless they were plain. */
export const AS_BROUGHT = ".as-brought/";
/** These go no further than a download for the desktop, unless the code names them. */
export const NO_USE =
  /\.(exe|dll|so|dylib|pyd|pyc|pkg|zip|7z|rar|psd|xcf|pdf|docx?|mp4|mov|webm)$/i;
export const MEDIUM = /\.(png|jpe?g|gif|bmp|webp|wav|ogg|oga|opus|mp3|flac|m4a)$/i;
export const NAMING: Naming = {
  root: FOLDER,
  hidden: FOLDER,
  pattern: /^program(\/(?!\.\.?(\/|$))[^/\\:\p{Cc}]{1,120}){1,12}$/u,
};
/** The run for a program that a link holds. */
export const SHARED = "shared";

export function byReference(byPath: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(byPath).map(([path, text]) => [FOLDER + path, text]));
}

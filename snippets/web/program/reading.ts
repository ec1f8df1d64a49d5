/** Reads a pygame project as people keep one: loose files, or a zip with folders and litter. */

import { unzipSync } from "fflate";
import { toBase64 } from "../dom";
import { Refused } from "../python/failures";
import { listed } from "../sharing/status";
import { FOLDER, PROGRAM_FILE } from "../work/references";
import { decoded } from "./decode";
import { FONT_FILE } from "./media";

export const MOST_BYTES = 10_000_000;
export const MOST_FILES = 500;
export const TOO_BIG = `A program may have ${MOST_FILES} files, which come to 10 MB at most.`;
const MOST_ZIP_BYTES = 100_000_000; // with the `.venv` that so many hold
const MOST_CHARACTERS = 200_000;
const LITTER =
  /(^|\/)(__MACOSX|__pycache__|site-packages|node_modules|Thumbs\.db|desktop\.ini|\.[^./][^/]*)(\/|$)|\/$/i;
const MEDIUM = /\.(png|jpe?g|gif|bmp|webp|wav|ogg|oga|opus|mp3|flac|m4a)$/i;
const NO_USE = /\.(exe|dll|so|dylib|pyd|pyc|pkg|zip|7z|rar|psd|xcf|pdf|docx?|mp4|mov|webm)$/i;

type Bytes = Uint8Array<ArrayBuffer>;

/** All by path. A module has no last line break, as in the store, and media are in Base64. */
export interface Brought {
  texts: Record<string, string>;
  media: Record<string, string>;
  passedOver: string[];
}

export function isZip({ name }: File): boolean {
  return /\.zip$/i.test(name);
}

/** A loose file that cannot be taken refuses them all. One in a zip is only passed over. */
export async function read(files: File[]): Promise<Brought> {
  const brought: Brought = { texts: {}, media: {}, passedOver: [] };
  for (const file of files) {
    if (isZip(file)) {
      for (const [path, bytes] of await unzipped(file)) {
        const fault = bytes ? await take(brought, path, bytes) : "unread";
        if (fault && path.endsWith(".py")) throw new Refused(fault);
        if (fault) brought.passedOver.push(path);
      }
    } else {
      if (file.size > MOST_BYTES) throw new Refused(TOO_BIG);
      const name = file.name.replace(/\.py(\.txt)?$/i, ".py");
      const fault = await take(brought, name, new Uint8Array(await file.arrayBuffer()));
      if (fault) throw new Refused(fault);
    }
  }
  return brought;
}

/** Gives why it cannot be taken, or "". */
async function take({ texts, media }: Brought, path: string, bytes: Bytes): Promise<string> {
  if (path.startsWith(".") || !PROGRAM_FILE.test(FOLDER + path)) {
    return `A file here cannot be named ${path.slice(0, 80)}. Rename it.`;
  }
  const text = MEDIUM.test(path) || FONT_FILE.test(path) ? undefined : textIn(bytes);
  if (text !== undefined) {
    if (text.length > MOST_CHARACTERS) return `${path} is over 200,000 characters.`;
    texts[path] = path.endsWith(".py") ? text.replace(/\n$/, "") : text;
    return "";
  }
  if (/\.(py|txt|json|csv)$/i.test(path)) {
    return `${path} is not UTF-8 text. Save it with the encoding UTF-8.`;
  }
  try {
    if (!FONT_FILE.test(path)) await decoded(path, bytes);
  } catch (error) {
    return (error as Error).message;
  }
  media[path] = await toBase64(new Blob([bytes]));
  return "";
}

/** In UTF-8, or in the encoding that a module names at its top. */
function textIn(bytes: Bytes): string | undefined {
  const opening = new TextDecoder("latin1").decode(bytes.subarray(0, 200));
  const named = /^(?:.*\r?\n)?[ \t]*#.*coding[:=] *([-\w.]+)/.exec(opening)?.[1] ?? "";
  for (const encoding of ["utf-8", named.replace(/^latin[-_]/i, "latin")]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      return text.includes("\0") ? undefined : text.replace(/\r\n?/g, "\n");
    } catch {
      // It is not in that one.
    }
  }
}

/** The size of each file in a zip, by path, but for litter. Nothing is unpacked. */
export async function listing(zip: File): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  await unpacked(zip, (path, size) => {
    sizes.set(path, size);
    return false;
  });
  const marks = [...sizes.keys()].filter((path) => path.endsWith("/pyvenv.cfg"));
  const environments = marks.map((path) => path.slice(0, -"pyvenv.cfg".length));
  const litter = (path: string) =>
    LITTER.test(path) || environments.some((e) => path.startsWith(e));
  return new Map([...sizes].filter(([path]) => !litter(path)));
}

/** Each file by its path in the project, with its contents if those could be of any use. */
async function unzipped(zip: File): Promise<[string, Bytes | undefined][]> {
  const sizes = await listing(zip);
  const wanted = new Map([...sizes].filter(([path]) => !NO_USE.test(path)));
  const total = [...wanted.values()].reduce((a, b) => a + b, 0);
  if (wanted.size > MOST_FILES || total > MOST_BYTES) {
    const largest = [...wanted].sort((a, b) => b[1] - a[1]).map(([path]) => path);
    throw new Refused(`${TOO_BIG} This zip's largest are ${listed(largest.slice(0, 3))}.`);
  }
  const contents = await unpacked(zip, (path) => wanted.has(path));
  const wrapping = wrappingOf([...sizes.keys()]);
  return [...sizes.keys()].map((path) => [path.slice(wrapping.length), contents.get(path)]);
}

async function unpacked(zip: File, wanted: (path: string, size: number) => boolean) {
  if (zip.size > MOST_ZIP_BYTES) {
    throw new Refused(`${zip.name} is over the limit of 100 MB. Leave \`.venv\` out of a zip.`);
  }
  const bytes = new Uint8Array(await zip.arrayBuffer());
  try {
    const files = unzipSync(bytes, {
      filter: (file) => wanted(pathOf(file.name), file.originalSize),
    });
    return new Map(Object.entries(files).map(([name, each]) => [pathOf(name), each as Bytes]));
  } catch {
    throw new Refused("This zip is damaged, or was cut off, or has a password.");
  }
}

/** Windows may write backslashes. A Mac writes UTF-8 without saying so, with its accents apart. */
function pathOf(name: string): string {
  const bytes = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
  const meant = /^[ -\xff]*$/.test(name) ? new TextDecoder().decode(bytes) : name;
  return (meant.includes("\ufffd") ? name : meant)
    .normalize()
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "");
}

/** The folders round a project. A package is part of it, and so is a folder of only pictures. */
function wrappingOf(paths: string[]): string {
  const outer = /^[^/]+\//.exec(paths.find((path) => path.endsWith(".py")) ?? "")?.[0];
  if (!outer || paths.includes(`${outer}__init__.py`)) return "";
  if (!paths.every((path) => path.startsWith(outer))) return "";
  return outer + wrappingOf(paths.map((path) => path.slice(outer.length)));
}

/** What the reader should know of what was read. */
export function remarksOn({ media, passedOver }: Brought): string {
  const fonts = Object.keys(media).filter((path) => FONT_FILE.test(path));
  return [
    passedOver.length && `Passed over, as too big or unreadable here: ${listed(passedOver)}.`,
    fonts.length && `In the page, pygame's own font stands in for ${listed(fonts)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

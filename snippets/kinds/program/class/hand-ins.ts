/** Finds each pupil's game in the files and the text that a teacher brings. */

import { unpacked } from "../../../features/backup/saved-work";
import { sentGameIn } from "../../../features/workbench/sent-game";
import { toBase64 } from "../../../page/dom";
import { Refused } from "../../../page/failures";
import { isZip } from "../../../page/files/drop";
import { type Bytes, filesIn, MOST_CHARACTERS, textIn } from "../../../page/files/intake";
import { folderOf } from "../../../page/references";
import { inUnits } from "../../../page/status";
import { Media } from "../../../page/work/media";
import { NOWHERE, Store } from "../../../page/work/store";
import { COURSE, courseTexts } from "../folder";
import { MOST_BYTES } from "../limits";
import { importedIn, mainsOf } from "../main-file";
import { byReference, MAIN } from "../names";
import { isSpeltIn, projectIn, wrappingOf } from "../unzipping";

type Texts = Record<string, string>;
/** Texts by reference and Base64 by path, or a link's fragment, or why there is neither. */
export type Work = { edits: Texts; media: Texts; author?: string } | string | Error;
/** `source` tells it from another of that name. */
export type HandIn = { name: string; source: string; work: Work };

const LINK = /(?:#|%23)(?=(?:share|play)(?:=|%3D))/i;
/** The end of a link that mail has wrapped, or a line with no words. */
const NO_NAME = /[\w-]{30}|^[\w-]*\d[\w-]*$|^\P{L}*$/u;
const TIME = { day: "numeric", month: "short", hour: "numeric", minute: "numeric" } as const;
const PACKED = /\.zip$|upriver-work.*\.json$/i;
const PAPERWORK = /(^|\/)(readme|licen[cs]e|how-to-play|requirements)[^/]*$/i;
const MANIFEST = "upriver-project.json";
const NO_GAME = "This is not a Python file, and holds none.";

/** Finds the links in a text. Each runs on to the next, since what follows its end is ignored. */
export function linksIn(text: string, first = 1): HandIn[] {
  const pieces = `${text}\n`.split(LINK);
  const wordsOf = (line: string) =>
    line.slice(0, 60).replace(/^[\s>*•-]+|[\s:,<(–—-]*(https?(:.*)?)?$/g, "");
  return pieces.slice(1).map((work, i) => {
    const lines = `${pieces[i]}`.split(/\s*\n/).slice(i ? 1 : 0);
    const [before, above = ""] = lines.map(wordsOf).reverse();
    const after = wordsOf(/^\S*[ \t](.*)[\r\n]/.exec(work)?.[1] ?? "");
    const beside = before || (NO_NAME.test(after) ? "" : after);
    const place = beside ? `, beside “${beside}”` : NO_NAME.test(above) ? "" : `, under “${above}”`;
    return { name: beside || `Link ${first + i}`, source: `Link ${first + i}${place}`, work };
  });
}

export async function handInsIn(file: File, within = ""): Promise<HandIn[]> {
  const time = new Date(file.lastModified).toLocaleString("en-GB", TIME);
  const one = { name: file.name, source: within || `${inUnits(file.size)}, ${time}` };
  try {
    const paths = isZip(file) ? [...(await filesIn(file)).keys()] : undefined;
    const isOnePage = paths?.some((path) => path.endsWith("index.html")) ?? true;
    const sent = isOnePage && (await sentGameIn(file));
    if (sent) return [{ ...one, work: { edits: sent.game.files, media: sent.media } }];
    if (isZip(file)) return await inZip(file, one, !within);
    const isSaved = /^\s*\{.*"upriver-work"/s.test(await file.slice(0, 200).text());
    return [{ ...one, work: await (isSaved ? inSavedWork(file) : inModule(file)) }];
  } catch (error) {
    const unread = new Refused("This could not be read. If it is a folder, zip it.");
    return [{ ...one, work: error instanceof Refused ? error : unread }];
  }
}

/** Notepad's old default is a Windows code page, which nothing in the file names. */
function codeIn(bytes: Bytes): string {
  return textIn(bytes) ?? new TextDecoder("latin1").decode(bytes).replace(/\r\n?/g, "\n");
}

async function inModule(file: File): Promise<Work> {
  const text = codeIn(new Uint8Array(await file.slice(0, 4 * MOST_CHARACTERS).arrayBuffer()));
  const isBlank = !(text.trim() || /\.py$/i.test(file.name));
  if (isBlank || /^%PDF|^\{\\rtf|\0/.test(text)) throw new Refused(NO_GAME);
  const [link, another] = /\bimport\b/.test(text) ? [] : linksIn(text);
  if (another) throw new Refused("This holds several links. Paste its text in the box instead.");
  if (link) return link.work;
  if (text.length > MOST_CHARACTERS) throw new Refused("This is far too long to be a game's code.");
  return { edits: byReference({ [COURSE.main]: text }), media: {} };
}

async function inSavedWork(file: File): Promise<Work> {
  const { entries } = await unpacked(file);
  const store = new Store({ ...NOWHERE, load: async () => entries });
  await store.loaded;
  const media = Object.fromEntries(new Media(store, COURSE.home).files);
  return { edits: byReference(courseTexts(store)), media };
}

/** It may be a whole class's, so each game is a hand-in, and so is each file that is part of none. */
async function inZip(zip: File, one: Omit<HandIn, "work">, outermost: boolean): Promise<HandIn[]> {
  const [files, source] = [await filesIn(zip), `In ${zip.name}`];
  const wrapping = wrappingOf([...files.keys()]);
  const paths = [...files.keys()].map((path) => path.slice(wrapping.length));
  const cabinets = paths.filter((path) => path.endsWith(MANIFEST)).map(folderOf);
  const isLoose = (path: string) => !cabinets.some((cabinet) => path.startsWith(cabinet));
  const [texts, media]: [Texts, Texts] = [{}, {}];
  for (const [path, file] of await projectIn(zip)) {
    if (!file || !isLoose(path) || PACKED.test(path)) continue;
    if (path.endsWith(".py")) texts[path] = codeIn(await file.read());
    else media[path] = toBase64(await file.read());
  }
  const edits = byReference(texts);
  const rivers = Object.keys(texts).filter((path) => `/${path}`.endsWith(`/${COURSE.main}`));
  const mains = [...new Set([...rivers, ...mainsOf(texts)])].sort();
  const found: HandIn[] = [
    ...mains.map((name) => ({ name, source, work: { edits: { ...edits, [MAIN]: name }, media } })),
    ...cabinets.map((name) => ({ name, source, work: { edits: {}, media: {} } })),
  ];
  for (const name of strays(paths.filter(isLoose), mains, Object.values(texts).join("\n"))) {
    const file = files.get(wrapping + name);
    if (!(file && (outermost || name.endsWith(".html")))) continue;
    const bytes = file.size > MOST_BYTES ? undefined : await file.read();
    if (bytes) found.push(...(await handInsIn(new File([bytes], name), source)));
    else found.push({ name, source, work: new Refused("This is too large. Bring it by itself.") });
  }
  const [first, second] = found;
  if (!first) throw new Refused(NO_GAME);
  return second ? found : [{ ...first, ...one, source: `${wrapping}${first.name}, ${one.source}` }];
}

/** A file is part of a game if code names it, or if it shares a folder with that game alone. */
function strays(paths: string[], mains: string[], code: string): string[] {
  const imported = importedIn(code);
  const games = [...mains, ...paths.filter((path) => PACKED.test(path))];
  const within = (folder: string) => games.filter((game) => game.startsWith(folder));
  const isPart = (path: string) => {
    let folder = folderOf(path);
    while (folder && !within(folder).length) folder = folderOf(folder);
    const [game = "", rival] = within(folder);
    if (!rival && mains.includes(game) && (folder || !game.includes("/"))) return true;
    const [top = ""] = path.slice(folder.length).split("/");
    return imported.has(top.replace(/\.py$/, "")) || isSpeltIn(code, top);
  };
  return paths.filter((path) =>
    games.includes(path) ? PACKED.test(path) : !(PAPERWORK.test(path) || isPart(path)),
  );
}

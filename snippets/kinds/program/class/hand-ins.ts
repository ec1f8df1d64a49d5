/** Finds each pupil's game in the files and the text that a teacher brings. */

import { unpacked } from "../../../features/backup/saved-work";
import { sentGameIn } from "../../../features/workbench/sent-game";
import { toBase64 } from "../../../page/dom";
import { Refused } from "../../../page/failures";
import { isZip } from "../../../page/files/drop";
import { type Bytes, filesIn, MOST_CHARACTERS, textIn } from "../../../page/files/intake";
import { inUnits } from "../../../page/status";
import { Media } from "../../../page/work/media";
import { NOWHERE, Store } from "../../../page/work/store";
import { currentOf } from "../../../page/work/versions";
import { COURSE } from "../folder";
import { MOST_BYTES } from "../limits";
import { mainsOf } from "../main-file";
import { FOLDER, MAIN } from "../names";
import { projectIn } from "../unzipping";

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
const NO_GAME = "This is not a Python file, and holds none.";

/** Each takes all the text up to the next, since a link's reader passes over what follows its end. */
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
    const sent = await sentGameIn(file);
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
  if (/^%PDF|^\{\\rtf|\0/.test(text)) throw new Refused(NO_GAME);
  if (text.length > MOST_CHARACTERS) throw new Refused("This is far too long to be a game's code.");
  return { edits: { [FOLDER + COURSE.main]: text }, media: {} };
}

async function inSavedWork(file: File): Promise<Work> {
  const { entries } = await unpacked(file);
  const store = new Store({ ...NOWHERE, load: async () => entries });
  await store.loaded;
  const texts = store.referencesOn(COURSE.home).flatMap((reference) => {
    const { text } = currentOf(store.versions(COURSE.home, reference), null);
    return text === null ? [] : [[reference, text]];
  });
  const media = Object.fromEntries(new Media(store, COURSE.home).files);
  return { edits: Object.fromEntries(texts), media };
}

/** It may be a whole class's, so each game is a hand-in, and so is each zip or saved work in it. */
async function inZip(zip: File, one: Omit<HandIn, "work">, outermost: boolean): Promise<HandIn[]> {
  const [files, source] = [await filesIn(zip), `In ${zip.name}`];
  const isCabinet = [...files.keys()].some((path) => path.endsWith("upriver-project.json"));
  if (isCabinet) return [{ ...one, work: { edits: {}, media: {} } }];
  const [texts, media]: [Texts, Texts] = [{}, {}];
  for (const [path, file] of await projectIn(zip)) {
    if (file && path.endsWith(".py")) texts[path] = codeIn(await file.read());
    else if (file && !PACKED.test(path)) media[path] = toBase64(await file.read());
  }
  const edits = Object.fromEntries(Object.entries(texts).map(([p, text]) => [FOLDER + p, text]));
  const rivers = Object.keys(texts).filter((path) => `/${path}`.endsWith(`/${COURSE.main}`));
  const found: HandIn[] = [...new Set([...rivers, ...mainsOf(texts)])].sort().map((name) => {
    return { name, source, work: { edits: { ...edits, [MAIN]: name }, media } };
  });
  for (const [path, { size, read }] of outermost ? files : []) {
    if (!PACKED.test(path) || size > MOST_BYTES) continue;
    found.push(...(await handInsIn(new File([await read()], path), source)));
  }
  if (!found[0]) throw new Refused(NO_GAME);
  const inside = [...files.keys()].find((path) => path.endsWith(`${found[0]?.name}`));
  return found[1] ? found : [{ ...found[0], ...one, source: `${inside}, ${one.source}` }];
}

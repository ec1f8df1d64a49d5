/**
 * Three-way merging, statement by statement. A wrong merge is worse than a clash, so:
 *
 * - No statement comes out that neither side wrote, but for comments and the items of a list.
 * - Two additions at one place are both kept, unless they set the very same thing.
 * - If both sides parse, so does the result.
 * - A function with a clash in its code is one side's, whole, and no name in use is taken away.
 */

import { aligned, type Row, type Three } from "./merging/align";
import { mergedCode } from "./merging/lists";
import * as meaning from "./merging/meaning";
import { marginOf, outline, type Piece, plainLines, textOf } from "./merging/outline";
import {
  across,
  agreed,
  type Clash,
  clashesIn,
  gapBefore,
  joined,
  mapped,
  mergedComment,
  type Part,
} from "./merging/parts";

export interface Merged {
  /** Both sides' changes. Where they clash, it has ours. */
  text: string;
  /** For each clash, the same text with theirs in that one place. */
  alternatives: string[];
}

/** What becomes of one row of a block. */
interface Settled {
  row: Row;
  gap: string;
  parts: Part[];
}

/** What a file holds is worked out afresh on each key, and mostly from the same merges. */
const recent = new Map<string, Merged>();
const MOST_RECENT = 100;

export function merge(ours: string, base: string, theirs: string): Merged {
  const plain = agreed({ ours, base, theirs });
  if (plain !== undefined) return { text: plain, alternatives: [] };
  const key = `${ours.length} ${base.length} ${ours}${base}${theirs}`;
  if (recent.size > MOST_RECENT) recent.clear();
  const merged = recent.get(key) ?? mergedAfresh({ ours, base, theirs });
  recent.set(key, merged);
  return merged;
}

function mergedAfresh(texts: Three<string>): Merged {
  const parts = mergedText(mapped(texts, (text) => text.trimEnd()));
  if (!parts) return { text: texts.ours, alternatives: [texts.theirs] };
  const endings = mapped(texts, (text) => text.slice(text.trimEnd().length));
  const whole = (swapped?: (clash: Clash) => boolean) =>
    joined(parts, swapped).slice(1) + (agreed(endings) ?? endings.ours);
  const swapping = (one: Clash) => whole((each) => each === one || !!(each.tied && one.tied));
  return { text: whole(), alternatives: [...new Set(clashesIn(parts).map(swapping))] };
}

/** Each part of a block starts with its line break, and so does the first of these. */
function mergedText(texts: Three<string>): Part[] | undefined {
  const { ours, base, theirs } = mapped(texts, outline);
  if (!(ours && theirs)) return partsOf(settledRows(mapped(texts, plainLines), () => undefined));
  if (!base) return;
  const three = { ours, base, theirs };
  const settled = settledRows(three, mergedStatement);
  tie(settled);
  keepWhatIsNeeded(settled, three);
  const parts = partsOf(settled);
  const areStrangers = base.every((piece) => !piece.code || meaning.isDocstring(piece));
  return lineUp(three) && !(areStrangers && clashInCode(parts)) ? parts : undefined;
}

function settledRows(three: Three<Piece[]>, blend: (row: Row) => Part[] | undefined): Settled[] {
  let isFirst = true;
  return aligned(three).map((row) => {
    const [text, gap] = [agreed(across(row, textOf)), gapBefore(row, isFirst, three)];
    if (text === "") return { row, gap, parts: [] };
    const merged = text ? [text] : blend(row);
    const parts = merged ? [gap, ...merged] : [clashOf(row, gap)];
    isFirst &&= !joined(parts);
    return { row, gap, parts };
  });
}

function partsOf(settled: Settled[]): Part[] {
  return settled.flatMap(({ parts }) => parts);
}

function clashOf(row: Row, gap: string): Clash {
  const prose = Object.values(row).every((piece) => !piece.code || meaning.isDocstring(piece));
  return { ...across(row, (piece) => gap + textOf(piece)), prose };
}

function clashInCode(parts: Part[]): boolean {
  return clashesIn(parts).some(({ prose }) => !prose);
}

function lineUp(blocks: Three<Piece[]>): boolean {
  return new Set(Object.values(blocks).flatMap((block) => marginOf(block) ?? [])).size < 2;
}

/** A statement that both sides have changed or added, or nothing if it is one clash. */
function mergedStatement(row: Row): Part[] | undefined {
  const { ours, base, theirs } = row;
  if (!(ours?.code && theirs?.code) || meaning.isDocstring(ours)) return;
  const code = mergedCode(across(row, (piece) => piece.code));
  const areImports =
    meaning.isImport(ours) && meaning.subjectOf(ours) === meaning.subjectOf(theirs);
  if (!code) return areImports ? [textOf(theirs), "\n", textOf(ours)] : undefined;
  const head = [...code, mergedComment(row)];
  if (Object.values(row).every(({ body, clauses }) => !body.length && !clauses.length)) return head;
  if (!base) return;
  const three = { ours, base, theirs };
  const [body, clauses] = [mergedBody(three), mergedClauses(three)];
  if (!(body && clauses)) return;
  const parts = [...head, ...body, ...clauses];
  if (/^\s*class\b/m.test(ours.code)) return parts;
  const sides = { ours: [ours], theirs: [theirs] };
  const needsMore = meaning.isDefinition(ours) && namesLost(parts, sides).length > 0;
  return clashInCode(parts) || needsMore ? undefined : parts;
}

function mergedBody(statements: Three<Piece>): Part[] | undefined {
  const bodies = mapped(statements, ({ body }) => body);
  if (Object.values(bodies).some((body) => marginOf(body) === undefined) || !lineUp(bodies)) return;
  const settled = settledRows(bodies, mergedStatement);
  const standsFirm = ({ row, parts }: Settled) =>
    (row.ours ?? row.theirs)?.code && joined(parts) && joined(parts, () => true);
  return settled.some(standsFirm) && !setsInVain(settled, bodies) ? partsOf(settled) : undefined;
}

/** Has one side added a line that sets what the other has done away with? */
function setsInVain(settled: Settled[], bodies: Three<Piece[]>): boolean {
  const names = mapped(bodies, (body) => body.flatMap(meaning.namesSet));
  const setsDropped = (piece: Piece | undefined, kept: string[]) =>
    piece && meaning.namesSet(piece).some((n) => names.base.includes(n) && !kept.includes(n));
  return settled.some(
    ({ row }) =>
      !row.base && (setsDropped(row.ours, names.theirs) || setsDropped(row.theirs, names.ours)),
  );
}

/** Clauses merge while they are only added to, and only after the same keyword. */
function mergedClauses(statements: Three<Piece>): Part[] | undefined {
  const clauses = mapped(statements, (statement) => statement.clauses);
  if (!Object.values(clauses).some(({ length }) => length)) return [];
  const keywords = Object.values(statements).map(({ code }) => /\w+/.exec(code)?.[0]);
  const settled = settledRows(clauses, mergedStatement);
  const isIntact = settled.every(({ row }) => !row.base?.code || (row.ours && row.theirs));
  const endings = settled.map(({ row }) => Object.values(row).some(meaning.isEnding));
  const endsLast = endings.every((ends, i) => ends || !endings[i - 1]);
  return new Set(keywords).size === 1 && isIntact && endsLast ? partsOf(settled) : undefined;
}

/** The names that the result uses and nothing sets, though neither side lacked them. */
function namesLost(parts: Part[], { ours, theirs }: Omit<Three<Piece[]>, "base">): string[] {
  const lacked = new Set([...meaning.namesNeeded(ours), ...meaning.namesNeeded(theirs)]);
  return [...meaning.namesNeeded(outline(joined(parts)) ?? [])].filter((name) => !lacked.has(name));
}

/**
 * A class or a signature that the sides have differently goes together with the code that uses it.
 * If any of that code clashes, all of it is one clash.
 */
function tie(settled: Settled[]): void {
  const differing = settled.filter(({ row }) => {
    const { ours, theirs } = across(row, textOf);
    return ours !== theirs;
  });
  for (const { row } of differing) {
    const { ours, theirs } = row;
    if (!(ours && theirs) || ours.code === theirs.code) continue;
    if (![ours, theirs].some(meaning.isDefinition)) continue;
    const uses = (piece: Piece) => meaning.namesIn(textOf(piece)).includes(meaning.subjectOf(ours));
    const users = differing.filter((each) => Object.values(each.row).some(uses));
    if (!clashInCode(partsOf(users))) continue;
    for (const user of users) user.parts = [{ ...clashOf(user.row, user.gap), tied: true }];
  }
}

/** Puts back each statement that one side has dropped, if the other's code needs it. */
function keepWhatIsNeeded(settled: Settled[], three: Three<Piece[]>): void {
  const lost = namesLost(partsOf(settled), three);
  const sets = (piece?: Piece) => piece && meaning.namesSet(piece).some((n) => lost.includes(n));
  for (const each of lost.length ? settled : []) {
    const needed = [each.row.ours, each.row.theirs].find(sets);
    if (!needed || joined(each.parts).includes(textOf(needed))) continue;
    each.parts.unshift(each.gap, textOf(needed));
    keepWhatIsNeeded(settled, three);
    return;
  }
}

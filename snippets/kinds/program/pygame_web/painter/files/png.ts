/** Reads a PNG, and keeps the colour under its clear pixels, which a canvas would lose. */

import { buf as crcOf } from "crc-32";
import { unzlibSync } from "fflate";
import { bitsAt, colour, keyed, lettersAt, NO_KEY, type PictureFile, viewOf } from "./file";

type Chunks = Map<string, Uint8Array[]>;

const [GREY, RGB, PALETTE, GREY_ALPHA, RGB_ALPHA] = [0, 2, 3, 4, 6];
const CHANNELS = { [GREY]: 1, [RGB]: 3, [PALETTE]: 1, [GREY_ALPHA]: 2, [RGB_ALPHA]: 4 };
const LAST_FILTER = 4;
/** Each pass over a picture: where it starts, and its steps across and down. */
const PLAIN = [[0, 0, 1, 1]];
// biome-ignore format: one row of passes
const INTERLACED = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/**
 * fast-png would do, but for interlaced pictures of few colours, and notes that are damaged.
 * To be `exact`, a palette keeps its alphas, since a key may move one of its colours.
 */
export function png(bytes: Uint8Array, exact?: "exact"): Required<PictureFile> {
  const chunks = chunksOf(bytes);
  const [[header] = [], packed] = [chunks.get("IHDR"), chunks.get("IDAT")];
  const [depth = 0, kind = 0, , , interlaced] = header?.subarray(8) ?? [];
  const channels = CHANNELS[kind];
  if (!(header && packed && channels)) throw new Error("it has no pixels");
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)];
  if (kind === PALETTE && !chunks.has("PLTE")) throw new Error("it has no palette");
  const { seeThrough, key, pixelAt } = colouring(kind, depth, chunks, Boolean(exact));

  /** With nowhere to put them, it only sees that all the rows are there. */
  function unpack(into?: Uint32Array): void {
    const [rows, bits] = [unzlibSync(joined(packed ?? [])), depth * (channels ?? 0)];
    let at = 0;
    for (const [left = 0, top = 0, across = 1, down = 1] of interlaced ? INTERLACED : PLAIN) {
      const count = Math.ceil((width - left) / across);
      let above: Uint8Array = new Uint8Array(Math.ceil((count * bits) / 8));
      for (let y = top; y < height && count > 0; y += down) {
        const [filter = 0, row] = [rows[at], rows.subarray(at + 1, at + 1 + above.length)];
        if (filter > LAST_FILTER || row.length < above.length) throw new Error("a bad row");
        if (into) unfilter(filter, row, above, Math.ceil(bits / 8));
        for (let x = 0; into && x < count; x++)
          into[y * width + left + x * across] = pixelAt(row, x);
        [above, at] = [row, at + 1 + row.length];
      }
    }
  }
  return { width, height, seeThrough, key, unpack, check: unpack };
}

/** Gives those that matter, by name. As in pygame, what follows the pixels need not be there. */
function chunksOf(bytes: Uint8Array): Chunks {
  const [chunks, view] = [new Map<string, Uint8Array[]>(), viewOf(bytes)];
  for (let at = 8; at + 8 <= bytes.length; at += 12 + view.getUint32(at)) {
    const [name, end] = [lettersAt(bytes, at + 4), at + 8 + view.getUint32(at)];
    if (chunks.has("IDAT") && name !== "IDAT") break;
    if (!["IHDR", "PLTE", "tRNS", "IDAT"].includes(name)) continue;
    if (crcOf(bytes.subarray(at + 4, end)) !== view.getInt32(end)) throw new Error("a bad sum");
    chunks.set(name, chunks.get(name) ?? []);
    chunks.get(name)?.push(bytes.subarray(at + 8, end));
  }
  return chunks;
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Each byte was saved as its difference from a guess, which is made from its neighbours. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  for (let i = 0; filter && i < row.length; i++) {
    const [left, up] = [i < step ? 0 : (row[i - step] ?? 0), above[i] ?? 0];
    let guess = filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
    if (filter === 4) {
      const corner = i < step ? 0 : (above[i - step] ?? 0);
      const [offLeft, offUp] = [Math.abs(up - corner), Math.abs(left - corner)];
      const offCorner = Math.abs(left + up - 2 * corner);
      guess = offLeft <= offUp && offLeft <= offCorner ? left : offUp <= offCorner ? up : corner;
    }
    row[i] = (row[i] ?? 0) + guess;
  }
}

interface Colouring extends Pick<PictureFile, "seeThrough" | "key"> {
  pixelAt(row: Uint8Array, x: number): number;
}

/** Of sixteen bits, the first eight are used. One clear colour makes a key, unless it is a grey. */
function colouring(kind: number, depth: number, chunks: Chunks, exact: boolean): Colouring {
  const [[clear] = [], [colours = new Uint8Array()] = []] = [
    chunks.get("tRNS"),
    chunks.get("PLTE"),
  ];
  const [size, step] = [depth / 8, (depth / 8) * (CHANNELS[kind] ?? 0)];
  if (kind === PALETTE) return ofPalette(depth, colours, exact, clear);
  if (kind === GREY) {
    const hole = clear && viewOf(clear).getUint16(0);
    const pixelAt = (row: Uint8Array, x: number) => {
      const level = depth > 8 ? viewOf(row).getUint16(2 * x) : bitsAt(row, x, depth);
      const grey = depth > 8 ? level >> 8 : (255 * level) / (2 ** depth - 1);
      return colour(grey, grey, grey, level === hole ? 0 : 255);
    };
    return { seeThrough: Boolean(clear), key: NO_KEY, pixelAt };
  }
  const [green, blue] = kind === GREY_ALPHA ? [0, 0] : [size, 2 * size];
  const pixelAt = (row: Uint8Array, x: number) => {
    const at = x * step;
    const alpha = kind === RGB ? 255 : row[at + step - size];
    return colour(row[at], row[at + green], row[at + blue], alpha);
  };
  const key = kind === RGB && clear ? colour(clear[1], clear[3], clear[5], 0) : NO_KEY;
  return { seeThrough: kind !== RGB, key, pixelAt };
}

function ofPalette(depth: number, colours: Uint8Array, exact: boolean, clear?: Uint8Array) {
  const alphas = clear && 3 * clear.length <= colours.length ? [...clear] : [];
  const holes = alphas.filter((alpha) => alpha < 255);
  const seeThrough = exact || holes.length > 1 || holes.some((alpha) => alpha > 0);
  const palette = Uint32Array.from({ length: 256 }, (_, i) =>
    colour(colours[3 * i], colours[3 * i + 1], colours[3 * i + 2], seeThrough ? alphas[i] : 255),
  );
  const key = holes.length && !seeThrough ? keyed(palette, alphas.indexOf(0)) : NO_KEY;
  return {
    seeThrough,
    key,
    pixelAt: (row: Uint8Array, x: number) => palette[bitsAt(row, x, depth)] ?? 0,
  };
}

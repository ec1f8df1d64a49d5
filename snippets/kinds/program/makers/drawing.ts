/** A small picture's pixels, read from a PNG and written to one with none of them changed. */

import { buf as crcOf } from "crc-32";
import { zlibSync } from "fflate";
import { NO_KEY } from "../pygame_web/painter/files/file";
import { png } from "../pygame_web/painter/files/png";
import type { Pixels } from "../pygame_web/painter/pixels";

export const LONGEST_SIDE = 64;
export type Point = [x: number, y: number];

export interface Drawing extends Pixels {
  /** The colour that its file has for clear, in place of alphas. `convert()` keeps only that. */
  key: number;
}

export const isClear = (pixel = 0) => pixel >>> 24 === 0;
export const solid = (pixel: number) => (pixel | 0xff000000) >>> 0;

/** None if it is too large, or is no PNG. */
export function drawingIn(bytes: Uint8Array): Drawing | undefined {
  try {
    const { width, height, unpack, check, key } = png(bytes, "exact");
    if (Math.max(width, height) > LONGEST_SIDE) return;
    const pixels = new Uint32Array(width * height);
    check();
    unpack(pixels);
    const data = pixels.map((pixel) => (key !== NO_KEY && pixel === solid(key) ? key : pixel));
    return { width, height, data, key: png(bytes).key };
  } catch {
    return undefined;
  }
}

export function pngOf({ width, height, data, key }: Drawing): Uint8Array {
  const fits = (pixel: number) => pixel === key || (pixel === solid(pixel) && pixel !== solid(key));
  const keyed = key !== NO_KEY && data.every(fits);
  const levelsOf = (pixel: number) => (keyed ? [0, 8, 16] : [0, 8, 16, 24]).map((n) => pixel >>> n);
  const rows = [...data].flatMap((pixel, i) => [...(i % width ? [] : [0]), ...levelsOf(pixel)]);
  const keyLevels = levelsOf(key).flatMap((level) => [0, level]);
  return Uint8Array.from([
    ...[137, 80, 78, 71, 13, 10, 26, 10],
    ...chunk("IHDR", [...fourBytes(width), ...fourBytes(height), 8, keyed ? 2 : 6, 0, 0, 0]),
    ...(keyed ? chunk("tRNS", keyLevels) : []),
    ...chunk("IDAT", [...zlibSync(Uint8Array.from(rows), { level: 9 })]),
    ...chunk("IEND", []),
  ]);
}

function chunk(name: string, content: number[]): number[] {
  const named = Uint8Array.from([...new TextEncoder().encode(name), ...content]);
  return [...fourBytes(content.length), ...named, ...fourBytes(crcOf(named))];
}

function fourBytes(number: number): number[] {
  return [24, 16, 8, 0].map((shift) => number >>> shift);
}

/** Gives what the eraser leaves. */
export function clearIn({ key }: Drawing): number {
  return key === NO_KEY ? 0 : key;
}

/** Its top left corner stays where it is. */
export function resized(old: Drawing, width: number, height: number): Drawing {
  const data = new Uint32Array(width * height).fill(clearIn(old));
  for (let y = 0; y < Math.min(height, old.height); y++) {
    data.set(old.data.subarray(y * old.width).subarray(0, Math.min(width, old.width)), y * width);
  }
  return { ...old, width, height, data };
}

/** Paints every pixel on the way, so that a fast stroke has no gaps. It may go over the edge. */
export function line(drawing: Drawing, [x0, y0]: Point, [x1, y1]: Point, colour: number): void {
  const { width, height, data } = drawing;
  const steps = Math.max(1, Math.abs(x1 - x0), Math.abs(y1 - y0));
  for (let step = 0; step <= steps; step++) {
    const x = Math.round(x0 + ((x1 - x0) * step) / steps);
    const y = Math.round(y0 + ((y1 - y0) * step) / steps);
    const isInside = x >= 0 && x < width && y >= 0 && y < height;
    if (isInside && !looksLike(data[y * width + x], colour)) data[y * width + x] = colour;
  }
}

export function fill({ width, data }: Drawing, [x, y]: Point, colour: number): void {
  const [old, places] = [data[y * width + x], new Set([y * width + x])];
  for (const at of places) {
    if (at < 0 || at >= data.length || !looksLike(data[at], old)) continue;
    data[at] = colour;
    places.add(at - width).add(at + width);
    if (at % width) places.add(at - 1);
    if ((at + 1) % width) places.add(at + 1);
  }
}

function looksLike(one: number | undefined, other: number | undefined): boolean {
  return one === other || (isClear(one) && isClear(other));
}

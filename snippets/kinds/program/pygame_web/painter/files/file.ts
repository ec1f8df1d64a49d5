/** What is known of a picture file before its pixels are unpacked. */

import { SOLID } from "../blends";

export const NO_KEY = -1;

export interface PictureFile {
  width: number;
  height: number;
  /** Has it an alpha for each pixel? If not, it may have a colour key. */
  seeThrough: boolean;
  key: number;
  /** Throws if its pixels are damaged in a way that pygame refuses. */
  check?(): void;
  unpack(into: Uint32Array): void;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function lettersAt(bytes: Uint8Array, at: number, count = 4): string {
  return String.fromCharCode(...bytes.subarray(at, at + count));
}

export function colour(red = 0, green = 0, blue = 0, alpha = 255): number {
  return (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}

/** Reads one of a row of numbers, each of at most eight bits. */
export function bitsAt(row: Uint8Array, place: number, depth: number): number {
  const bit = place * depth;
  return ((row[bit >> 3] ?? 0) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** Makes one place in a palette the key. Any other with its colour is moved by one level. */
export function keyed(palette: Uint32Array, place: number): number {
  const key = palette[place] ?? SOLID;
  for (const [i, each] of palette.entries()) if (each === key && i !== place) palette[i] = key ^ 1;
  return key & ~SOLID;
}

/** Paints a picture file. ../../loading.py says which format it has, and where its bytes are. */

import { Call, Format } from "../../../../../page/protocol";
import type { Brush } from "../pixels";
import { bmp, ico } from "./bmp";
import { jpeg, webp } from "./compiled";
import type { PictureFile } from "./file";
import { gif } from "./gif";
import { png } from "./png";

const READERS: Record<Format, (bytes: Uint8Array) => PictureFile> = {
  [Format.PNG]: png,
  [Format.JPEG]: jpeg,
  [Format.GIF]: gif,
  [Format.BMP]: bmp,
  [Format.ICO]: ico,
  [Format.WEBP]: webp,
};

function fileIn(given: Int32Array): PictureFile {
  const [format, isPlace, length] = given;
  const bytes = new Uint8Array(given.buffer, given.byteOffset + 12, length);
  return READERS[format as Format](isPlace ? fileAt(new TextDecoder().decode(bytes)) : bytes);
}

/** Gives the width, height, alpha and key of a call's file, or nothing if it cannot be read. */
export function describeFile(call: Uint8Array, mostPixels: number): number[] {
  try {
    const file = fileIn(new Int32Array(call.buffer, call.byteOffset + 8, call.length / 4 - 2));
    if (file.width * file.height <= mostPixels) file.check?.();
    return [file.width, file.height, Number(file.seeThrough), file.key];
  } catch {
    return [];
  }
}

export const FILE_CALLS = {
  [Call.FILE]({ data }, given) {
    try {
      fileIn(given).unpack(data);
    } catch {
      // The damage lay too deep for `describeFile` to see, and the picture stays blank.
    }
  },
} satisfies Partial<Record<Call, Brush>>;

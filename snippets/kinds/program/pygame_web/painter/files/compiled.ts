/** Reads JPEG and WebP with the libraries that pygame uses, which come as WebAssembly. */

import { lettersAt, NO_KEY, type PictureFile, viewOf } from "./file";

type Library = Record<string, (...given: number[]) => number> & { memory: WebAssembly.Memory };

const [TO_RGBA, LAST_RGB_SPACE] = [7, 2];
const libraries = new Map<string, WebAssembly.Module>();

export function addDecoder(format: string, code: Uint8Array<ArrayBuffer>): void {
  libraries.set(format, new WebAssembly.Module(code));
}

/** Each use has a memory of its own, which goes with it. `facts` is room for a few numbers. */
function opened(format: string, bytes: Uint8Array) {
  const fail = () => {
    throw new Error("the decoder gave up");
  };
  const system = new Proxy(
    {},
    { get: (_, name) => (/setjmp|sizes/.test(`${name as string}`) ? () => 0 : fail) },
  );
  const imports = { env: system, wasi_snapshot_preview1: system };
  const library = new WebAssembly.Instance(libraries.get(format) ?? fail(), imports)
    .exports as Library;
  const call = (name: string, ...given: number[]) => (library[name] ?? fail)(...given);
  const numbersAt = (at: number, count: number) =>
    new Uint32Array(library.memory.buffer, at, count);
  const [file, facts] = [call("malloc", bytes.length), call("malloc", 16)];
  new Uint8Array(library.memory.buffer).set(bytes, file);
  return { call, numbersAt, file, facts };
}

export function jpeg(bytes: Uint8Array): PictureFile {
  const { call, numbersAt, file, facts } = opened("jpeg", bytes);
  const source = [call("tjInitDecompress"), file, bytes.length];
  call("tjDecompressHeader3", ...source, facts, facts + 4, facts + 8, facts + 12);
  const [width = 0, height = 0, , space = 0] = numbersAt(facts, 4);
  if (space > LAST_RGB_SPACE) throw new Error("its colours are for printing");

  /** As in pygame, a file that is cut off gives as much as it has. */
  function unpack(into: Uint32Array): void {
    const pixels = call("malloc", 4 * into.length);
    call("tjDecompress2", ...source, pixels, width, 4 * width, height, TO_RGBA, 0);
    into.set(numbersAt(pixels, into.length));
  }
  return { width, height, seeThrough: false, key: NO_KEY, unpack };
}

export function webp(bytes: Uint8Array): PictureFile {
  const number = (at: number) => viewOf(bytes).getUint32(at, true);
  const [kind, flags] = [lettersAt(bytes, 12), number(20)];
  if (number(4) + 8 > bytes.length) throw new Error("it is cut off");
  if (kind === "VP8X" && flags & 2) throw new Error("it is animated");
  const [width = 0, height = 0, alpha = 0] =
    kind === "VP8X"
      ? [1 + (number(24) & 0xffffff), 1 + (number(26) >>> 8), flags & 16]
      : kind === "VP8L"
        ? [1 + (number(21) & 0x3fff), 1 + ((number(21) >> 14) & 0x3fff), (number(21) >> 28) & 1]
        : [number(26) & 0x3fff, (number(26) >> 16) & 0x3fff];

  function unpack(into?: Uint32Array): void {
    const { call, numbersAt, file, facts } = opened("webp", bytes);
    const pixels = call("WebPDecodeRGBA", file, bytes.length, facts, facts + 4);
    if (!pixels) throw new Error("its pixels are damaged");
    into?.set(numbersAt(pixels, into.length));
  }
  return { width, height, seeThrough: Boolean(alpha), key: NO_KEY, unpack, check: unpack };
}

/** Runs Pyodide, inside the sandbox. snippets/core/worker/api.py is Python's end. */

import { expose, transfer } from "comlink";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { isGzipped } from "../carried";
import { handed } from "./handed";
import { Host } from "./host";
import { poll, withPulse } from "./pulse";

const FOLDER = "handed:/";
const SHELF = "/files";

let pyodide: PyodideAPI;
let host: Host;
let python: PyProxy;
let answer: (request: string) => string;
let pictures: PyProxy;

/** A file that the page sends in chunks, and ends with null. */
function received(port: MessagePort): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new ReadableStream({
    start(file) {
      port.onmessage = ({ data }) => (data ? file.enqueue(data) : file.close());
    },
  });
}

/** It comes inflated already from a download for the web, and from a host such as itch.io. */
async function inflated(port: MessagePort): Promise<Response> {
  const [glimpse, file] = received(port).tee();
  const { value: opening } = await glimpse.getReader().read();
  const gzipped = opening && isGzipped(opening);
  return new Response(gzipped ? file.pipeThrough(new DecompressionStream("gzip")) : file);
}

/** Has Python ask the pulse for signals. It would look in a buffer, which nothing here can fill. */
const createWithPulse: typeof createPyodideModule = (settings) =>
  createPyodideModule({
    ...settings,
    instantiateWasm(imports, done) {
      imports.env._Py_CheckEmscriptenSignals_Helper = poll;
      return settings.instantiateWasm?.(imports, done);
    },
  });

type Ports = [calls: MessagePort, wasm: MessagePort, stdlib: MessagePort, game: MessagePort];

async function start([calls, wasm, stdlib, game]: Ports): Promise<void> {
  expose(api, calls);
  const headers = { "Content-Type": "application/wasm" };
  handed.set(`${FOLDER}pyodide.asm.wasm`, new Response(received(wasm), { headers }));
  handed.set(`${FOLDER}python_stdlib.zip`, inflated(stdlib));
  const bundle = inflated(game).then((file) => file.arrayBuffer());
  const ignore = () => {};
  pyodide = await loadPyodide({
    createPyodideModule: createWithPulse,
    env: { PYTHONHASHSEED: "0" }, // so that a set of strings has one order in every worker
    indexURL: FOLDER,
    lockFileContents: JSON.stringify(PYODIDE_LOCK),
    stdout: ignore,
    stderr: ignore,
  });
  handed.clear();
  pyodide.FS.mkdir(SHELF);
  globalThis.fileAt = (path) => pyodide.FS.lookupPath(path, {}).node.contents as Uint8Array;
  host = new Host(pyodide, calls);
  python = pyodide.pyimport("snippets.core.worker.start").started(pyodide.toPy(await bundle), host);
  ({ answer, pictures } = python);
}

const started = new Promise<void>((resolve) => {
  self.onmessage = ({ ports }) => resolve(start(ports as Ports));
});

const api = {
  ready: () => started,

  answer(request: string): [answer: string, pictures: (ArrayBuffer | undefined)[]] {
    const text = withPulse(() => answer(request));
    const views: (ArrayBufferView<ArrayBuffer> | undefined)[] = pictures.toJs();
    const buffers = views.map((view) => view?.buffer);
    return transfer(
      [text, buffers],
      buffers.filter((buffer) => buffer !== undefined),
    );
  },

  hold(added: Map<string, Uint8Array>, gone: string[]): void {
    const { FS } = pyodide;
    for (const key of gone) FS.unlink(`${SHELF}/${key}`);
    for (const [key, bytes] of added) FS.createDataFile(SHELF, key, bytes, true, false, true);
  },

  receive(piece: string, content: ArrayBuffer | string): void {
    python.receive(piece, pyodide.toPy(content));
  },
};

export type Api = typeof api;

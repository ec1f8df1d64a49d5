/** Runs Pyodide, inside the sandbox. snippets/worker/api.py is Python's end. */

import { expose, transfer } from "comlink";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyBuffer, PyProxy } from "pyodide/ffi";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { handed } from "./handed";
import type { StartupFiles } from "./sandbox";

const FOLDER = "handed:/";

let pyodide: PyodideAPI;
let python: PyProxy;
let answer: (request: string) => string;

function inflated(gzipped: ArrayBuffer): Response {
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** Pyodide sets itself up while its files are still on their way. */
async function start(files: Promise<StartupFiles>): Promise<void> {
  const headers = { "Content-Type": "application/wasm" };
  const wasm = files.then(({ wasm }) => new Response(wasm, { headers }));
  const stdlib = files.then(({ stdlib }) => inflated(stdlib));
  const bundle = files.then(({ game }) => inflated(game).arrayBuffer());
  handed.set(`${FOLDER}pyodide.asm.wasm`, wasm).set(`${FOLDER}python_stdlib.zip`, stdlib);
  const ignore = () => {};
  pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: FOLDER,
    lockFileContents: JSON.stringify(PYODIDE_LOCK),
    stdout: ignore,
    stderr: ignore,
  });
  handed.clear();
  python = pyodide.pyimport("snippets.worker.start").started(pyodide.toPy(await bundle));
  answer = python.answer;
}

const started = start(
  new Promise((resolve) => {
    self.onmessage = ({ data, ports: [port] }) => (port ? expose(api, port) : resolve(data));
  }),
);

const api = {
  ready: () => started,

  answer(request: string): [answer: string, pictures: Float64Array] {
    const text = answer(request);
    const proxy: PyBuffer = python.pictures;
    const view = proxy.getBuffer("f64");
    const pictures = view.data.slice() as Float64Array;
    view.release();
    proxy.destroy();
    return transfer([text, pictures], [pictures.buffer]);
  },

  receive(piece: string, content: ArrayBuffer | undefined): void {
    python.receive(piece, pyodide.toPy(content));
  },
};

export type Api = typeof api;

/** Runs Pyodide, off the page's thread, so that no mistake of the reader's can freeze the page. */

import { expose, transfer } from "comlink";
import type { loadPyodide } from "pyodide";
import type { PyBuffer, PyProxy } from "pyodide/ffi";
import { shutDoors } from "./python/doors";

let bridge: PyProxy;
let turn: (request: string) => string;

/** Counts each download towards the progress bar, inflates each `.bin`, and fails if any fails. */
function watchDownloads(progress: (share: number) => void): Promise<never> {
  const plainFetch = fetch;
  let arrived = 0;
  const counter = () =>
    new WritableStream<Uint8Array>({
      write(chunk) {
        arrived += chunk.length;
        progress(Math.min(1, arrived / BUILD.bytes));
      },
    });
  return new Promise((_, fail) => {
    self.fetch = async (url, options) => {
      try {
        const response = await plainFetch(url, options);
        if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
        response.clone().body?.pipeTo(counter()).catch(fail);
        if (!response.url.endsWith(".bin")) return response;
        return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
      } catch (error) {
        fail(error);
        return new Promise(() => {});
      }
    };
  });
}

/** An import cannot wait for a promise, so this blocks. It can fetch the one address only. */
function fetcherOf(url: string, write: (path: string, data: Uint8Array) => void) {
  const request = new XMLHttpRequest();
  const [open, send] = [request.open.bind(request), request.send.bind(request)];
  return (path: string): boolean => {
    postMessage("downloading"); // so that the watchdog allows for a slow line
    try {
      open("GET", url, false);
      request.responseType = "arraybuffer";
      send();
    } catch {
      return false;
    }
    if (request.status === 200) write(path, new Uint8Array(request.response));
    return request.status === 200;
  };
}

async function start(): Promise<void> {
  const [indexURL, library] = [BUILD.pyodide, BUILD.library].map(
    (path) => new URL(path, import.meta.url).href,
  );
  const ignore = () => {};
  const options = {
    indexURL,
    stdLibURL: `${library}startup.bin`,
    stdout: ignore,
    stderr: ignore,
  };
  const loader: Promise<{ loadPyodide: typeof loadPyodide }> = import(`${indexURL}pyodide.mjs`);
  import(`${indexURL}pyodide.asm.mjs`).catch(ignore); // so that it does not wait its turn
  const [pyodide, cargo] = await Promise.all([
    loader.then((module) =>
      module.loadPyodide({ ...options, lockFileContents: JSON.stringify(BUILD.lock) }),
    ),
    fetch(new URL("game.bin", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  const fetchRest = fetcherOf(`${library}rest.zip`, pyodide.FS.writeFile);
  const files = pyodide.pyimport("snippets.runtime.cargo").unpacked(pyodide.toPy(cargo));
  bridge = pyodide.pyimport("snippets.runtime.bridge").Bridge(files, BUILD.rest, fetchRest);
  turn = bridge.turn;
  shutDoors();
}

let loaded = 0;
let tell = (_share: number) => {};
const failed = watchDownloads((share) => {
  if (share - loaded < 0.03 && share < 1) return;
  loaded = share;
  tell(share);
});
const started = Promise.race([failed, start()]);
started.catch(() => {}); // the page hears of it when it calls `boot`

const api = {
  boot(progress: (share: number) => void): Promise<void> {
    tell = progress;
    tell(loaded);
    return started;
  },

  turn(request: string): [answer: string, pictures: Float64Array] {
    const answer = turn(request);
    const proxy: PyBuffer = bridge.pictures;
    const view = proxy.getBuffer("f64");
    const pictures = view.data.slice() as Float64Array;
    view.release();
    proxy.destroy();
    return transfer([answer, pictures], [pictures.buffer]);
  },
};

export type Api = typeof api;
expose(api);

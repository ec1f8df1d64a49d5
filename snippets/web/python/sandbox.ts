/**
 * Where all Python runs: a worker inside a frame with an opaque origin and no network. The browser
 * keeps it from the site's storage and from every server, so the page fetches its files for it.
 */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:";

/**
 * The worker runs its first message as its script, and the frame passes each message on. With the
 * whole script in its address, it would start a quarter of a second later.
 */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
const worker = new Worker("data:text/javascript,onmessage=m=>(0,eval)(m.data)", { type: "module" });
onmessage = ({ source, data, ports: [calls, errors] }) => {
  if (source !== parent) return;
  if (!calls) return worker.postMessage(data, Object.values(data));
  worker.onerror = ({ message }) => errors.postMessage(message ?? "");
  worker.postMessage(data);
  worker.postMessage(null, [calls]);
};
<\u002fscript>`;

export type StartupFiles = Record<"wasm" | "stdlib" | "game", ArrayBuffer>;

export class Sandbox {
  /** To the worker. */
  readonly port: MessagePort;
  /** Resolves when the worker has been sent all that it needs, and rejects if a download fails. */
  readonly supplied: Promise<void>;
  /** Resolves with the browser's words, if the worker's script cannot run. */
  readonly broken: Promise<string>;
  /** The share of the downloads that has arrived. */
  progress = 0;
  onprogress = () => {};
  private readonly frame = document.createElement("iframe");
  private readonly closing = new AbortController();

  constructor(private readonly site: URL) {
    const [calls, errors] = [new MessageChannel(), new MessageChannel()];
    this.port = calls.port1;
    this.broken = new Promise((resolve) => {
      errors.port1.onmessage = ({ data }) => resolve(data);
    });
    this.frame.sandbox.add("allow-scripts");
    Object.assign(this.frame, { srcdoc: FRAME, inert: true, title: "Python" });
    // Not `hidden`: Chromium would then run its process at the priority of a background tab.
    this.frame.style.cssText = "position: fixed; top: 0; width: 1px; height: 1px; border: 0";
    this.supplied = this.supply([calls.port2, errors.port2]);
    this.supplied.catch(() => {}); // whoever takes the sandbox over will hear of it
    document.documentElement.append(this.frame);
  }

  private async supply(ports: MessagePort[]): Promise<void> {
    const { startup } = BUILD;
    const loaded = new Promise((resolve) => this.frame.addEventListener("load", resolve));
    const started = Promise.all([this.download(startup.worker), loaded]).then(([script]) =>
      this.frame.contentWindow?.postMessage(new TextDecoder().decode(script), "*", ports),
    );
    const [wasm, stdlib, game] = await Promise.all([
      this.download(startup.wasm),
      this.download(startup.stdlib),
      this.download(startup.game),
      started,
    ]);
    const files: StartupFiles = { wasm, stdlib, game };
    this.frame.contentWindow?.postMessage(files, "*", Object.values(files));
  }

  async download(path: string): Promise<ArrayBuffer> {
    const response = await fetch(new URL(path, this.site), { signal: this.closing.signal });
    if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
    const counter = new WritableStream<Uint8Array>({
      write: ({ length }) => {
        this.progress = Math.min(1, this.progress + length / BUILD.bytes);
        this.onprogress();
      },
    });
    const counted = response.clone().body?.pipeTo(counter);
    return (await Promise.all([response.arrayBuffer(), counted]))[0];
  }

  close(): void {
    this.closing.abort();
    this.port.close();
    this.frame.remove();
  }
}

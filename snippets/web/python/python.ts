/** The one worker that every game on every page shares, and the watchdog that minds it. */

import { proxy, type Remote, wrap } from "comlink";
import type { Answer, Request } from "../protocol";
import type { Api } from "../worker";
import { spawn } from "./spawn";

const PATIENCE_SECONDS = 6;
const LENGTHY_SECONDS = 30;
const STALLED_SECONDS = 60;

export class Python {
  private static shared: Python | undefined;
  readonly ready: Promise<void>;
  onprogress = (_share: number) => {};
  private readonly waiting = new Set<() => void>();
  private readonly worker: Worker;
  private readonly api: Remote<Api>;

  static get(): Python {
    Python.shared ??= new Python();
    return Python.shared;
  }

  private constructor() {
    const { worker, broken } = window.earlyWorker ?? spawn(new URL("worker.js", import.meta.url));
    delete window.earlyWorker;
    this.worker = worker;
    this.api = wrap(worker);
    this.ready = this.boot(broken);
  }

  private boot(broken: Promise<never>): Promise<void> {
    const dog = watchdog(STALLED_SECONDS);
    const progress = (share: number) => {
      dog.feed();
      this.onprogress(share);
    };
    return this.unless([broken, dog.bite], this.api.boot(proxy(progress))).finally(dog.stop);
  }

  /** Fails, and ends this worker, if Python dies or if code that `mayHang` keeps it too long. */
  async turn(request: Request, mayHang: boolean): Promise<[Answer, Float64Array]> {
    const lengthy = request.orders.some(([, name]) => name === "check" || name === "errand");
    const dog = watchdog(!mayHang ? STALLED_SECONDS : lengthy ? LENGTHY_SECONDS : PATIENCE_SECONDS);
    this.worker.onmessage = ({ data }) => data === "downloading" && dog.feed(STALLED_SECONDS);
    const reply = this.unless([dog.bite], this.api.turn(JSON.stringify(request)));
    const [answer, pictures] = await reply.finally(dog.stop);
    return [JSON.parse(answer), pictures];
  }

  private async unless<T>(failures: Promise<never>[], work: Promise<T>): Promise<T> {
    let abandon = () => {};
    const ended = new Promise<never>((_, fail) => {
      abandon = () => fail(new Ended());
    });
    this.waiting.add(abandon);
    try {
      return await Promise.race([work, ended, ...failures]);
    } catch (error) {
      this.end();
      throw error;
    } finally {
      this.waiting.delete(abandon);
    }
  }

  end(): void {
    this.worker.terminate();
    if (Python.shared === this) Python.shared = undefined;
    for (const abandon of this.waiting) abandon();
  }
}

/** The worker was ended for something that another page had asked of it. */
export class Ended extends Error {}
export class Hung extends Error {}

/** Counts seconds one at a time, so that a device waking from sleep is not taken for a hang. */
function watchdog(seconds: number) {
  let left = seconds;
  let timer = 0;
  const bite = new Promise<never>((_, fail) => {
    timer = setInterval(() => --left || fail(new Hung()), 1000);
  });
  const feed = (more = seconds) => {
    left = more;
  };
  return { bite, feed, stop: () => clearInterval(timer) };
}

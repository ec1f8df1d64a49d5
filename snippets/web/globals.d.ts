/** Filled in by snippets/build/bundle.py. */
declare const BUILD: {
  pyodide: string;
  library: string;
  lock: object;
  rest: string;
  bytes: number;
  offline: boolean;
};

declare module "*.css";

interface Window {
  /** Left by early.ts, for python.ts to take over. */
  earlyWorker?: import("./python/spawn").Spawned;
}

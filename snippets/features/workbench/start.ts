/** Only the workbench's own page fetches its script. */

import { defineLaterWidget } from "../../page/widget";
import type { BenchKind } from "./bench";
import { kinds } from "./runs";
import "./workbench.css";
import "./side.css";
import "./desk.css";
import "./narrow.css";

const loaders: (() => Promise<BenchKind>)[] = [];

export function defineBenchKind(load: () => Promise<BenchKind>): void {
  loaders.push(load);
}

defineLaterWidget("live-workbench", async () => {
  const [script, all] = await Promise.all([
    import("./workbench"),
    Promise.all(loaders.map((load) => load())),
  ]);
  kinds.splice(0, kinds.length, ...all);
  return script.LiveWorkbench;
});

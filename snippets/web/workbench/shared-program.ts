/** A link's program is kept as a new one, and is never merged into one of the reader's. */

import { FOLDER } from "../work/references";
import { SHARED } from "./address";
import type { Bench } from "./bench";
import { createProgram } from "./programs";
import { changeRun, lastRun } from "./runs";

export function keepSharedPrograms(bench: Bench): void {
  const { work, program } = bench.project;
  if (!program) return;
  let keeping = false;
  work.addEventListener("keep", (event) => {
    event.preventDefault();
    keeping = true;
    const [{ main }, references] = [program, bench.project.texts];
    const texts = references.map((r) => [r.slice(FOLDER.length), work.text(r) ?? ""] as const);
    const caption = /set_caption\(\s*["']([^"'\n]+)/.exec(texts.join("\n"))?.[1];
    bench.report(async () => {
      const made = await createProgram(
        caption ?? "A shared program",
        main,
        Object.fromEntries(texts),
      );
      changeRun(bench, made.run, (next) =>
        next.report(() => `It is now one of your programs. ${made.warning}`),
      );
      return "";
    });
  });
  work.addEventListener("visit", () => {
    const left = bench.run === SHARED && !work.visiting && !location.hash;
    if (left && !keeping) changeRun(bench, lastRun());
  });
}

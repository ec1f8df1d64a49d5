/** A link's program is kept as a new one, and is never merged into one of the reader's. */

import { store } from "../work/browser";
import { WorkDocument } from "../work/document";
import { FOLDER } from "../work/references";
import { SHARED } from "./address";
import type { Bench } from "./bench";
import { createProgram, homeOf } from "./programs";
import { changeRun, lastRun } from "./runs";

const KEPT = "Now that you have changed it, it is kept among your programs, under Run.";

export function keepSharedPrograms(bench: Bench): void {
  const { work, program } = bench.project;
  if (!program) return;
  const textsNow = (): Record<string, string> =>
    Object.fromEntries(
      bench.project.texts.map((r) => [r.slice(FOLDER.length), work.text(r) ?? ""]),
    );
  let copy: ReturnType<typeof createProgram> | undefined;
  let copied: Record<string, string> | undefined; // what the link or the copy holds
  let keeping = false;
  const documents = new Map<string, WorkDocument>();

  const create = () => {
    const texts = textsNow();
    const caption = /set_caption\(\s*["']([^"'\n]+)/.exec(Object.values(texts).join("\n"))?.[1];
    copy ??= createProgram(caption ?? "A shared program", program.main, texts);
    return copy;
  };

  // Typing has nowhere else to be saved, so it makes the copy, and then goes into it.
  work.addEventListener("change", () => {
    if (bench.run !== SHARED || !work.visiting || !copied) return;
    const [before, texts] = [copied, textsNow()];
    const changed = Object.entries(texts).filter(([path, text]) => text !== before[path]);
    if (!changed.length) return;
    copied = texts;
    if (!copy) bench.report(async () => `${KEPT} ${(await create()).warning}`);
    const save = ({ run }: { run: string }) => {
      for (const [path, text] of changed) {
        const place = { page: homeOf(run), reference: FOLDER + path };
        const document = documents.get(path) ?? new WorkDocument(store, place, null);
        documents.set(path, document);
        if (document.current.text !== text) store.add(document.type(text));
      }
    };
    create().then(save, () => {}); // the report has said why not
  });

  work.addEventListener("keep", (event) => {
    event.preventDefault();
    keeping = true;
    const made = create();
    bench.report(async () => {
      const { run, warning } = await made;
      changeRun(bench, run, (next) =>
        next.report(() => `It is now one of your programs. ${warning}`),
      );
      return "";
    });
  });

  const goBack = () =>
    bench.run === SHARED && !location.hash && !keeping && changeRun(bench, lastRun());
  work.addEventListener("declined", goBack);
  work.addEventListener("visit", () => {
    [copy, copied] = [undefined, work.visiting ? textsNow() : undefined];
    documents.clear();
    if (!work.visiting) goBack();
  });
}

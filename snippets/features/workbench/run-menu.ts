/** The list named Run. */

import { group } from "../../page/dialog";
import { changeTest, el } from "../../page/dom";
import { on } from "../../page/events";
import type { Bench } from "./bench";
import { changeRun, kinds } from "./runs";

export function runMenu(bench: Bench): HTMLElement {
  const select = el("select", { id: "run", name: "run" });
  select.onchange = () =>
    changeRun(bench, select.value, ({ element }) =>
      element.querySelector<HTMLElement>("#run")?.focus(),
    );
  const isNew = changeTest();
  const follow = () => {
    const lists = kinds.map((kind) => {
      const [runs, open] = [kind.runs(), kind.about(bench.run)];
      return { label: kind.label, runs: [...(open ? runs.set(bench.run, open.title) : runs)] };
    });
    if (!isNew(lists)) return;
    const option = ([run, title]: [string, string]) => new Option(title, run);
    select.replaceChildren(...lists.map(({ label, runs }) => group(label, runs.map(option))));
    select.value = bench.run;
  };
  on(bench.project, "change", follow);
  follow();
  return el("span", { className: "run" }, el("label", { htmlFor: "run" }, "Run"), select);
}

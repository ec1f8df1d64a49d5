/** The list named Run. */

import { el } from "../dom";
import { SHARED } from "./address";
import type { Bench } from "./bench";
import { group } from "./dialog";
import { programs } from "./programs";
import { CABINETS, changeRun } from "./runs";

export function runMenu(bench: Bench): HTMLElement {
  const select = el("select", { id: "run", name: "run" });
  select.onchange = () =>
    changeRun(bench, select.value, ({ element }) =>
      element.querySelector<HTMLElement>("#run")?.focus(),
    );
  let listing = "";
  const follow = () => {
    const own = programs().filter(({ run, deleted }) => !deleted || run === bench.run);
    if (listing === JSON.stringify(own)) return;
    listing = JSON.stringify(own);
    const cabinets = [...CABINETS].map(([run, { name }]) => new Option(name, run));
    const others = own.map(
      (each) => new Option(each.name + (each.deleted ? " (deleted)" : ""), each.run),
    );
    others.unshift(new Option("river.py, from the course", "course"));
    if (![...cabinets, ...others].some(({ value }) => value === bench.run)) {
      others.push(
        new Option(bench.run === SHARED ? "A shared program" : "A missing program", bench.run),
      );
    }
    select.replaceChildren(group("Cabinets", cabinets), group("pygame programs", others));
    select.value = bench.run;
  };
  bench.project.addEventListener("change", follow);
  follow();
  return el("span", { className: "run" }, el("label", { htmlFor: "run" }, "Run"), select);
}

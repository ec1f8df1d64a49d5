/** The list named Run, and the buttons that make, rename and delete a program. */

import { button, data, el } from "../dom";
import { COURSE } from "../program/folder";
import { Media } from "../program/media";
import type { Outcome } from "../sharing/status";
import { store } from "../work/browser";
import { WorkDocument } from "../work/document";
import { FOLDER, MAIN } from "../work/references";
import { SHARED } from "./address";
import type { Bench } from "./bench";
import { ask, field, textBox } from "./dialog";
import {
  changeProgram,
  createProgram,
  LONGEST_NAME,
  type Program,
  programCalled,
  programs,
} from "./programs";
import { CABINETS, changeRun, lastRun, UPRIVER } from "./runs";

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

function group(label: string, options: HTMLOptionElement[]): HTMLElement {
  return el("optgroup", { label }, ...options);
}

export function newProgram(bench: Bench): void {
  const { element } = bench;
  const name = textBox({ value: "My game", required: true, maxLength: LONGEST_NAME });
  const starts = new Map<string, () => Promise<{ run: string; warning: string }>>();
  const option = (label: string, start: () => ReturnType<typeof createProgram>) => {
    starts.set(label, start);
    return new Option(label);
  };
  const from = (text: string) => () =>
    createProgram(name.value, "main.py", { "main.py": text.replace(/\n$/, "") });
  const [texts, media] = [courseTexts(), Object.fromEntries(new Media(store, COURSE.home).files)];
  const course = data<{ title: string; text: string }[]>(element, "steps").map(
    ({ title, text }, i) => option(`Step ${i + 1}: ${title}`, from(text)),
  );
  if (texts[COURSE.main]) {
    const copy = () => createProgram(name.value, COURSE.main, texts, media);
    course.unshift(option(`A copy of your ${COURSE.main}`, copy));
  }
  const blank = option("A blank loop", from(data<{ loop: string }>(element, "starters").loop));
  const start = el("select", {}, blank, group("The course", course));
  const fields = [field("Name", name), field("Start from", start)];
  const deleted = programs().filter((program) => program.deleted);
  if (deleted.length) fields.push(deletedPrograms(bench, deleted));
  ask(
    element,
    ["New program", "Create"],
    fields,
    () => () =>
      bench.report(async () => {
        const made = await starts.get(start.value)?.();
        if (made) changeRun(bench, made.run, (next) => next.report(() => made.warning));
        return "";
      }),
  );
  name.select();
}

function courseTexts(): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const reference of store.referencesOn(COURSE.home).filter((each) => each !== MAIN)) {
    const { text } = new WorkDocument(store, { page: COURSE.home, reference }, null).current;
    if (text !== null) texts[reference.slice(FOLDER.length)] = text;
  }
  return texts;
}

function deletedPrograms(bench: Bench, deleted: Program[]): HTMLElement {
  const buttons = deleted.map((program) => button(program.name, () => bringBack(bench, program)));
  const words = el("span", {}, "Or bring back one that you deleted");
  return el("div", { className: "deleted" }, words, ...buttons);
}

function bringBack(bench: Bench, program: Program): void {
  bench.element.querySelector("dialog")?.close();
  changeProgram(program, { deleted: false });
  changeRun(bench, program.run, (next) => next.report(() => "The program is back."));
}

export function renameProgram(bench: Bench, program: Program): void {
  const name = textBox({ value: program.name, required: true, maxLength: LONGEST_NAME });
  const rename = () => changeProgram(program, { name: name.value });
  ask(bench.element, ["Rename the program", "Rename"], [field("Name", name)], () => rename);
  name.select();
}

export function deleteProgram(bench: Bench, program: Program): void {
  changeProgram(program, { deleted: true });
  changeRun(bench, UPRIVER, (next) => next.report(() => deletion(next, program)));
}

function deletion(bench: Bench, program: Program): Outcome {
  const words = `“${program.name}” is deleted. New program can still bring it back.`;
  return [words, button("Undo delete", () => bringBack(bench, program))];
}

/** What to say on opening a program that is not, or is no longer, one of the reader's. */
export function absence(bench: Bench): Outcome {
  const [{ run, project }, program] = [bench, programCalled(bench.run)];
  if (program?.deleted) return deletion(bench, program);
  if (program || !project.program || run === "course" || location.hash) return "";
  return "This browser has no such program. Its address works only where it was made: to take it elsewhere, use Share link.";
}

/** A link's program is kept as a new one, and is never merged into one of the reader's. */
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

/** New program, and renaming, deleting and bringing back a program. */

import type { Bench } from "../../../features/workbench/bench";
import { changeRun, UPRIVER } from "../../../features/workbench/runs";
import { ask, field, group, textBox } from "../../../page/dialog";
import { button, data, el } from "../../../page/dom";
import type { Outcome } from "../../../page/status";
import { store } from "../../../page/work/browser";
import { Media } from "../../../page/work/media";
import { LONGEST_NAME, type NamedRun, UNNAMED } from "../../../page/work/named-runs";
import { onceDeleted } from "../../../page/work/work";
import { COURSE, courseTexts } from "../folder";
import { changeProgram, createProgram, programCalled, programs } from "./programs";

export function newProgram(bench: Bench): void {
  const { element } = bench;
  const name = textBox({ value: UNNAMED, required: true, maxLength: LONGEST_NAME });
  const starts = new Map<string, () => ReturnType<typeof createProgram>>();
  const option = (label: string, start: () => ReturnType<typeof createProgram>) => {
    starts.set(label, start);
    return new Option(label);
  };
  const from = (text: string) =>
    createProgram(name.value, "main.py", { "main.py": text.replace(/\n$/, "") });
  const [texts, media] = [courseTexts(store), new Media(store, COURSE.home)];
  const course = data(element, "steps").map(({ title, text }, i) =>
    option(`Step ${i + 1}: ${title}`, () => from(text)),
  );
  if (texts[COURSE.main]) {
    const copy = async () => {
      await media.read();
      return createProgram(name.value, COURSE.main, texts, Object.fromEntries(media.files));
    };
    course.unshift(option(`A copy of your ${COURSE.main}`, copy));
  }
  const starter = data(element, "starters").program ?? "";
  const captioned = () => starter.replace(`"${UNNAMED}"`, () => JSON.stringify(name.value.trim()));
  const blank = option("A blank loop", () => from(captioned()));
  const games = Object.entries(data(element, "examples")).map(([title, text]) =>
    option(title, () => from(text)),
  );
  const start = el("select", {}, blank, group("Small games", games), group("The course", course));
  const fields = [field("Name", name), field("Start from", start)];
  const deleted = programs().filter((program) => program.deleted);
  if (deleted.length) fields.push(deletedPrograms(bench, deleted));
  const create = async () => {
    const made = await starts.get(start.value)?.();
    if (made) changeRun(bench, made.run, (next) => next.report(() => made.warning));
    return "";
  };
  ask(element, ["New program", "Create"], fields, () => () => bench.report(create));
  name.select();
}

function deletedPrograms(bench: Bench, deleted: NamedRun[]): HTMLElement {
  const buttons = deleted.map((program) => button(program.name, () => bringBack(bench, program)));
  const words = el("span", {}, "Or bring back one that you deleted");
  return el("div", { className: "deleted" }, words, ...buttons);
}

function bringBack(bench: Bench, program: NamedRun): void {
  bench.element.querySelector("dialog")?.close();
  changeProgram(program, { deleted: false });
  changeRun(bench, program.run, (next) => next.report(() => "The program is back."));
}

export function renameProgram(bench: Bench, program: NamedRun): void {
  const name = textBox({ value: program.name, required: true, maxLength: LONGEST_NAME });
  const rename = () => changeProgram(program, { name: name.value });
  ask(bench.element, ["Rename the program", "Rename"], [field("Name", name)], () => rename);
  name.select();
}

export function deleteProgram(bench: Bench, program: NamedRun): void {
  changeProgram(program, { deleted: true });
  changeRun(bench, UPRIVER, (next) => next.report(() => deletion(next, program)));
}

async function deletion(bench: Bench, program: NamedRun): Promise<Outcome> {
  const name = `“${program.name}”`;
  const words = `${name} is deleted. New program can still bring it back.`;
  return [await onceDeleted(name, words), button("Undo delete", () => bringBack(bench, program))];
}

/** What to say on opening a program that is not, or is no longer, one of the reader's. */
export function absence(bench: Bench): Outcome | Promise<Outcome> {
  const [{ run }, program] = [bench, programCalled(bench.run)];
  if (program?.deleted) return deletion(bench, program);
  if (program || run === "course" || location.hash) return "";
  return "This browser has no such program. Its address works only where it was made: to take it elsewhere, use Share link.";
}

/** Programs on the workbench: the course's, the reader's own, and one that a link holds. */

import type { Bench, BenchKind } from "../../../features/workbench/bench";
import { newFile, write } from "../../../features/workbench/file-actions";
import { button, el, part } from "../../../page/dom";
import { on } from "../../../page/events";
import { filePicker } from "../../../page/files/picker";
import { listed, type Outcome } from "../../../page/status";
import { homeOf } from "../../../page/work/named-runs";
import { COURSE, ProgramFolder } from "../folder";
import { newMedium, Pane } from "../makers/pane";
import { MAIN, SHARED } from "../names";
import { keepSaves } from "../saving";
import { claim, intoProgram, receive } from "./importing";
import { absence, deleteProgram, newProgram, renameProgram } from "./program-actions";
import { isKept, PROGRAM, programCalled, programs } from "./programs";
import { keepSharedPrograms } from "./shared-program";

const FROM_THE_COURSE = "river.py, from the course";

export const PROGRAMS: BenchKind = {
  label: "pygame programs",
  runs() {
    const own = programs().flatMap(({ run, name, deleted }) =>
      deleted ? [] : [[run, name] as const],
    );
    return new Map([["course", FROM_THE_COURSE], ...own]);
  },
  about(run) {
    if (run === "course") return { game: run, title: FROM_THE_COURSE };
    if (run === SHARED) return { game: "program", title: "A shared program" };
    const { name = "A missing program", deleted } = programCalled(run) ?? {};
    return PROGRAM.test(run)
      ? { game: "program", title: name + (deleted ? " (deleted)" : "") }
      : undefined;
  },
  folder(session, run) {
    const name = () => programCalled(run)?.name ?? "A shared program";
    return new ProgramFolder(
      session,
      run === "course" ? COURSE : { home: homeOf(run), main: "main.py", name },
    );
  },
  first: ({ project }) => project.folder.main ?? "",
  concerns: () => true,
  claim,
  receive,
  add: intoProgram,
  buttons: (bench) => [button("New program", () => newProgram(bench), "quiet")],
  furnish(bench) {
    const program = bench.project.folder as ProgramFolder;
    addFileTools(bench, program);
    addProgramTools(bench);
    keepSharedPrograms(bench);
    if (absence(bench)) bench.report(() => absence(bench));
  },
  pane: (bench, reference) => new Pane(bench, reference).element,
  newMedium,
};

function addFileTools(bench: Bench, program: ProgramFolder): void {
  const { tabs, run, fileMenu, element } = bench;
  const picker = filePicker("Files to add", (files) =>
    bench.report(() => intoProgram(bench, files)),
  );
  const main = button("Make main", () => bench.report(() => makeMain(bench)));
  Object.assign(main, {
    hidden: program.where === COURSE,
    title: "Start the program from this file",
  });
  const adders = [
    button("New picture", () => newFile(bench, "New picture", "sprite.png")),
    button("New sound", () => newFile(bench, "New sound", "jump.wav")),
    button("Add files", () => picker.click()),
  ];
  const saves = keepSaves(bench.session, bench.game, program.home, bench.report);
  fileMenu.offer(main);
  fileMenu.list.append(el("hr"));
  for (const tool of [...adders, saves]) fileMenu.offer(tool);
  element.append(picker);
  on(tabs, "change", () => {
    main.disabled = !tabs.showing.endsWith(".py") || tabs.showing === program.main;
    fileMenu.element.hidden = part(element, ".adder").hidden = !(
      isKept(run) || program.work.visiting
    );
  });
}

function makeMain(bench: Bench): Outcome {
  const path = bench.project.pathOf(bench.tabs.showing);
  write(bench, { [MAIN]: path }, "typed");
  return `This program now starts from ${listed([path])}.`;
}

function addProgramTools(bench: Bench): void {
  const tool = (label: string, act: typeof renameProgram) =>
    bench.fileMenu.closing(
      button(label, () => {
        const program = programCalled(bench.run);
        if (program) act(bench, program);
      }),
    );
  const buttons = [tool("Rename program", renameProgram), tool("Delete program", deleteProgram)];
  const tools = el("div", {}, el("hr"), ...buttons);
  const follow = () => {
    tools.hidden = programCalled(bench.run)?.deleted !== false;
  };
  on(bench.project, "change", follow);
  follow();
  bench.fileMenu.list.append(tools);
}

/** The column beside the editor: the files, a search of them, or what has changed. */

import { button, el } from "../dom";
import { COURSE } from "../program/folder";
import { filePicker } from "../sharing/picker";
import { FOLDER } from "../work/references";
import type { Bench } from "./bench";
import { Changes } from "./changes";
import { deleteFile, makeMain, newFile, renameFile } from "./file-actions";
import { intoProgram } from "./importing";
import { deleteProgram, renameProgram } from "./program-actions";
import { programCalled } from "./programs";
import { isListed } from "./runs";
import { Search } from "./search";
import { FileTree } from "./tree";

export class Side {
  readonly element = el("div", { className: "side", id: "side" });
  private readonly search: Search;
  private readonly changes: Changes;
  private readonly panels = new Map<HTMLButtonElement, HTMLElement>();

  constructor(
    private readonly bench: Bench,
    showDiff: () => void,
  ) {
    const { project, tabs } = bench;
    const tree = new FileTree(project, (reference) => tabs.show(reference));
    let selected = "";
    const select = () => {
      selected = tabs.showing;
      tree.select(selected);
    };
    tabs.addEventListener("show", select);
    tabs.addEventListener("change", () => selected === tabs.showing || select());
    [this.search, this.changes] = [new Search(bench), new Changes(bench, showDiff)];
    const files = el(
      "div",
      { className: "listing" },
      this.fileTools(),
      tree.element,
      this.programTools(),
    );
    const panels = {
      "All files": files,
      Search: this.search.element,
      Changes: this.changes.element,
    };
    for (const [name, panel] of Object.entries(panels)) {
      this.panels.set(
        button(name, () => this.show(panel)),
        panel,
      );
    }
    this.element.append(
      el("div", { className: "panels" }, ...this.panels.keys()),
      ...this.panels.values(),
    );
    this.show(files);
  }

  /** With the words to look for, or else with the last ones. */
  showSearch(words: string): void {
    const { input, element } = this.search;
    if (words) input.value = words;
    input.dispatchEvent(new Event("input"));
    this.show(element);
  }

  private show(wanted: HTMLElement): void {
    for (const [tab, panel] of this.panels) {
      panel.hidden = panel !== wanted;
      tab.ariaPressed = `${panel === wanted}`;
    }
    this.changes.follow();
    if (wanted !== this.search.element) return;
    this.search.input.focus();
    this.search.input.select();
  }

  private fileTools(): HTMLElement {
    const { bench } = this;
    const { project, tabs, run } = bench;
    const { program } = project;
    const tools = el(
      "div",
      { className: "tools" },
      button("New file", () => newFile(bench)),
      button("Rename", () => bench.report(() => renameFile(bench))),
      button("Delete", () => bench.report(() => deleteFile(bench))),
    );
    if (!program) return tools;
    const add = async (files: File[]) => bench.report(() => intoProgram(bench, files));
    const main = button("Make main", () => bench.report(() => makeMain(bench)));
    Object.assign(main, {
      hidden: program.where === COURSE,
      title: "Start the program from this file",
    });
    const picker = filePicker("Files to add", add);
    tools.append(
      button("Add files", () => picker.click()),
      main,
      picker,
    );
    tabs.addEventListener("change", () => {
      main.disabled = !tabs.showing.endsWith(".py") || tabs.showing === FOLDER + program.main;
      tools.hidden = !(isListed(run) || project.work.visiting);
    });
    return tools;
  }

  private programTools(): HTMLElement {
    const { bench } = this;
    const tool = (label: string, act: typeof renameProgram) =>
      button(label, () => {
        const program = programCalled(bench.run);
        if (program) act(bench, program);
      });
    const buttons = [tool("Rename program", renameProgram), tool("Delete program", deleteProgram)];
    const tools = el("div", { className: "tools" }, ...buttons);
    const follow = () => {
      tools.hidden = programCalled(bench.run)?.deleted !== false;
    };
    bench.project.addEventListener("change", follow);
    follow();
    return tools;
  }
}

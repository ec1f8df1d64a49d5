/** The column beside the editor: the files, a search of them, or what has changed. */

import { Files, GitCompareArrows, Search as Magnifier, Plus } from "lucide-static";
import { button, el, SITE } from "../../page/dom";
import { on } from "../../page/events";
import { iconButton } from "../../page/icons";
import type { Bench } from "./bench";
import { ChangeList } from "./changes";
import { deleteFile, newFile, renameFile } from "./file-actions";
import { Search } from "./search";
import { FileTree } from "./tree";

const HELP = new URL("manual/workbench/", SITE).href;

export class Side {
  readonly element = el("div", { className: "side", id: "side" });
  readonly heading = el("div", { className: "panels" });
  private readonly search: Search;
  private readonly changes: ChangeList;
  private readonly panels = new Map<HTMLButtonElement, HTMLElement>();

  constructor(bench: Bench, showDiff: () => void) {
    const { project, tabs, fileMenu, report } = bench;
    const tree = new FileTree(project, (reference) => tabs.show(reference));
    let selected = "";
    const select = () => {
      selected = tabs.showing;
      tree.select(selected);
    };
    on(tabs, "show", select);
    on(tabs, "change", () => selected === tabs.showing || select());
    [this.search, this.changes] = [new Search(bench), new ChangeList(bench, showDiff)];
    const tab = (name: string, svg: string, panel: HTMLElement) =>
      this.panels.set(
        iconButton(name, svg, () => this.show(panel)),
        panel,
      );
    tab("All files", Files, tree.element);
    tab("Search", Magnifier, this.search.element);
    tab("Changes", GitCompareArrows, this.changes.element);
    const adder = iconButton("New file", Plus, () => newFile(bench), "adder");
    this.heading.append(...this.panels.keys(), adder);
    fileMenu.offer(button("Rename", () => report(() => renameFile(bench))));
    fileMenu.offer(button("Delete", () => report(() => deleteFile(bench))));
    const help = el("a", { href: HELP, className: "help", target: "_blank" }, "Help");
    this.element.append(this.heading, ...this.panels.values(), help);
    this.show(tree.element);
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
}

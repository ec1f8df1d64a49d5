/** <live-workbench>: files, tabs and an editor, beside whichever game is being run. */

import { button, data, el, part, SITE } from "../dom";
import { gameBeside } from "../game/game";
import { ProgramFolder } from "../program/folder";
import { supplyProgram } from "../program/supply";
import type { Session } from "../python/session";
import { SharingBar } from "../sharing/bar";
import { onFileDropped } from "../sharing/drop";
import { filePicker } from "../sharing/picker";
import { Widget } from "../widget";
import { workOf } from "../work/work";
import { SHARED } from "./address";
import type { Bench } from "./bench";
import { cabinetStart } from "./cabinet-start";
import { EditorTools } from "./editor-tools";
import { bringIn } from "./importing";
import { remember } from "./memory";
import { openByName } from "./open-by-name";
import { absence, newProgram } from "./program-actions";
import { Project } from "./project";
import { reopenTabs } from "./reopening";
import { runMenu } from "./run-menu";
import { CABINETS, finishChange, runAskedFor, whereaboutsOf } from "./runs";
import { keepSharedPrograms } from "./shared-program";
import { Side } from "./side";
import { Tabs } from "./tabs";
import { Views } from "./views";

const HELP = new URL("manual/workbench/", SITE).href;
const ON_A_MAC = /Mac|iP/.test(navigator.platform); // where Ctrl+P and Ctrl+F move the cursor

export class LiveWorkbench extends Widget {
  private get section(): HTMLElement {
    return this.closest<HTMLElement>(".game-section") ?? this;
  }

  /** Before the page opens, the game that is asked for takes the place of the one that was built. */
  connectedCallback(): void {
    const run = runAskedFor();
    const kind = CABINETS.has(run) || run === "course" ? run : "program";
    const other = this.querySelector<HTMLTemplateElement>(`template[data-run="${kind}"]`);
    const built = part(this.section, "live-game");
    built.remove();
    this.section.append(other ? document.importNode(other.content, true) : built);
    this.dataset.run = run;
  }

  open(session: Session): void {
    const [game, run] = [gameBeside(this), this.dataset.run ?? ""];
    if (!game) return;
    const [ours, where] = [data<Record<string, string>>(this, "files"), whereaboutsOf(run)];
    delete this.dataset.files;
    const program = where && new ProgramFolder(session, where);
    if (program) supplyProgram(session, game, program.media);
    else workOf(session).addFiles(ours);
    const project = new Project(session, program);
    const [tabs, bar] = [new Tabs(session, project), new SharingBar(session, game)];
    const report: Bench["report"] = (task) => bar.run(async () => task());
    const bench: Bench = { run, element: this, session, game, project, tabs, report };
    const bring = (files: File[]) => report(() => bringIn(bench, files, ours));
    onFileDropped(this.section, bring);
    project.work.addEventListener("visit", () => bar.clear());
    this.assemble(bench, this.topBar(bench, bar, bring));
    reopenTabs(bench);
    keepSharedPrograms(bench);
    if (run !== SHARED && !location.hash) remember({ run });
    if (absence(bench)) report(() => absence(bench));
    finishChange(bench);
  }

  private topBar(bench: Bench, bar: SharingBar, bring: (files: File[]) => Promise<void>) {
    const picker = filePicker("File to import", bring);
    const dismiss = button("×", () => bar.clear(), "dismiss");
    dismiss.ariaLabel = "Dismiss";
    const help = el("a", { href: HELP, className: "help", target: "_blank" }, "Help");
    bar.element.prepend(
      runMenu(bench),
      button("New program", () => newProgram(bench)),
      button("Import", () => picker.click()),
      picker,
      help,
    );
    bar.element.append(dismiss);
    return bar.element;
  }

  private assemble(bench: Bench, bar: HTMLElement): void {
    const { session, game, project, tabs } = bench;
    const { signal } = session;
    const tools = new EditorTools(project, tabs);
    const side = new Side(bench, () => tools.showDiff(true));
    const views = new Views(this.section, game, signal);
    const fold = button("", () => showSide(fold.ariaExpanded !== "true"), "fold");
    Object.assign(fold, { ariaLabel: "List of files", title: "List of files" });
    const showSide = (shown: boolean) => fold.setAttribute("aria-expanded", `${shown}`);
    showSide(true);
    const opener = button("Open by name", () => openByName(bench));
    Object.assign(opener, { title: "Ctrl+P", ariaKeyShortcuts: "Control+P Meta+P" });
    const strip = el("div", { className: "strip" }, fold, tabs.strip.element, opener);
    const start = bench.run === "yours" ? [cabinetStart(bench)] : [];
    const desk = el("div", { className: "desk" }, strip, ...start, tabs.panes);
    this.replaceChildren(bar, side.element, desk, views.element);

    tabs.addEventListener("show", () => views.show("Code"));
    const openFile = (event: Event) => tabs.show((event as CustomEvent<string>).detail);
    document.addEventListener("open-file", openFile, { signal });
    const searchAll = () => {
      const state = tabs.editor?.view.state;
      const chosen = state?.sliceDoc(state.selection.main.from, state.selection.main.to) ?? "";
      showSide(true);
      views.show("Files");
      side.showSearch(chosen.includes("\n") ? "" : chosen);
    };
    const shortcuts = new Map([
      ["p", () => openByName(bench)],
      ["f", () => tools.find()],
      ["shift f", searchAll],
    ]);
    const pressed = (event: KeyboardEvent) => {
      const { key = "", ctrlKey, metaKey, altKey, shiftKey } = event;
      const action = shortcuts.get((shiftKey ? "shift " : "") + key.toLowerCase());
      if (!action || !(ON_A_MAC ? metaKey : ctrlKey) || altKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (!document.querySelector("dialog[open]")) action();
    };
    addEventListener("keydown", pressed, { signal, capture: true });
  }
}

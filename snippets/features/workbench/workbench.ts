/** <live-workbench>: files, tabs and an editor, beside whichever game is being run. */

import { FileSearch, PanelLeft } from "lucide-static";
import { button, data, el, part } from "../../page/dom";
import { on } from "../../page/events";
import { onFileDropped } from "../../page/files/drop";
import { filePicker } from "../../page/files/picker";
import { gameBeside } from "../../page/game/game";
import { iconButton, labelledButton } from "../../page/icons";
import { Menu } from "../../page/menu";
import { noticeOn } from "../../page/notice";
import type { Session } from "../../page/python/session";
import { Widget } from "../../page/widget";
import { ShareMenu } from "../share/menu";
import type { Bench } from "./bench";
import { keepCopies } from "./copies";
import { EditorTools } from "./editor-tools";
import { remember } from "./memory";
import { openByName } from "./open-by-name";
import { Project } from "./project";
import { reopenTabs } from "./reopening";
import { runMenu } from "./run-menu";
import { finishChange, isListed, kindOf, kinds, runAskedFor } from "./runs";
import { sentGameIn } from "./sent-game";
import { Side } from "./side";
import { Tabs } from "./tabs";
import { Views } from "./views";

const ON_A_MAC = /Mac|iP/.test(navigator.platform); // where Ctrl+P and Ctrl+F move the cursor

/** Import takes files to the first kind that claims them, or else to what is running. */
async function bringIn(bench: Bench, files: File[]) {
  const [first, another] = files;
  const sent = first && !another && (await sentGameIn(first));
  for (const kind of kinds) {
    const received = sent && kind.receive(bench, sent, first.name);
    if (received) return received;
    const bring = await kind.claim(bench, files);
    if (bring) return bring();
  }
  return bench.kind.add(bench, files);
}

export class LiveWorkbench extends Widget {
  private get section(): HTMLElement {
    return this.closest<HTMLElement>(".game-section") ?? this;
  }

  /** Before the page opens, the game that is asked for takes the place of the one that was built. */
  connectedCallback(): void {
    const run = runAskedFor();
    const name = kindOf(run)?.about(run)?.game;
    const other = this.querySelector<HTMLTemplateElement>(`template[data-name="${name}"]`);
    const built = part(this.section, "live-game");
    built.remove();
    this.section.append(other ? document.importNode(other.content, true) : built);
    this.dataset.run = run;
  }

  open(session: Session): void {
    const [game, run] = [gameBeside(this), this.dataset.run ?? ""];
    const kind = kindOf(run);
    if (!(game && kind)) return;
    const released = data(this, "files");
    delete this.dataset.files;
    const project = new Project(session, kind.folder(session, run, released));
    const tabs = new Tabs(session, project, (reference) => kind.pane?.(bench, reference));
    const notice = noticeOn(session);
    const report = notice.run;
    const bench: Bench = {
      run,
      kind,
      released,
      element: this,
      session,
      game,
      project,
      tabs,
      fileMenu: new Menu("File actions"),
      report,
    };
    const bring = (files: File[]) => report(() => bringIn(bench, files));
    onFileDropped(this.section, bring);
    on(project.work, "visit", () => notice.clear());
    this.assemble(bench, this.topBar(bench, bring));
    keepCopies(bench);
    kind.furnish(bench);
    reopenTabs(bench);
    if (isListed(run) && !location.hash) remember({ run });
    finishChange(bench);
  }

  private topBar(bench: Bench, bring: (files: File[]) => Promise<void>) {
    const picker = filePicker("File to import", bring);
    return el(
      "div",
      { className: "bar" },
      runMenu(bench),
      ...kinds.flatMap((kind) => kind.buttons(bench)),
      button("Import", () => picker.click(), "quiet"),
      picker,
      new ShareMenu(bench.session, bench.game, labelledButton).element,
    );
  }

  private assemble(bench: Bench, bar: HTMLElement): void {
    const { session, project, tabs } = bench;
    const { signal } = session;
    const tools = new EditorTools(project, tabs);
    const side = new Side(bench, () => tools.showDiff(true));
    const views = new Views(this.section, bench, side.heading);
    const fold = iconButton(
      "List of files",
      PanelLeft,
      () => showSide(fold.ariaExpanded !== "true"),
      "fold",
    );
    const showSide = (shown: boolean) => fold.setAttribute("aria-expanded", `${shown}`);
    showSide(true);
    const opener = iconButton("Open by name", FileSearch, () => openByName(bench));
    Object.assign(opener, { title: "Open by name (Ctrl+P)", ariaKeyShortcuts: "Control+P Meta+P" });
    const strip = el("div", { className: "strip" }, fold, tabs.strip.element, opener);
    const desk = el("div", { className: "desk" }, strip, tabs.panes);
    this.replaceChildren(bar, side.element, desk, noticeOn(session).element, views.element);

    on(tabs, "show", () => views.show("Code"));
    on(document, "open-file", (reference) => tabs.show(reference), { signal });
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

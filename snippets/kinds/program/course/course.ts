/** <live-program>: the reader's own file, beside each step of the course. */

import { ShareMenu } from "../../../features/share/menu";
import { button, data, el, part } from "../../../page/dom";
import type { LiveSnippet } from "../../../page/editor/snippet";
import { on } from "../../../page/events";
import { fetched } from "../../../page/failures";
import { onFileDropped } from "../../../page/files/drop";
import { filePicker } from "../../../page/files/picker";
import { gameBeside, type LiveGame } from "../../../page/game/game";
import { stacked } from "../../../page/game/layout";
import { type Notice, noticeOn } from "../../../page/notice";
import type { Session } from "../../../page/python/session";
import { defineWidget, Widget } from "../../../page/widget";
import { workOf } from "../../../page/work/work";
import { COURSE, ProgramFolder } from "../folder";
import { keepSaves } from "../saving";
import { ProgramFiles } from "./files";
import "../program.css";

const transfer = () => fetched(import("../transfer"));

export class LiveProgram extends Widget {
  declare private session: Session;
  declare private files: ProgramFiles;
  declare private notice: Notice;

  open(session: Session): void {
    const [game, main] = [gameBeside(this), part<LiveSnippet>(this, "live-snippet")];
    if (!game) return;
    const program = new ProgramFolder(session, COURSE);
    [this.session, this.notice] = [session, noticeOn(session)];
    this.files = new ProgramFiles(session, program, main, this.notice);
    const add = (files: File[]) =>
      this.notice.run(async () => {
        const { addFiles } = await transfer();
        const { outcome } = await addFiles(program, files, (task) => this.notice.run(task));
        game.rewind();
        return outcome;
      });
    const download = async () => {
      const broken = session.edits.broken.length ? " It has the error that is marked here." : "";
      return (await (await transfer()).downloadFiles(program)) + broken;
    };
    onFileDropped(this, add);
    const picker = filePicker("Files to add", add);
    const own = { "Download file": download, "Share link": undefined };
    const bar = el(
      "div",
      { className: "actions" },
      ...this.catchUpButtons(game, main),
      button("Add files", () => picker.click()),
      picker,
      keepSaves(session, game, program, (task) => this.notice.run(task)),
      new ShareMenu(session, game, "labelled", own).element,
    );
    this.prepend(this.sheetButton(game), bar, this.files.element);
    on(document, "open-file", (reference) => this.files.show(reference), {
      signal: session.signal,
    });
    let known = "";
    session.onAnswer(() => {
      const [broken = ""] = session.edits.broken; // an error must not wait in a tab that is shut
      if (broken !== known) this.files.show(broken);
      known = broken;
    });
  }

  private catchUpButtons(game: LiveGame, main: LiveSnippet): HTMLElement[] {
    const [step, [before = "", after = ""]] = [data(this, "step"), data(this, "stages")];
    const take = (text: string, from: number) => () =>
      this.notice.run(async () => {
        const had = main.text && main.text !== text;
        const replay = () => game.rewind(true);
        workOf(this.session).replace({ [main.reference]: text }, "course", {
          gesture: "done",
          replay,
        });
        this.files.show(main.reference);
        return `Brought in our file from the end of step ${from}.${had ? " Yours is under History." : ""}`;
      });
    const start = button(`Start from step ${step - 1}`, take(before, step - 1));
    if (step > 1) this.offerStart(game, main, take(before, step - 1));
    return [...(step > 1 ? [start] : []), button("Catch up", take(after, step))];
  }

  /** One who comes in at a late step is told why the window is empty, and how to fill it. */
  private offerStart(game: LiveGame, main: LiveSnippet, start: () => void): void {
    const words = el("span", {}, "Your file is empty, and this step builds on the last one.");
    const offer = el(
      "p",
      { className: "empty-file" },
      words,
      button("Begin with ours", start, "primary"),
    );
    const follow = () => {
      offer.hidden = main.text.trim() !== "";
    };
    game.screen.element.before(offer);
    on(workOf(this.session), "change", follow);
    follow();
  }

  /** On a narrow screen, the file slides up over the text. */
  private sheetButton(game: LiveGame): HTMLElement {
    const toggle = button("", () => show(!this.classList.contains("raised")), "sheet-button");
    const show = (raised: boolean) => {
      this.classList.toggle("raised", raised);
      Object.assign(toggle, {
        ariaExpanded: `${raised}`,
        textContent: raised ? "Back to the text" : "Open my file",
      });
      game.dock.hold(raised && stacked.matches);
    };
    show(false);
    stacked.addEventListener("change", () => show(false), { signal: this.session.signal });
    on(document, "open-file", () => this.classList.contains("raised") || show(true), {
      signal: this.session.signal,
    });
    return toggle;
  }
}

defineWidget("live-program", LiveProgram);

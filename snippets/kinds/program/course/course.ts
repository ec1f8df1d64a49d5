/** <live-program>: the reader's own file, beside each step of the course. */

import { X } from "lucide-static";
import type { LiveExercise } from "../../../features/checks/exercise";
import { ShareMenu } from "../../../features/share/menu";
import { button, changeTest, data, el, part } from "../../../page/dom";
import type { LiveSnippet } from "../../../page/editor/snippet";
import { on } from "../../../page/events";
import { fetched } from "../../../page/failures";
import { onFileDropped } from "../../../page/files/drop";
import { filePicker } from "../../../page/files/picker";
import { gameBeside, type LiveGame } from "../../../page/game/game";
import { stacked } from "../../../page/game/layout";
import { iconButton, labelledButton } from "../../../page/icons";
import { Menu } from "../../../page/menu";
import { type Notice, noticeOn } from "../../../page/notice";
import type { Session } from "../../../page/python/session";
import { defineWidget, Widget } from "../../../page/widget";
import { workOf } from "../../../page/work/work";
import { COURSE, ProgramFolder } from "../folder";
import { keepSaves } from "../saving";
import { ProgramFiles } from "./files";
import { keepLinksWhole } from "./keeping";
import "./course.css";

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
    keepLinksWhole(program, this.notice);
    const add = (files: File[]) =>
      this.notice.run(async () => {
        const { addFiles } = await transfer();
        const { outcome } = await addFiles(program, files, this.notice.run);
        game.rewind();
        return outcome;
      });
    const download = async () => {
      const broken = session.edits.broken.length ? " It has the error that is marked here." : "";
      return (await (await transfer()).downloadFiles(program)) + broken;
    };
    onFileDropped(this, add);
    const picker = filePicker("Files to add", add);
    const own = { "Download file": download };
    const more = new Menu("More");
    const last = data(this, "step") - 1;
    if (last) more.offer(this.ours(`Start from step ${last}`, game, main, 0));
    more.offer(button("Add files", () => picker.click()));
    more.offer(keepSaves(session, game, program.home, this.notice.run));
    const share = new ShareMenu(session, game, labelledButton, own);
    const bar = el("div", { className: "bar" }, share.element, more.element, picker);
    this.prepend(this.sheetButton(game), bar, this.files.element);
    this.adoptExercise(this.ours("Catch up", game, main, 1));
    this.invite(game, main);
    on(document, "open-file", (reference) => this.files.show(reference), {
      signal: session.signal,
    });
    const isNew = changeTest();
    session.onAnswer(() => {
      const [broken = ""] = session.edits.broken; // an error must not wait in a tab that is shut
      if (isNew(broken)) this.files.show(broken);
    });
  }

  /** Makes a button that brings in our file, as it is at the start of this step or at its end. */
  private ours(name: string, game: LiveGame, main: LiveSnippet, end: 0 | 1): HTMLButtonElement {
    const [step, text = ""] = [data(this, "step") - 1 + end, data(this, "stages")[end]];
    const take = () => {
      workOf(this.session).refuseIfVisiting();
      const had = main.text && main.text !== text;
      const manner = { gesture: "done", replay: () => game.rewind(true) } as const;
      workOf(this.session).replace({ [main.reference]: text }, "course", manner);
      this.files.show(main.reference);
      return `Brought in our file from the end of step ${step}.${had ? " Yours is under History." : ""}`;
    };
    return button(name, () => this.notice.run(take));
  }

  /** Check and its answers go under the file, where they are in view however far the text is read. */
  private adoptExercise(catchUp: HTMLElement): void {
    const exercise = part<LiveExercise>(document, "live-exercise");
    part(exercise, ".actions").append(catchUp);
    part(exercise, ".outcome").after(part(this, ".when-passed"));
    exercise.append(iconButton("Put these away", X, () => exercise.putAway()));
    exercise.addEventListener("click", () => this.notice.clear(), { capture: true }); // or it covers them
    this.append(exercise);
  }

  /** Until the file opens a window, the picture is of the game that it is going to be. */
  private invite(game: LiveGame, main: LiveSnippet): void {
    const invitation = part(this, ".invitation");
    if (data(this, "step") > 1) invitation.append(this.ours("Begin with ours", game, main, 0));
    game.screen.glass.append(invitation);
    const follow = () => game.classList.toggle("empty", !main.text.trim());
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

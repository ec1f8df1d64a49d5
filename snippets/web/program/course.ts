/** <live-program>: the reader's own file, beside each step of the course. */

import { button, data, el, part } from "../dom";
import type { LiveSnippet } from "../editor/snippet";
import { gameBeside, type LiveGame } from "../game/game";
import { stacked } from "../game/layout";
import type { Named } from "../python/commands";
import { DownloadFailed } from "../python/failures";
import type { Session } from "../python/session";
import { onFileDropped } from "../sharing/drop";
import { Status } from "../sharing/status";
import { defineWidget, Widget } from "../widget";
import { workOf } from "../work/work";
import { ProgramFiles, type Tools } from "./files";
import type { SurfacePainter } from "./painter";
import "./program.css";

/** In a file of their own, which no chapter fetches. */
function tools(): Promise<Tools> {
  const address = new URL("window.js", import.meta.url).href;
  return import(address).catch((cause) => Promise.reject(new DownloadFailed(cause)));
}

export class LiveProgram extends Widget {
  declare private session: Session;
  declare private files: ProgramFiles;
  private readonly status = new Status();

  open(session: Session): void {
    const [game, main] = [gameBeside(this), part<LiveSnippet>(this, "live-snippet")];
    if (!game) return;
    [this.session, this.files] = [session, new ProgramFiles(session, main)];
    this.supplyMedia(game);
    const add = (files: File[]) =>
      this.status.run(async () => this.files.add(files, await tools()));
    onFileDropped(this, add);
    const picker = el("input", {
      type: "file",
      multiple: true,
      hidden: true,
      ariaLabel: "Files to add",
    });
    picker.onchange = async () => {
      if (picker.files?.length) await add([...picker.files]);
      picker.value = "";
    };
    const bar = el(
      "div",
      { className: "sharing" },
      ...this.catchUpButtons(game, main),
      button("Download file", () =>
        this.status.run(async () => this.files.download(await tools())),
      ),
      button("Add files", () => picker.click()),
      picker,
      this.status.element,
    );
    this.prepend(this.sheetButton(game), bar, this.files.element);
    let known = "";
    session.onAnswer(() => {
      const [broken = ""] = session.edits.broken; // an error must not wait in a tab that is shut
      if (broken !== known) this.files.show(broken);
      known = broken;
    });
  }

  private catchUpButtons(game: LiveGame, main: LiveSnippet): HTMLElement[] {
    const [step, [before = "", after = ""]] = [
      Number(this.dataset.step),
      data<string[]>(this, "stages"),
    ];
    const take = (text: string, from: number) => () =>
      this.status.run(async () => {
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
    return [...(step > 1 ? [start] : []), button("Catch up", take(after, step))];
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
    return toggle;
  }

  /** Opens the program's window, and keeps it and Python supplied with the reader's media. */
  private supplyMedia(game: LiveGame): void {
    const { session, files } = this;
    const work = workOf(session);
    let painter: SurfacePainter | undefined;
    let command: Named<"SetMedia"> = { command: "SetMedia", pictures: [], sounds: {} };
    let decodedFrom: string[] = [];
    const decode = async () => {
      decodedFrom = [...files.media.files].flat();
      const found = await files.media.decode((await tools()).decoded);
      painter?.setPictures(found.pictures);
      command = found.command;
    };
    session.prepare(async () => {
      const { openWindow } = await tools();
      painter ??= await openWindow(game).catch((cause) =>
        Promise.reject(new DownloadFailed(cause)),
      );
      await decode();
    });
    session.onOpening(() => (work.visiting ? [] : [command]));
    let decoding = Promise.resolve();
    work.addEventListener("change", () => {
      decoding = decoding.then(async () => {
        const now = [...files.media.files].flat();
        if (
          !painter ||
          (now.length === decodedFrom.length && now.every((x, i) => x === decodedFrom[i]))
        )
          return;
        await decode();
        if (work.visiting) return;
        session.send(command);
        session.edits.resend(); // an edit that lacked a file may run now
        game.rewind();
      });
    });
  }
}

defineWidget("live-program", LiveProgram);

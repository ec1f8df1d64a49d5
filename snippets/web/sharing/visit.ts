/** Opens a shared link. Numbers apply at once; other code waits until the reader has agreed. */

import { button, el, withCode } from "../dom";
import { snippetFor, snippets } from "../editor/snippet";
import { games } from "../game/game";
import type { SharedRun as Link } from "../protocol";
import type { Session } from "../python/session";
import { onEachPage } from "../widget";
import type { LiveWorkbench } from "../workbench/workbench";
import { attempt } from "./attempt";

onEachPage((session) => {
  if (!games().length) return;
  const look = () => location.hash.startsWith("#share=") && new Visit(session).open();
  addEventListener("hashchange", look, { signal: session.signal });
  look();
});

class Visit {
  private readonly banner = el("div", { className: "visit", role: "alert" });
  private readonly workbench = document.querySelector<LiveWorkbench>("live-workbench");

  constructor(private readonly session: Session) {}

  async open(): Promise<void> {
    document.querySelector(".visit")?.remove();
    document.querySelector("main h1")?.after(this.banner);
    this.say("Opening a shared link…");
    const read = async () => {
      const editors = Object.fromEntries(snippets().map((s) => [s.reference, s.original]));
      const switches = [...document.querySelectorAll<HTMLElement>("live-switch")];
      const link = await this.session.ask({
        command: "ReadLink",
        fragment: location.hash.slice(1),
        editors: { ...this.workbench?.originals, ...editors },
        switches: switches.map(({ dataset }) => dataset.variant ?? ""),
      });
      if (link.harmless) this.enter(link);
      else this.ask(link);
      return "";
    };
    await attempt(read, (words, refused) => refused && this.say(words));
  }

  private say(words: string, ...more: HTMLElement[]): void {
    this.banner.replaceChildren(el("p", {}, ...withCode(words)), ...more);
  }

  private ask(link: Link): void {
    const agree = () => {
      // Their code must not linger in the worker, to meet the reader's edits on other pages.
      this.session.signal.addEventListener("abort", () => this.session.replacePython());
      this.enter(link);
    };
    const decline = () => {
      history.replaceState(history.state, "", location.pathname);
      this.banner.remove();
    };
    this.say(
      "This link holds code that someone else wrote. None of it has run. Read it first:",
      ...Object.entries(link.diffs).map(([reference, lines]) => diff(reference, lines)),
      button("Run this code", agree, "primary"),
      button("No, thanks", decline),
    );
  }

  private enter(link: Link): void {
    for (const path of Object.keys(link.edits)) this.workbench?.show(path);
    for (const snippet of snippets()) snippet.host(link.edits[snippet.reference]);
    this.workbench?.hostGuest();
    const game = games()[link.game];
    game?.send({ command: "Recall", memory: link.memory });
    game?.send({ command: "SetSwitch", switch: link.switch, beside: link.beside });
    const strays = Object.entries(link.diffs).filter(([reference]) => !snippetFor(reference));
    const leave = () => {
      history.replaceState(history.state, "", location.pathname);
      location.reload();
    };
    const keep = () => snippets().every((snippet) => snippet.adopt()) && leave();
    this.say(
      "You are looking at a shared link's edits and run. Your own edits are safe, and untouched." +
        (strays.length
          ? " This page no longer has an editor for these, so they are left out:"
          : ""),
      ...strays.map(([reference, lines]) => diff(reference, lines)),
      button("Back to my own", leave),
      button("Keep these edits", keep),
    );
  }
}

function diff(reference: string, lines: string[]): HTMLElement {
  const rows = lines.map((line) => {
    const tag = line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span";
    return el(tag, {}, `${line === "⋯" ? line : line.slice(1)}\n`);
  });
  const caption = el("div", { className: "caption" }, reference);
  return el("div", { className: "diff" }, caption, el("pre", {}, el("code", {}, ...rows)));
}

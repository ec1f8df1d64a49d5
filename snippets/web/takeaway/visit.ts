/** Opens a shared link. Numbers apply at once; other code waits until the reader has agreed. */

import { button, el, withCode } from "../dom";
import type { Memory } from "../protocol";
import { Python } from "../python/python";
import type { Session } from "../python/session";
import { snippetFor, snippets } from "../widget";
import { attempt, errand } from "./desk";
import type { LiveWorkbench } from "./workbench";

interface Link {
  edits: Record<string, string>;
  harmless: boolean;
  diffs: Record<string, string[]>;
  game: number;
  memory: Memory;
  switch: [name: string, beside: boolean];
}

export function watchForLinks(session: Session): void {
  const look = () => location.hash.startsWith("#share=") && new Visit(session).open();
  addEventListener("hashchange", look, { signal: session.signal });
  look();
}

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
      const known = [
        { ...this.workbench?.originals, ...editors },
        switches.map((s) => s.dataset.variant),
      ];
      const link = await errand<Link>(this.session, "read_link", location.hash.slice(1), ...known);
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
      this.session.signal.addEventListener("abort", () => Python.get().end());
      this.enter(link);
    };
    const decline = () => {
      history.replaceState(null, "", location.pathname);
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
    const game = this.session.games[link.game];
    game?.recall(link.memory);
    game?.order("flip", ...link.switch);
    const strays = Object.entries(link.diffs).filter(([reference]) => !snippetFor(reference));
    const leave = () => {
      history.replaceState(null, "", location.pathname);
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

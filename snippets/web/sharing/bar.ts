/** The buttons that take a page's work elsewhere: a link, a zip, a recording, the workbench. */

import { button, download, el, fromBase64, pagePath, SITE, withCode } from "../dom";
import { snippets } from "../editor/snippet";
import { editKey, keysFrom, load, save, shelve } from "../editor/store";
import { games, type LiveGame } from "../game/game";
import { Refused } from "../python/failures";
import type { Session } from "../python/session";
import { goTo } from "../site/navigation";
import { onEachPage } from "../widget";
import { attempt } from "./attempt";
import "./sharing.css";

const WORKBENCH = "workbench/";

export class SharingBar {
  readonly element = el("div", { className: "sharing" });
  private readonly status = el("p", { role: "status" });
  private readonly address = el("input", { readOnly: true, ariaLabel: "Link", hidden: true });

  constructor(
    private readonly session: Session,
    private readonly game: LiveGame,
  ) {
    this.offer("Share link", () => this.share());
    this.offer("Download game", () => this.download());
    if (game.setup.recordable) this.offer("Save recording", () => this.record());
    if (pagePath() !== WORKBENCH) this.offer("To workbench", () => this.carry());
    this.address.onfocus = () => this.address.select();
    this.element.append(this.address, this.status);
  }

  offer(label: string, task: () => Promise<string>): void {
    const act = button(label, () => this.run(task));
    this.element.insertBefore(act, this.address.parentNode && this.address);
  }

  run(task: () => Promise<string>): Promise<void> {
    this.address.hidden = true;
    this.status.textContent = "One moment…";
    return attempt(task, (words, refused) => {
      this.status.replaceChildren(...withCode(words));
      this.status.className = refused ? "red" : "";
    });
  }

  private async share(): Promise<string> {
    const edited = snippets().filter((snippet) => snippet.edited);
    const edits = Object.fromEntries(edited.map(({ reference, text }) => [reference, text]));
    const fragment = await this.session.ask({ command: "MakeLink", game: this.game.index, edits });
    this.address.value = `${new URL(pagePath(), SITE)}#${fragment}`;
    this.address.hidden = false;
    try {
      await navigator.clipboard.writeText(this.address.value);
      return "Copied. The link holds this page's edits, the seed and the run.";
    } catch {
      return "Copy this link. It holds this page's edits, the seed and the run.";
    }
  }

  private async download(): Promise<string> {
    const zip = await this.session.ask({ command: "MakeZip", game: this.game.index });
    download("my-upriver.zip", fromBase64(zip));
    return "Unzip `my-upriver.zip`. Its README says how to play.";
  }

  private async record(): Promise<string> {
    const text = await this.session.ask({ command: "MakeRecording", game: this.game.index });
    download("my-run.upriver.json", text);
    return "`upriver watch my-run.upriver.json` plays it on the desktop.";
  }

  /** What would replace work on the workbench goes on its shelf, where the reader decides. */
  private async carry(): Promise<string> {
    const prefix = editKey("", WORKBENCH);
    const keys = keysFrom(prefix).filter((key) => !key.includes("@"));
    const bench = Object.fromEntries(
      keys.map((k) => [k.slice(prefix.length), `${load(k)?.text}\n`]),
    );
    const files = await this.session.ask({ command: "Carry", bench });
    for (const [path, { base, text, clashes }] of Object.entries(files)) {
      const saved = { base: base.replace(/\n$/, ""), text: text.replace(/\n$/, "") };
      const there = load(prefix + path);
      const aside = clashes || (there && there.base !== saved.base);
      if (!(aside ? shelve : save)(prefix + path, saved)) {
        throw new Refused("The browser's storage is full or switched off. Use Download game.");
      }
    }
    goTo(new URL(WORKBENCH, SITE));
    return "";
  }
}

onEachPage((session) => {
  if (pagePath() === WORKBENCH) return; // which has a bar of its own
  for (const game of games()) game.transport.more.append(new SharingBar(session, game).element);
});

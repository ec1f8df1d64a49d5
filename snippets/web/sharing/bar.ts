/** The buttons that take a page's work elsewhere: a link, a zip, a recording, the workbench. */

import { button, download, el, fromBase64, pagePath, SITE } from "../dom";
import { games, type LiveGame } from "../game/game";
import type { Session } from "../python/session";
import { onEachPage } from "../widget";
import { WORKBENCH } from "../work/carrying";
import { newId } from "../work/document";
import { noteDownload } from "../work/importing";
import { workOf } from "../work/work";
import { carry, leftBehind } from "./carry";
import { listed, type Outcome, Status } from "./status";
import "./sharing.css";

/** Which text to use for an edit that does not run. Until the reader has said, neither. */
type Choice = "as typed" | "last good" | undefined;

class Undecided extends Error {}

export class SharingBar {
  readonly element = el("div", { className: "sharing" });
  readonly status = new Status();
  private readonly address = el("input", { readOnly: true, ariaLabel: "Link", hidden: true });

  constructor(
    private readonly session: Session,
    private readonly game: LiveGame,
  ) {
    const offer = (label: string, task: (choice: Choice) => Promise<Outcome>) =>
      this.element.append(button(label, () => this.run(task)));
    offer("Share link", (choice) => this.share(choice));
    offer("Download game", (choice) => this.download(choice));
    if (game.setup.recordable) offer("Save recording", () => this.record());
    if (pagePath() !== WORKBENCH) offer("To workbench", () => carry(session));
    this.address.onfocus = () => this.address.select();
    this.element.append(this.address, this.status.element);
  }

  run(task: (choice: Choice) => Promise<Outcome>, choice?: Choice): Promise<void> {
    this.address.hidden = true;
    return this.status.run(() =>
      task(choice).catch((error): Outcome => {
        if (!(error instanceof Undecided)) throw error;
        return [
          `Your edit to ${listed(this.session.edits.broken)} does not run, so whoever gets it would not see what you see.`,
          button("Use the last version that worked", () => this.run(task, "last good")),
          button("Use it as it is", () => this.run(task, "as typed")),
        ];
      }),
    );
  }

  /** Takes away the link and the words, which were true of other edits. */
  clear(): void {
    this.address.hidden = true;
    this.status.clear();
  }

  /** The reader's changes, once it is known which of them run. */
  private async changes(choice: Choice): Promise<Record<string, string>> {
    const { edits } = this.session;
    edits.flush();
    await this.game.nextReport();
    if (edits.broken.length && !choice) throw new Undecided();
    const changes = workOf(this.session).changes();
    for (const reference of choice === "last good" ? edits.broken : []) {
      const good = edits.good[reference]?.at(-1);
      if (good === undefined) delete changes[reference];
      else changes[reference] = good.replace(/\n$/, "");
    }
    return changes;
  }

  private async share(choice: Choice): Promise<Outcome> {
    const link = this.changes(choice)
      .then((edits) => this.session.ask({ command: "MakeLink", game: this.game.index, edits }))
      .then((fragment) => `${new URL(pagePath(), SITE)}#${fragment}`);
    const copied = copy(link);
    this.address.value = await link;
    this.address.hidden = false;
    const holds = "holds this page's edits, the seed and the run.";
    return (await copied) ? `Copied. The link ${holds}` : `Copy this link. It ${holds}`;
  }

  private async download(choice: Choice): Promise<Outcome> {
    const [changes, work] = [await this.changes(choice), workOf(this.session)];
    const [id, as_typed] = [newId(Date.now()), choice !== "last good"];
    const zip = await this.session.ask({ command: "MakeZip", game: this.game.index, as_typed, id });
    if (work.page === WORKBENCH && !work.visiting) noteDownload(work, id, changes);
    download("my-upriver.zip", fromBase64(zip));
    return `Unzip \`my-upriver.zip\`. Its README says how to play. ${leftBehind(Object.keys(changes))}`;
  }

  private async record(): Promise<Outcome> {
    const text = await this.session.ask({ command: "MakeRecording", game: this.game.index });
    download("my-run.upriver.json", text);
    const { any, broken } = this.session.edits;
    const which = broken.length ? ", with the last version of your edits that worked" : "";
    return any
      ? `It is a run of your edited game${which}. In the folder from Download game, \`python -m game watch my-run.upriver.json\` plays it.`
      : "`upriver watch my-run.upriver.json` plays it on the desktop.";
  }
}

/** Safari lets a page copy only during a click, so the clipboard is given a promise of the text. */
async function copy(text: Promise<string>): Promise<boolean> {
  const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
  blob.catch(() => {}); // whoever waits for the text will hear of it
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

onEachPage((session) => {
  if (pagePath() === WORKBENCH) return; // which has a bar of its own
  for (const game of games().filter(({ setup }) => !setup.program)) {
    const bar = new SharingBar(session, game);
    game.transport.more.append(bar.element);
    session.edits.addEventListener("change", () => bar.clear());
  }
});

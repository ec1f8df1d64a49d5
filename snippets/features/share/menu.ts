/** Share: the menu of ways to take a page's work elsewhere. What comes of each is in the notice. */

import { Share2 } from "lucide-static";
import { button, el } from "../../page/dom";
import { on } from "../../page/events";
import { fetched } from "../../page/failures";
import { games, type LiveGame } from "../../page/game/game";
import { iconButton } from "../../page/icons";
import { described, Menu } from "../../page/menu";
import { type Notice, noticeOn } from "../../page/notice";
import type { Session } from "../../page/python/session";
import { listed, type Outcome } from "../../page/status";
import { onEachPage } from "../../page/widget";
import { nameButton } from "./author";
import { carry } from "./carry";
import type { Link } from "./link-size";
import type { Tasks } from "./tasks";
import "./sharing.css";

/** Which text to use for an edit that does not run. Until the reader has said, neither. */
type Choice = "as typed" | "last good" | undefined;
type Task = (choice: Choice) => Promise<Outcome>;

class Undecided extends Error {}

const LONGEST_QR_CODE = 2953;

/** All that the menu may hold, in order, with who it is for and what is said meanwhile. */
const WAYS = {
  "Play link": ["For a friend, to play with one press", "Making the link…"],
  "Share link": ["For a programmer, to see your edits and your run", "Making the link…"],
  "Download file": ["For you, to keep or to open in your own editor", "Packing your file…"],
  "Download game": ["For anyone with Python: a project, in a zip", "Packing your game…"],
  "Download for the web": ["For players anywhere: one file, for itch.io too", "Packing your game…"],
  "Save recording": ["For you, to watch this run on the desktop", "Saving the run…"],
  "To workbench": ["For you, to go on with these edits in the whole game", "Carrying your edits…"],
} as const;
type Way = keyof typeof WAYS;

export class ShareMenu {
  readonly element: HTMLElement;
  private readonly notice: Notice;
  private readonly address = el("input", { readOnly: true, ariaLabel: "Link" });

  /** A page's `own` tasks join the usual ones, and one that is `undefined` takes one away. */
  constructor(
    private readonly session: Session,
    private readonly game: LiveGame,
    face: typeof iconButton,
    own: { [name in Way]?: Task | undefined } = {},
  ) {
    const tasks: typeof own = {
      "Play link": (choice) => this.link(choice, (tasks) => tasks.playLink()),
      "Share link": (choice) => this.link(choice, (tasks) => tasks.shareLink()),
      "Download game": async (choice) => (await this.tasks(choice)).forTheDesktop(),
      "Download for the web": this.forTheWeb,
      "Save recording": game.setup.recordable ? this.record : undefined,
      ...own,
    };
    const menu = new Menu("Share", Share2, face);
    for (const [name, [whoFor, doing]] of Object.entries(WAYS)) {
      const task = tasks[name as Way];
      if (task) menu.offer(described(name, whoFor, () => this.run(task, doing)));
    }
    this.element = menu.element;
    this.element.classList.add("share");
    this.notice = noticeOn(session);
    this.address.onfocus = () => this.address.select();
    on(session.edits, "change", () => this.notice.withdraw(this));
  }

  private run(task: Task, doing?: string, choice?: Choice): Promise<void> {
    const ask = (error: unknown): Outcome => {
      if (!(error instanceof Undecided)) throw error;
      return [
        `Your edit to ${listed(this.session.edits.withdrawn)} does not run, so whoever gets it would not see what you see.`,
        button("Use the last version that worked", () => this.run(task, doing, "last good")),
        button("Use it as it is", () => this.run(task, doing, "as typed")),
      ];
    };
    return this.notice.run(() => task(choice).catch(ask), doing, this);
  }

  /** Once it is known which of the reader's edits run. */
  private async tasks(choice: Choice): Promise<Tasks> {
    const { Tasks } = await fetched(import("./tasks"));
    const { edits } = this.session;
    edits.flush();
    await this.game.nextReport();
    if (edits.withdrawn.length && !choice) throw new Undecided();
    return new Tasks(this.session, this.game, choice !== "last good");
  }

  private readonly forTheWeb: Task = async (choice) => (await this.tasks(choice)).forTheWeb();
  private readonly record: Task = async () => (await this.tasks("last good")).record();

  private async link(choice: Choice, make: (tasks: Tasks) => Promise<Link>): Promise<Outcome> {
    const made = this.tasks(choice).then(make);
    const copied = copy(made.then(({ address }) => address ?? Promise.reject()));
    const { address, words, excess, pad = "" } = await made;
    const instead = "Download for the web gives you one file to send instead.";
    const file = button("Get that file", () => this.run(this.forTheWeb, undefined, choice));
    if (!address) return [`${excess} ${instead}`, file];
    this.address.value = address;
    const said = `${(await copied) ? "Copied." : "Copy this link."} ${words}`;
    const trial = el("a", { href: address, target: "_blank" }, "Try it in a new tab");
    const again = () => this.run((choice) => this.link(choice, make), undefined, choice);
    const code = address.length <= LONGEST_QR_CODE ? [this.qrButton(address)] : [];
    const more = [...code, nameButton(this.notice.element, again), trial, pad] as const;
    if (!excess) return [`${said} `, this.address, ...more];
    return [`${said} ${excess} ${instead}`, this.address, file, ...more];
  }

  private qrButton(address: string): HTMLElement {
    return button("QR code", () =>
      fetched(import("./qr-code")).then(
        ({ showQrCode }) => showQrCode(this.notice.element, address),
        (error) => this.run(() => Promise.reject(error)),
      ),
    );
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
  if (document.querySelector("[data-bar]")) return; // the course and the workbench have their own
  for (const game of games()) {
    const move = game.setup.path ? undefined : () => carry(session); // that has Make it mine
    const menu = new ShareMenu(session, game, iconButton, { "To workbench": move });
    game.transport.addToRow(menu.element);
  }
});

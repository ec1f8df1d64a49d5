/** Plays one game as it was written. Where a page would fall back on other code, this stops. */

import { button, el, part, withCode } from "../../../page/dom";
import { on } from "../../../page/events";
import { Crashed, DownloadFailed, Hung, Refused, remedy } from "../../../page/failures";
import { Devices } from "../../../page/game/devices";
import { giveFiles, givePainter } from "../../../page/game/giving";
import { type Kind, kindNamed, shownPath, type View } from "../../../page/game/kind";
import { prepare } from "../../../page/game/outset";
import { Screen } from "../../../page/game/screen";
import { silent, sound, wakeSpeaker } from "../../../page/game/speaker";
import { Working } from "../../../page/game/working";
import { reducedMotion } from "../../../page/motion";
import type { Answer, News, PictureRequest, Problem, Standalone } from "../../../page/protocol";
import type { GameCommand } from "../../../page/python/commands";
import { Python } from "../../../page/python/python";
import { type Game, Session, type Work } from "../../../page/python/session";
import type { Saves } from "../../../page/work/saves";
import { storage } from "../../../page/work/storage";
import type { Packed } from "../packed";
import { controls } from "./controls";
import { Cover } from "./cover";
import { supplyPieces } from "./pieces";
import { keepHighScore, savesOf } from "./saves";

const UNKEPT = "This browser keeps what the game saves only until you leave.";
const NOT_LOADED = "The game did not load.";
const CRASHED = "This game brought Python itself down, so it was stopped.";

export function newSession(signal: AbortSignal): Session {
  const comfort = () => ({ calm: reducedMotion.matches, muted: silent() });
  return new Session(signal, Python.get, comfort);
}

export class Player implements Game, View {
  readonly cover: Cover;
  readonly screen: Screen;
  readonly events: string[] = [];
  readonly dataset: DOMStringMap;
  wantsPicture = false;
  settled = false;
  onplay = () => {};
  storage = storage;
  readonly devices: Devices;
  private readonly working: Working;
  declare private packed: Promise<Packed>;
  declare private game: Standalone;
  declare private kind: Kind;
  declare private saves: Saves;
  /** A conversation with a Python that is ready for the game, but has none of its code. */
  private session: Promise<Session> | undefined;
  private over = new AbortController();
  private send = (_: GameCommand) => {};
  private drawing: ArrayBuffer | undefined;
  private lastFrame = 0;
  /** What is being said of a game that has ended. */
  private ending: string | undefined;

  constructor(element: HTMLElement) {
    this.dataset = element.dataset;
    this.cover = new Cover(element);
    this.screen = new Screen(part(element, ".screen"), "", () => {}, new AbortController().signal);
    const { canvas, glass } = this.screen;
    this.working = new Working(canvas);
    glass.append(this.working.element);
    this.devices = new Devices(canvas, this, (control) => this.pressed(control));
    element.append(this.devices.pad.element);
    part(element, "header").append(controls(element, () => this.pause()));
    canvas.addEventListener("blur", () => this.ending === undefined && this.pause());
    document.addEventListener("visibilitychange", () => this.pause());
    // A press beside the picture, or on Mute, leaves the keys with the game.
    element.onmousedown = (event) =>
      this.moving && event.target !== canvas && event.preventDefault();
    for (const each of [canvas, element]) {
      each.addEventListener("keydown", ({ key }) => key === "Escape" && this.pause());
    }
    const keyDown = ({ key, repeat, target }: KeyboardEvent) => {
      if (key === "Enter" && !repeat && target === canvas && this.ending) this.play();
    };
    element.addEventListener("keydown", keyDown, { capture: true });
  }

  get scene(): string {
    return this.game.scene;
  }

  get moving(): boolean {
    return this.dataset.state === "playing";
  }

  get inFlight(): boolean {
    return this.moving || this.dataset.state === "loading";
  }

  nameKeys(help: string, wayOut: string): void {
    const words = `${help} ${wayOut} pauses.`.trim();
    this.screen.canvas.ariaLabel = `The game. ${words}`;
    part(document, ".keys").textContent = words;
  }

  /** The button can be pressed at once, though the game may still be on its way. */
  offer(packed: Promise<Packed>): void {
    this.packed = packed;
    this.dataset.state = "ready";
    this.cover.show("", "", this.playButton("Play"));
    Python.get().onprogress = (share) => this.showLoading(share);
    this.connect();
    this.devices.held.pollPads((control) => this.pressed(control));
  }

  private playButton(label: string, look = "primary"): HTMLElement {
    return button(label, () => this.play(), look);
  }

  private connect(): Promise<Session> {
    this.over = new AbortController();
    this.session = this.prepared(this.over.signal);
    this.session.catch((error) => this.showFailure(error));
    return this.session;
  }

  private async prepared(signal: AbortSignal): Promise<Session> {
    const packed = await this.packed;
    const { game, media } = packed;
    const session = newSession(signal);
    [this.game, this.kind] = [game, kindNamed(game.kind)];
    this.send = (command) => session.send({ ...command, game: 0 });
    session.games.push(this);
    session.onAnswer((answer) => this.hearAnswer(answer));
    on(session.edits, "stop", () => {
      for (const [path, problem] of session.edits.stopped) this.failAt(path, problem);
    });
    session.run();
    part(document, ".keys").textContent = this.kind.keyHelp;
    await givePainter(this, this.kind);
    const files = new Map(Object.entries(media));
    giveFiles(session, this.kind, files);
    this.screen.painter?.take?.(files);
    this.saves ??= await savesOf(packed, this.storage);
    await supplyPieces(session, packed);
    return session;
  }

  // What the player asks for

  private async play(): Promise<void> {
    if (this.dataset.state === "loading") return;
    this.onplay();
    wakeSpeaker();
    [this.dataset.state, this.ending, this.wantsPicture] = ["loading", undefined, false];
    this.cover.show("", "Starting…");
    this.screen.canvas.focus();
    const session = await (this.session ?? this.connect()).catch(() => undefined);
    if (!session) return;
    for (const [path, text] of Object.entries(this.game.files))
      session.edits.set(path, text, "done");
    session.send(prepare(0, () => this.saves.files, false));
    await session.ask({ command: "Play", game: 0 }).catch(() => {}); // a failure says so itself
    if (session.signal.aborted) return;
    Object.assign(this.dataset, { state: "playing", flying: "true" });
    this.cover.hide();
    session.wake();
  }

  private pause(): void {
    if (this.moving) this.send({ command: "Pause", pinned: false });
  }

  private resume(): void {
    wakeSpeaker();
    this.send({ command: "Resume" });
    this.screen.canvas.focus();
  }

  private pressed(control: string): void {
    const [{ state }, starts] = [this.dataset, control === "fire" || control === "pause"];
    if (starts && state === "ready") this.play();
    else if (state === "paused" && !this.ending) {
      if (starts) this.devices.held.swallow(control);
      this.resume();
    } else if (control === "pause" && this.ending) this.play();
    else if (control === "pause" && this.moving && !this.kind.pausesItself) this.pause();
  }

  // The conversation with Python

  private get started(): boolean {
    return this.moving || this.dataset.state === "paused";
  }

  pictureRequests(now: number): PictureRequest[] {
    const elapsed = this.moving && this.lastFrame ? (now - this.lastFrame) / 1000 : 0;
    this.lastFrame = this.moving ? now : 0;
    if (!this.started) return [];
    this.devices.follow();
    const devices = elapsed ? this.devices.read() : [];
    return [{ game: 0, elapsed, devices, events: this.events.splice(0) }];
  }

  /** The news comes with the answer, which also says whether it is news of the right game. */
  hear(_: News, drawing: ArrayBuffer | undefined): void {
    this.drawing = drawing ?? this.drawing;
  }

  private hearAnswer(answer: Answer): void {
    const path = answer.failure?.reference ?? answer.withdrawn[0] ?? "";
    const [[news], problem] = [answer.games, answer.problems[path]];
    if (news && Object.keys(news.saved).length) this.saves.change(news.saved);
    if (problem) this.failAt(path, problem);
    else if (news && this.started) {
      sound(answer);
      this.screen.painter?.voices?.hear(news);
      this.show(news);
    } else if (this.dataset.state === "ready") this.cover.showProgress(1);
  }

  private show({ picture, position }: News): void {
    const { state, flying, tick, stale, notice } = position;
    let ending = flying ? this.ending : notice;
    this.wantsPicture = stale;
    if (picture) {
      this.screen.show(this.drawing, picture);
      this.dataset.tick = `${tick}`;
      const best = keepHighScore(this.saves, flying && picture.values.score);
      if (flying) ending = this.kind.ending(picture.values)?.concat(best);
    }
    if (state === this.dataset.state && ending === this.ending) return;
    [this.dataset.state, this.ending] = [state, ending];
    this.devices.held.newOnPads(); // the press that paused it must not start it again
    const warning = this.saves.refused ? ` ${UNKEPT}` : "";
    if (ending !== undefined)
      this.cover.show("ended", ending + warning, this.playButton("Play again"));
    else if (this.moving) this.cover.hide();
    else {
      const resume = button("Resume", () => this.resume(), "primary");
      this.cover.show("paused", "Paused", resume, this.playButton("Play again", ""));
    }
  }

  tell(words: string): void {
    const { glass } = this.screen;
    glass.querySelector(".remark")?.remove();
    if (words) glass.append(el("p", { className: "remark", role: "alert" }, ...withCode(words)));
  }

  showLoading(share: number): void {
    this.cover.showProgress(0.95 * share);
  }

  showWork(work: Work | undefined): void {
    this.working.show(work);
  }

  showFailure(error: unknown): void {
    const reload = button("Retry", () => location.reload(), "primary");
    if (error instanceof Refused) this.fail(error.message, []);
    else if (error instanceof Hung) this.fail(error.message);
    else if (error instanceof Crashed) this.fail(CRASHED);
    else if (error instanceof DownloadFailed) {
      remedy("try again").then((advice) => this.fail(`${NOT_LOADED} ${advice}`, [reload]));
    } else
      this.fail(`The player has gone wrong: ${`${error}`.trim().split("\n").at(-1)}`, [reload]);
  }

  private failAt(path: string, { line, message }: Problem): void {
    const file = shownPath(path).replaceAll("`", "'");
    this.fail(line ? `This game stopped at line ${line} of \`${file}\`. ${message}` : message);
  }

  /** Nothing more is run. Playing again takes a new Python. */
  private fail(words: string, buttons = [this.playButton("Play again")]): void {
    if (this.over.signal.aborted) return;
    this.over.abort();
    this.session = undefined;
    Python.end();
    this.screen.painter?.voices?.hush();
    Object.assign(this.dataset, { state: "error", flying: "false" });
    this.cover.show("failed", words, ...buttons);
    this.cover.focus();
  }
}

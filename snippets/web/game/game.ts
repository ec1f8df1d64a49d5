/** <live-game>: joins a scene in Python to its screen, controls and instruments. */

import { data, el, part, say } from "../dom";
import { prefers } from "../preferences";
import type { Frame, Memory, News, Plot, Position, Report, Setup } from "../protocol";
import type { Command, GameCommand } from "../python/commands";
import type { Game, Session } from "../python/session";
import { defineWidget, onEachPage, Widget } from "../widget";
import { Devices } from "./devices";
import { Dock } from "./dock";
import { Knobs } from "./knobs";
import { Overlay } from "./overlay";
import { Plots } from "./plots";
import { Readouts } from "./readouts";
import { Screen } from "./screen";
import { sound, wakeSpeaker } from "./speaker";
import { Transport } from "./transport";

export class LiveGame extends Widget implements Game {
  declare setup: Setup;
  declare transport: Transport;
  declare dock: Dock;
  declare knobs: Knobs;
  index = 0;
  position: Position | undefined;
  memory: Memory | undefined;
  declare private session: Session;
  declare private screen: Screen;
  declare private devices: Devices;
  declare private plots: Plots;
  private readonly readouts = new Readouts();
  private readonly overlay = new Overlay();
  private readonly announcer = el("span", { className: "unseen", role: "status" });
  private inSight = false;
  private lastFrame = 0;
  private summary = "";
  private phase: unknown;
  private report: Report | undefined;

  get scene(): string {
    return this.dataset.scene ?? "";
  }

  get moving(): boolean {
    return this.inSight && this.dataset.state === "playing";
  }

  get wantsPicture(): boolean {
    return this.inSight && Boolean(this.position?.stale);
  }

  set settled(settled: boolean) {
    if (this.dataset.settled === `${settled}`) return;
    this.dataset.settled = `${settled}`;
    if (settled) this.knobs.showAll(this.memory?.settings ?? {}); // a handle or a link may set them
  }

  open(session: Session): void {
    this.session = session;
    this.index = session.games.push(this) - 1;
    this.inSight = this.index === 0; // a guess, so that its picture need not wait to be sure
    this.setup = data(this, "setup");
    const { signal } = session;
    session.upcoming = this.setup.upcoming;
    session.onOpening(() => this.opening());
    const drag = (handle: string, x: number, y: number) =>
      this.send({ command: "Drag", handle, x, y }, `drag ${handle}`);
    this.screen = new Screen(part(this, ".screen"), this.setup.pointer, drag, signal);
    this.transport = new Transport(this, this.setup, signal);
    this.knobs = new Knobs(this.setup.knobs, (knob, value) =>
      this.send({ command: "SetKnob", knob, value }, `knob ${knob}`),
    );
    this.plots = new Plots((plot, x) => this.plotDragged(plot, x), signal);
    this.listen(signal);
    const { watched, verdict, printed } = this.readouts;
    const instruments = [this.knobs.element, this.plots.element, watched, verdict, printed];
    const panel = el(
      "div",
      { className: this.setup.bare ? "panel bare" : "panel" },
      this.screen.element,
      this.devices.pad,
      el("p", { className: "key-help" }, this.setup.key_help),
      this.transport.element,
      el("div", { className: "instruments" }, ...instruments),
    );
    this.screen.glass.append(this.overlay.element);
    this.append(panel, this.announcer);
    this.dock = new Dock(this, panel, signal);
    this.dataset.controls = "";
  }

  private listen(signal: AbortSignal): void {
    const { canvas } = this.screen;
    const poster = part<HTMLImageElement>(this, "img");
    Object.assign(canvas, { role: "img", ariaLabel: poster.alt });
    poster.alt = "";
    this.devices = new Devices(
      canvas,
      (control) => this.pressed(control),
      () => this.showHeld(),
    );
    if (this.setup.playable) {
      Object.assign(canvas, { tabIndex: 0, role: "application" });
      canvas.ariaLabel += ` ${this.setup.key_help}`;
      canvas.onclick = () => {
        if (this.position?.flying) this.resume();
        else if (this.report?.memory.title && !this.position?.own_run) this.fly("Play");
      };
      canvas.addEventListener("keydown", ({ key }) => key === "Escape" && this.leave());
      canvas.addEventListener("blur", ({ relatedTarget }) => {
        const toOwnButton =
          relatedTarget instanceof HTMLButtonElement && this.contains(relatedTarget);
        if (this.position?.flying && !toOwnButton) this.pause(false);
      });
      // Safari does not focus a button that is clicked, so the flight would seem to have been left.
      this.addEventListener("mousedown", (event) => {
        const pressed = (event.target as Element).closest("button");
        if (!pressed || document.activeElement !== canvas) return;
        event.preventDefault();
        pressed.focus({ preventScroll: true });
      });
    }
    if (this.setup.audible) this.closest(".game-section")?.addEventListener("click", wakeSpeaker);
    const dress = () => this.screen.glass.classList.toggle("crt", prefers("crt"));
    document.addEventListener("preference", dress, { signal });
    dress();
    const sight = new IntersectionObserver((entries) => {
      this.inSight = Boolean(entries.at(-1)?.isIntersecting);
      if (!this.inSight && this.dataset.state === "playing") this.pause(false);
      this.session.wake();
    });
    sight.observe(this.screen.element);
    signal.addEventListener("abort", () => sight.disconnect());
    document.addEventListener("visibilitychange", () => this.pause(false), { signal });
  }

  // What the reader asks for

  /** Of commands with the same key, only the latest matters. */
  send(command: GameCommand, key?: string): void {
    this.session.send({ ...command, game: this.index }, key && `${this.index} ${key}`);
  }

  seek(tick: number): void {
    this.send({ command: "Seek", tick: Math.round(tick) }, "seek");
  }

  private pause(pinned: boolean): void {
    this.send({ command: "Pause", pinned });
  }

  /** What the text says of a tick or a setting is true of the scene's own run. */
  backToScene(): void {
    this.send({ command: "ShowScenesRun" });
  }

  showTick(tick: number): void {
    this.backToScene();
    this.seek(tick);
  }

  /** What is said of the run once all that has been asked so far is worked out. */
  nextReport(): Promise<Report | undefined> {
    return new Promise((resolve) => {
      const listen = () => {
        if (this.dataset.settled !== "true") return;
        settling.disconnect();
        resolve(this.report);
      };
      const settling = new MutationObserver(listen);
      settling.observe(this, { attributeFilter: ["data-settled"] });
      listen();
    });
  }

  /** Replays after a change. A tick that the reader has paused on stays, unless we `insist`. */
  rewind(insist = false): void {
    this.send({ command: "Rewind", insist }, "rewind");
  }

  fly(how: "Play" | "TakeOver" | "Resume"): void {
    wakeSpeaker();
    this.dock.release();
    this.send({ command: how });
    this.screen.canvas.focus({ preventScroll: true });
    this.dataset.flying = "true";
    if (how === "Resume" && this.inSight) return; // a thumb may be on the pad
    if (getComputedStyle(this).position !== "sticky") this.scrollIntoView();
  }

  resume(): void {
    if (this.position?.flying) this.fly("Resume");
    else this.send({ command: "Resume" });
  }

  private leave(): void {
    this.pause(true);
    part(this, ".buttons button").focus();
  }

  /** A game key on a game that is standing still starts it. */
  private pressed(control: string): void {
    if (this.dataset.flying === "true" && this.dataset.state !== "paused") return;
    if (control === "pause") this.devices.swallow(control);
    if (this.position?.flying) this.fly("Resume");
    else if (control === "fire") this.fly("Play");
  }

  private plotDragged(plot: Plot, x: number): void {
    if (plot.knob) this.knobs.set(plot.knob, x);
    else this.seek(x);
  }

  private showHeld(): void {
    const held = new Set(this.devices.held().flat());
    const names = ["left", "right", "faster", "slower", "fire"].filter((name) => held.has(name));
    if (this.dataset.controls !== names.join(" ")) this.dataset.controls = names.join(" ");
  }

  // The conversation with Python

  private opening(): Command[] {
    const { index: game, memory, position } = this;
    if (!position) return [];
    return [
      ...(memory ? [{ command: "Recall", game, memory } as const] : []),
      { command: "SetSwitch", game, switch: position.switch, beside: position.beside },
    ];
  }

  frameRequest(now: number): Frame[] {
    const elapsed = this.moving && this.lastFrame ? (now - this.lastFrame) / 1000 : 0;
    this.lastFrame = this.moving ? now : 0;
    if (this.position?.flying) this.showHeld();
    if (!this.inSight) return [];
    return [{ game: this.index, elapsed, devices: elapsed ? this.devices.read() : [] }];
  }

  hear(news: News, pictures: Float64Array): void {
    const { picture, report, position } = news;
    const { state, tick, flying, stale, notice } = position;
    const changed = state !== this.dataset.state || flying !== this.position?.flying;
    this.position = position;
    if (picture) {
      this.screen.show(pictures.subarray(picture.start, picture.end), picture);
      this.readouts.show(picture);
      this.plots.follow(picture.values);
      this.summary = picture.summary;
      const { phase } = picture.values;
      if (flying && phase !== this.phase) say(this.announcer, `${this.summary}.`);
      this.phase = phase;
    }
    if (report) this.hearReport(report);
    if (!stale || !this.inSight) this.dataset.tick = `${tick}`;
    this.transport.hear(position);
    this.readouts.tell(notice || (this.report?.verdict ?? ""));
    this.classList.toggle("catching-up", stale);
    if (changed) this.showState(position);
    this.dispatchEvent(new CustomEvent("news", { detail: news }));
  }

  private hearReport(report: Report): void {
    const { digest, run_digest: runDigest, marks, plots, memory } = report;
    Object.assign(this.dataset, { digest, runDigest });
    this.report = report;
    this.memory = memory;
    this.transport.showMarks(marks);
    this.plots.show(plots, report.rival);
  }

  private showState({ state, flying }: Position): void {
    Object.assign(this.dataset, { state, flying });
    const inviting = state === "ready" && this.setup.bare && this.setup.playable;
    if (flying && state === "paused") this.overlay.invite("Fly on", () => this.fly("Resume"));
    else if (inviting) this.overlay.invite("Take off", () => this.fly("Play"));
    else this.overlay.clear();
    const doing = state === "playing" ? (flying ? "You have the controls" : "Replaying") : "Paused";
    if (state !== "ready") say(this.announcer, `${doing}, ${this.summary}.`);
  }

  showLoading(share: number): void {
    this.dataset.state = "loading";
    this.overlay.showProgress(share);
  }

  showFailure(error: unknown): void {
    this.dataset.state = "error";
    this.overlay.showFailure(error, () => this.session.run());
  }
}

export function games(): LiveGame[] {
  return [...document.querySelectorAll<LiveGame>("live-game")];
}

/** The game that a part of the page is about. */
export function gameBeside(element: Element): LiveGame | undefined {
  const section = element.closest(".game-section") ?? document;
  return section.querySelector<LiveGame>("live-game") ?? undefined;
}

defineWidget("live-game", LiveGame);
onEachPage((session) => session.onAnswer(sound));

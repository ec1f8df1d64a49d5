/** <live-game>: joins a scene in Python to its screen, controls and instruments. */

import { ArrowLeft } from "lucide-static";
import { attribute, data, el, part, say } from "../dom";
import { emit } from "../events";
import { labelledButton } from "../icons";
import { followPreferences, prefers } from "../preferences";
import type { News, PictureRequest, Plot, Position, Report, Setup } from "../protocol";
import type { GameCommand } from "../python/commands";
import type { Game, Session, Work } from "../python/session";
import { defineWidget, onEachPage, Widget } from "../widget";
import { Arrivals } from "./arrivals";
import { Bookmarks } from "./bookmarks";
import { Cockpit } from "./cockpit";
import type { Devices } from "./devices";
import { Dock } from "./dock";
import { FullScreen } from "./full-screen";
import { kindNamed, type View } from "./kind";
import { Knobs } from "./knobs";
import { Overlay } from "./overlay";
import { Plots } from "./plots";
import { Readouts } from "./readouts";
import { Screen } from "./screen";
import { fillScroller } from "./scroller";
import { sound, wakeSpeaker } from "./speaker";
import { supply } from "./supply";
import { Transport } from "./transport";
import { Working } from "./working";

export class LiveGame extends Widget implements Game, View {
  declare setup: Setup;
  declare transport: Transport;
  declare dock: Dock;
  declare fullScreen: FullScreen;
  declare cockpit: Cockpit;
  declare knobs: Knobs;
  declare arrivals: Arrivals;
  index = 0;
  inSight = false;
  readonly events: string[] = [];
  position: Position | undefined;
  declare private bookmarks: Bookmarks;
  declare private session: Session;
  declare screen: Screen;
  declare private plots: Plots;
  declare private working: Working;
  private readonly readouts = new Readouts();
  private readonly overlay = new Overlay();
  private readonly announcer = el("span", { className: "unseen", role: "status" });
  private readonly replaying = el("progress", { ariaLabel: "Playing the run up to this tick" });
  private lastFrame = 0;
  private summary = "";
  private remark = "";
  private phase: unknown;
  private report: Report | undefined;

  get scene(): string {
    return attribute(this, "scene");
  }

  get moving(): boolean {
    return this.inSight && this.dataset.state === "playing";
  }

  get inFlight(): boolean {
    return this.cockpit.inFlight;
  }

  get devices(): Devices {
    return this.cockpit.devices;
  }

  get wantsPicture(): boolean {
    return this.inSight && Boolean(this.position?.stale);
  }

  set settled(settled: boolean) {
    if (this.dataset.settled === `${settled}`) return;
    this.dataset.settled = `${settled}`;
    if (!settled) return;
    this.knobs.showAll(this.position?.settings ?? {}); // a handle, a link or Back may set them
    this.transport.showSpeed(this.position?.speed ?? 1);
    this.bookmarks.settle();
  }

  open(session: Session): void {
    this.session = session;
    this.index = session.games.push(this) - 1;
    this.inSight = this.index === 0; // a guess, so that its picture need not wait to be sure
    this.setup = data(this, "setup");
    const { signal } = session;
    session.upcoming = this.setup.upcoming;
    this.bookmarks = new Bookmarks(session, this, this.index);
    const drag = (handle: string, x: number, y: number) =>
      this.send({ command: "Drag", handle, x, y }, `drag ${handle}`);
    this.screen = new Screen(part(this, ".screen"), this.setup.pointer, drag, signal);
    this.cockpit = new Cockpit(this, this.screen, signal);
    supply(session, this, kindNamed(this.setup.kind), () => this.rewind());
    this.transport = new Transport(part(this, ".transport"), this, signal);
    this.knobs = new Knobs(this.setup.knobs, (knob, value) =>
      this.send({ command: "SetKnob", knob, value }, `knob ${knob}`),
    );
    this.plots = new Plots((plot, x) => this.plotDragged(plot, x), signal);
    this.assemble();
    this.arrivals = new Arrivals(this, part(this, ".instruments"), signal);
    this.dock = new Dock(this, signal);
    this.fullScreen = new FullScreen(this, part(this, ".panel"), () => this.cockpit.leave());
    this.listen(signal);
  }

  private assemble(): void {
    const { canvas, glass } = this.screen;
    const { gradual, playable, key_help: keyHelp } = this.setup;
    const poster = part<HTMLImageElement>(this, "img");
    Object.assign(canvas, { role: "img", ariaLabel: poster.alt });
    poster.alt = "";
    if (playable) {
      Object.assign(canvas, { tabIndex: 0, role: "application" });
      canvas.ariaLabel += ` ${keyHelp}`;
    }
    this.working = new Working(canvas);
    glass.append(this.replaying, this.overlay.element, this.working.element);
    const { watched, verdict, printed } = this.readouts;
    const instruments = [this.knobs.element, this.plots.element, watched, verdict, printed];
    fillScroller(part(this, ".instruments"), "Instruments", instruments);
    this.classList.toggle("gradual", gradual);
    const goBack = () => this.cockpit.leave();
    const leave = labelledButton("Back to the page", ArrowLeft, goBack, "quiet leave");
    this.screen.element.after(this.devices.pad.element, leave);
    part(this, ".panel").append(this.announcer);
  }

  nameKeys(keys: string, wayOut: string): void {
    const [help, { canvas }] = [this.transport.keyHelp, this.screen];
    const words = `${keys} ${wayOut} stops.`.trim();
    canvas.ariaLabel = `${canvas.ariaLabel}`.replace(`${help.textContent}`, words);
    help.textContent = words;
  }

  private listen(signal: AbortSignal): void {
    this.screen.canvas.onclick = (event) => this.pictureClicked(event);
    this.plots.element.onclick = ({ target }) => {
      if (!this.dock.docked || this.fullScreen.isOpen) return;
      this.enlarge();
      (target as Element).closest("figure")?.scrollIntoView({ block: "nearest" });
    };
    if (this.setup.audible) this.closest(".game-section")?.addEventListener("click", wakeSpeaker);
    followPreferences(signal, () => this.screen.glass.classList.toggle("crt", prefers("crt")));
    const sight = new IntersectionObserver((entries) => {
      this.inSight = Boolean(entries.at(-1)?.isIntersecting);
      if (this.closest("[hidden]")) this.fullScreen.close(); // or the page would stay inert
      this.sightChanged();
    });
    document.addEventListener("visibilitychange", () => this.sightChanged(), { signal });
    sight.observe(this.screen.element);
    signal.addEventListener("abort", () => sight.disconnect());
    const hush = () => this.screen.painter?.voices?.hush();
    this.session.onFailure(hush);
    signal.addEventListener("abort", hush);
  }

  private get unseen(): boolean {
    return !this.inSight || document.hidden;
  }

  /** A flight waits for the reader. A replay only gets no time until it is seen again. */
  private sightChanged(): void {
    if (this.unseen && this.inFlight) this.cockpit.pause(false);
    else if (this.position && /playing|paused/.test(`${this.dataset.state}`))
      this.dataset.state = this.stateOf(this.position);
    this.lastFrame = 0;
    this.session.wake();
  }

  private stateOf({ state, flying }: Position): string {
    return state === "playing" && !flying && this.unseen ? "paused" : state;
  }

  private pictureClicked(event: MouseEvent): void {
    const onTitle =
      this.setup.playable && this.bookmarks.runs?.memory.title && !this.position?.own_run;
    const small = this.dock.docked && !this.fullScreen.isOpen;
    const studying = this.classList.contains("inspecting") && !this.moving;
    const paused = this.dataset.state === "paused" && !this.setup.still && !this.setup.bare;
    if (this.position?.flying && !studying) this.cockpit.resume();
    else if (onTitle && !studying) this.fly("Play");
    else if (this.setup.pointer && !studying)
      return; // the scene has the pointer
    else if (small && !paused) this.enlarge();
    else emit(this, "point", event);
  }

  // What the reader asks for

  /** Of commands with the same key, only the latest matters. */
  send(command: GameCommand, key?: string): void {
    const { edits } = this.session;
    if (command.command === "Play" || command.command === "Replay") edits.retry(edits.halted);
    if (/^(Play|TakeOver|Resume)$/.test(command.command)) emit(this, "fly");
    this.session.send({ ...command, game: this.index }, key && `${this.index} ${key}`);
  }

  seek(tick: number): void {
    this.send({ command: "Seek", tick: Math.round(tick) }, "seek");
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
        if (this.dataset.settled !== "true" && this.dataset.state !== "error") return;
        settling.disconnect();
        resolve(this.report);
      };
      const settling = new MutationObserver(listen);
      settling.observe(this, { attributeFilter: ["data-settled", "data-state"] });
      listen();
    });
  }

  /** Replays after a change. A tick that the reader has paused on stays, unless we `insist`. */
  rewind(insist = false): void {
    this.send({ command: "Rewind", insist }, "rewind");
  }

  fly(how: "Play" | "TakeOver" | "Resume"): void {
    this.cockpit.fly(how);
  }

  /** Gives the game the whole window. A flight that is under way goes on in it. */
  enlarge(): void {
    const airborne = this.position?.flying && this.moving;
    this.fullScreen.open();
    if (airborne) this.fly("Resume");
  }

  private plotDragged(plot: Plot, x: number): void {
    if (plot.knob) this.knobs.set(plot.knob, x);
    else this.seek(x);
  }

  // The conversation with Python

  pictureRequests(now: number): PictureRequest[] {
    const elapsed = this.moving && this.lastFrame ? (now - this.lastFrame) / 1000 : 0;
    this.lastFrame = this.moving ? now : 0;
    if (this.position?.flying) this.devices.follow();
    if (!this.inSight) return [];
    const devices = elapsed ? this.devices.read() : [];
    const events = this.cockpit.starting ? [] : this.events.splice(0);
    return [{ game: this.index, elapsed, devices, events }];
  }

  hear(news: News, drawing: ArrayBuffer | undefined): void {
    const { picture, report, position } = news;
    const { tick, flying, stale } = position;
    this.cockpit.starting &&= !this.session.upToDate; // until then, this answers an older request
    const changed =
      this.stateOf(position) !== this.dataset.state || `${flying}` !== this.dataset.flying;
    this.position = position;
    if (picture) {
      // Half a line of typing must not blank the picture, or change its size.
      if (!(picture.failed && this.screen.element.matches(".painted")))
        this.screen.show(drawing, picture);
      this.screen.labelHalves(picture.halved ? picture.columns : []);
      this.readouts.show(picture);
      this.plots.follow(picture.values);
      this.summary = picture.summary;
      const { phase } = picture.values;
      if (flying && phase !== this.phase) say(this.announcer, `${this.summary}.`);
      this.phase = phase;
    }
    if (report) this.hearReport(report);
    this.bookmarks.hear(news);
    if (!stale || !this.inSight) this.dataset.tick = `${tick}`;
    this.transport.hear(position);
    this.screen.painter?.voices?.hear(news);
    this.tell(this.remark);
    this.classList.toggle("catching-up", stale);
    this.classList.toggle("unreported", position.unreported);
    if (stale) this.replaying.value = position.progress;
    if (changed && !this.cockpit.starting) this.showState(position);
    emit(this, "news", news);
  }

  tell(words: string): void {
    this.remark = words;
    const verdict = this.report?.verdict ?? "";
    const unasked = verdict && !this.position?.switch && onStartersAlone();
    this.readouts.tell(this.position?.notice || words, unasked ? "" : verdict);
  }

  private hearReport(report: Report): void {
    const { digest, run_digest: runDigest, marks, plots } = report;
    Object.assign(this.dataset, { digest, runDigest });
    this.report = report;
    this.transport.timeline.showMarks(marks);
    this.knobs.fillLists(report.choices);
    this.plots.show(plots, report.rival);
  }

  private showState(position: Position): void {
    const { state, flying } = position;
    Object.assign(this.dataset, { state: this.stateOf(position), flying });
    this.cockpit.hear(position);
    const inviting = state === "ready" && this.setup.bare && this.setup.playable;
    if (flying && state === "paused") this.overlay.invite("Continue", () => this.fly("Resume"));
    else if (inviting) this.overlay.invite("Start", () => this.fly("Play"));
    else this.overlay.clear();
    const doing = state === "playing" ? (flying ? "You have the controls" : "Replaying") : "Paused";
    if (state !== "ready" && !position.looping) say(this.announcer, `${doing}, ${this.summary}.`);
  }

  showLoading(share: number): void {
    this.dataset.state = "loading";
    this.overlay.showProgress(share);
  }

  showWork(work: Work | undefined): void {
    this.working.show(work);
  }

  showFailure(error: unknown): void {
    this.dataset.state = "error";
    this.overlay.showFailure(error, () => this.session.run());
  }
}

/** An exercise's starter differs from the ghost's code, but it is no edit of the reader's. */
function onStartersAlone(): boolean {
  const some = (which: string) => document.querySelector(`live-snippet${which}`) !== null;
  return some("[data-starter=true]") && !some(":not([data-state=original])");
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

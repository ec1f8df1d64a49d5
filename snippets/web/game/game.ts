/** <live-game>: joins a scene in Python to its screen, controls and instruments. */

import { data, el, part, say } from "../dom";
import { prefers } from "../preferences";
import type { Memory, News, Order, Plot, Report, Setup } from "../protocol";
import type { Session } from "../python/session";
import { wakeSpeaker } from "../python/speaker";
import { TakeawayBar } from "../takeaway/bar";
import { Widget } from "../widget";
import { Curtain } from "./curtain";
import { Devices } from "./devices";
import { Dock } from "./dock";
import { Knobs } from "./knobs";
import { Plots } from "./plots";
import { Readouts } from "./readouts";
import { Screen } from "./screen";
import { Transport } from "./transport";

export class LiveGame extends Widget {
  declare setup: Setup;
  declare transport: Transport;
  declare dock: Dock;
  declare knobs: Knobs;
  index = 0;
  news: News | undefined;
  memory: Memory | undefined;
  declare private session: Session;
  declare private screen: Screen;
  declare private devices: Devices;
  declare private plots: Plots;
  private readonly readouts = new Readouts();
  private readonly curtain = new Curtain();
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
    return this.inSight && Boolean(this.news?.stale);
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
    const drag = (...where: [string, number, number]) =>
      this.steer(`drag ${where[0]}`, "drag", ...where);
    this.screen = new Screen(part(this, ".screen"), this.setup.pointer, drag, signal);
    this.transport = new Transport(this, this.setup, signal);
    if (!document.querySelector("live-workbench")) {
      this.transport.more.append(new TakeawayBar(session, this).element);
    }
    this.knobs = new Knobs(this.setup.knobs, (...to) => this.steer(`turn ${to[0]}`, "turn", ...to));
    this.plots = new Plots((plot, x) => this.plotDragged(plot, x), signal);
    this.listen(signal);
    const { watched, verdict, printed } = this.readouts;
    const instruments = [this.knobs.element, this.plots.element, watched, verdict, printed];
    const panel = el(
      "div",
      { className: this.setup.bare ? "panel bare" : "panel" },
      this.screen.element,
      this.devices.pad,
      el("p", { className: "key-help" }, this.setup.keyHelp),
      this.transport.element,
      el("div", { className: "instruments" }, ...instruments),
    );
    this.screen.glass.append(this.curtain.element);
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
      canvas.ariaLabel += ` ${this.setup.keyHelp}`;
      canvas.onclick = () => {
        if (this.news?.flying) this.resume();
        else if (this.report?.memory.run.title && !this.news?.ownRun) this.fly("play");
      };
      canvas.addEventListener("keydown", ({ key }) => key === "Escape" && this.leave());
      canvas.addEventListener("blur", ({ relatedTarget }) => {
        const toOwnButton =
          relatedTarget instanceof HTMLButtonElement && this.contains(relatedTarget);
        if (this.news?.flying && !toOwnButton) this.order("pause", false);
      });
    }
    if (this.setup.audible) this.closest(".game-section")?.addEventListener("click", wakeSpeaker);
    const dress = () => this.screen.glass.classList.toggle("crt", prefers("crt"));
    document.addEventListener("preference", dress, { signal });
    dress();
    const sight = new IntersectionObserver((entries) => {
      this.inSight = Boolean(entries.at(-1)?.isIntersecting);
      if (!this.inSight && this.dataset.state === "playing") this.order("pause", false);
      this.session.wake();
    });
    sight.observe(this.screen.element);
    signal.addEventListener("abort", () => sight.disconnect());
    document.addEventListener("visibilitychange", () => this.order("pause", false), { signal });
  }

  // What the reader asks for

  order(name: string, ...rest: unknown[]): void {
    this.session.order([this.index, name, ...rest]);
  }

  /** An order of which only the latest matters. */
  private steer(key: string, name: string, ...rest: unknown[]): void {
    this.session.order([this.index, name, ...rest], `${this.index} ${key}`);
  }

  seek(tick: number): void {
    this.steer("seek", "seek", Math.round(tick));
  }

  /** What the text says of a tick or a setting is true of the scene's own run. */
  backToScene(): void {
    this.order("restore");
  }

  showTick(tick: number): void {
    this.backToScene();
    this.seek(tick);
  }

  /** Takes up a run and settings that were made elsewhere. */
  recall(memory: Memory): void {
    this.session.order([null, "recall", this.index, memory]);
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
    this.session.order([null, "rewind", this.index, insist], `${this.index} rewind`);
  }

  fly(how: "play" | "take_over" | "resume"): void {
    wakeSpeaker();
    this.dock.release();
    this.order(how);
    this.screen.canvas.focus({ preventScroll: true });
    this.dataset.flying = "true";
    if (how === "resume" && this.inSight) return; // a thumb may be on the pad
    if (getComputedStyle(this).position !== "sticky") this.scrollIntoView();
  }

  resume(): void {
    if (this.news?.flying) this.fly("resume");
    else this.order("resume");
  }

  private leave(): void {
    this.order("pause");
    part(this, ".buttons button").focus();
  }

  /** A game key on a game that is standing still starts it. */
  private pressed(control: string): void {
    if (this.dataset.flying === "true" && this.dataset.state !== "paused") return;
    if (control === "pause") this.devices.swallow(control);
    if (this.news?.flying) this.fly("resume");
    else if (control === "fire") this.fly("play");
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

  /** The orders that put a new worker where the last one was. */
  opening(): Order[] {
    const orders: Order[] = this.memory ? [[null, "recall", this.index, this.memory]] : [];
    if (this.news) orders.push([this.index, "flip", this.news.switch, this.news.beside]);
    return orders;
  }

  frameRequest(now: number): [number, number, string[][]][] {
    const elapsed = this.moving && this.lastFrame ? (now - this.lastFrame) / 1000 : 0;
    this.lastFrame = this.moving ? now : 0;
    if (this.news?.flying) this.showHeld();
    return this.inSight ? [[this.index, elapsed, elapsed ? this.devices.read() : []]] : [];
  }

  hear(news: News, pictures: Float64Array): void {
    const { instruments, picture, report, state, tick, flying } = news;
    const changed = state !== this.dataset.state || flying !== this.news?.flying;
    this.news = news;
    if (instruments && picture) {
      this.screen.show(pictures.subarray(...picture), instruments);
      this.readouts.show(instruments);
      this.plots.follow(instruments.values);
      this.summary = instruments.summary;
      const { phase } = instruments.values;
      if (flying && phase !== this.phase) say(this.announcer, `${this.summary}.`);
      this.phase = phase;
    }
    if (report) this.hearReport(report);
    if (!news.stale || !this.inSight) this.dataset.tick = `${tick}`;
    this.transport.hear(news);
    this.readouts.tell(news.notice || (this.report?.verdict ?? ""));
    this.classList.toggle("catching-up", news.stale);
    if (changed) this.showState(news);
    this.dispatchEvent(new CustomEvent("news", { detail: news }));
  }

  private hearReport(report: Report): void {
    const { digest, runDigest, marks, plots, memory } = report;
    Object.assign(this.dataset, { digest, runDigest });
    this.report = report;
    this.memory = memory;
    this.transport.showMarks(marks);
    this.plots.show(plots, report.rival);
  }

  private showState({ state, flying }: News): void {
    Object.assign(this.dataset, { state, flying });
    const inviting = state === "ready" && this.setup.bare && this.setup.playable;
    if (flying && state === "paused") this.curtain.invite("Fly on", () => this.fly("resume"));
    else if (inviting) this.curtain.invite("Take off", () => this.fly("play"));
    else this.curtain.raise();
    const doing = state === "playing" ? (flying ? "You have the controls" : "Replaying") : "Paused";
    if (state !== "ready") say(this.announcer, `${doing}, ${this.summary}.`);
  }

  showLoading(share: number): void {
    this.dataset.state = "loading";
    this.curtain.showProgress(share);
  }

  showFailure(): void {
    this.dataset.state = "error";
    this.curtain.showFailure(() => this.session.run());
  }
}

/** The row under a game, the second row that comes with a pause, and More. */

import { Pause, PinOff, Play, RotateCcw, StepBack, StepForward } from "lucide-static";
import { button, el, say } from "../dom";
import { icon, iconButton, relabel } from "../icons";
import { Menu } from "../menu";
import type { Position, Setup } from "../protocol";
import type { GameCommand } from "../python/commands";
import type { Arrivals } from "./arrivals";
import type { Cockpit } from "./cockpit";
import type { Dock } from "./dock";
import { Timeline } from "./timeline";
import { muteIcon, toggle } from "./toggles";

const SPEEDS = [1, 0.25, 0.1];
const SHOW_ALL = "Show all instruments";
const FACES = {
  ready: ["Replay", RotateCcw],
  playing: ["Pause", Pause],
  paused: ["Resume", Play],
} as const;

/** What the buttons work. */
export interface Playable {
  readonly setup: Setup;
  readonly cockpit: Cockpit;
  readonly dock: Dock;
  readonly arrivals: Arrivals;
  send(command: GameCommand, key?: string): void;
  enlarge(): void;
  fly(how: "Play" | "TakeOver"): void;
}

export class Transport {
  readonly more = new Menu("More");
  readonly timeline: Timeline;
  readonly keyHelp = el("p", { className: "key-help" });
  private readonly row = el("div", { className: "row" });
  private readonly second = el("div", { className: "second" });
  /** They come with a pause. Until there is one to be had, they are in More. */
  private readonly tools = el("div", { className: "tick-tools" });
  private readonly clock = el("span", { className: "clock" });
  private readonly pause = iconButton(...FACES.ready, () => this.pressed(), "pause-button");
  private readonly replay = this.commanding("Replay", { command: "Replay" }, "replay", RotateCcw);
  private readonly swap = this.commanding("", { command: "SwapRuns" }, "swap");
  private readonly slow = button("", () => this.changeSpeed(), "quiet speed");
  private readonly mute: HTMLElement;
  private readonly muteInMore: HTMLElement;
  private state: Position["state"] = "ready";
  private speed = 1;

  constructor(
    readonly element: HTMLElement,
    private readonly game: Playable,
    private readonly signal: AbortSignal,
  ) {
    const { playable, bare, still, key_help: keyHelp } = game.setup;
    [this.mute, this.muteInMore] = [muteIcon(signal), toggle("Mute", "muted", signal)];
    this.timeline = new Timeline((command) => game.send(command, "seek"));
    if (playable) this.row.append(button("Play", () => game.fly("Play"), "primary"));
    if (!still) this.row.append(this.pause);
    if (!still) this.row.append(bare ? this.tools : this.timeline.element);
    const unpin = iconButton("Unpin the game", PinOff, () => this.unpin(), "undock");
    this.more.button.classList.add("more");
    this.row.append(this.mute, this.more.element, unpin);
    this.keyHelp.textContent = keyHelp;
    const unfold = button(SHOW_ALL, () => game.arrivals.unfold(), "quiet unfold");
    this.second.append(unfold, this.keyHelp, this.swap, this.clock);
    this.fillTools();
    this.fillMore();
    element.append(this.row, this.second);
    this.showSpeed(1);
    this.arrange({ state: "ready", flying: false, own_run: false, run_put_by: false });
  }

  /** Puts a feature's button or menu in the row, before More. */
  addToRow(control: HTMLElement): void {
    this.more.element.before(control);
  }

  /** Adds a button to those that come with a pause. */
  addTool(tool: HTMLButtonElement): void {
    this.tools.append(this.more.closing(tool));
  }

  private fillTools(): void {
    const { bare, still } = this.game.setup;
    if (!still) this.addTool(this.replay);
    if (still || bare) return;
    this.addTool(this.commanding("Back", { command: "StepBy", ticks: -1 }, "", StepBack));
    this.addTool(this.commanding("Step", { command: "StepBy", ticks: 1 }, "", StepForward));
    this.tools.append(this.slow);
  }

  private fillMore(): void {
    const { game, more } = this;
    const { playable, piloted, audible } = game.setup;
    more.offer(button("Enlarge", () => game.enlarge(), "enlarge"));
    more.offer(button(SHOW_ALL, () => game.arrivals.unfold(), "show-all"));
    if (playable || audible) more.list.append(this.muteInMore);
    if (!playable) return;
    more.offer(button("Take the controls", () => game.fly("TakeOver")));
    if (!piloted) return;
    more.offer(button("Let the computer play", () => game.send({ command: "HandOver" })));
    more.list.append(toggle("CRT look", "crt", this.signal), this.jumpForm());
  }

  private jumpForm(): HTMLElement {
    const { start, seed } = this.game.setup;
    const number = (value: number, max: number) =>
      el("input", { type: "number", required: true, min: "0", max: `${max}`, value: `${value}` });
    const [distance, river] = [number(start, 1_000_000), number(seed, 2 ** 32 - 1)];
    const fields = [el("label", {}, "Distance", distance), el("label", {}, "Seed", river)];
    const form = el("form", { className: "jump" }, ...fields, el("button", {}, "Jump"));
    form.onsubmit = (event) => {
      event.preventDefault();
      this.game.send({ command: "Jump", start: distance.valueAsNumber, seed: river.valueAsNumber });
      this.more.close();
    };
    return form;
  }

  private commanding(label: string, command: GameCommand, className: string, svg = "") {
    const made = button(label, () => this.game.send(command), `quiet ${className}`);
    if (svg) made.prepend(icon(svg));
    return made;
  }

  private pressed(): void {
    if (this.state === "ready") this.game.send({ command: "Replay" });
    else this.game.cockpit.pauseOrResume();
  }

  private unpin(): void {
    this.game.dock.release();
    this.more.button.focus({ preventScroll: true });
  }

  private changeSpeed(): void {
    this.showSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1);
    this.game.send({ command: "SetSpeed", speed: this.speed });
  }

  showSpeed(speed: number): void {
    this.speed = speed;
    say(this.slow, `${speed}× speed`);
    this.slow.ariaLabel = `Slow motion: ${speed}× speed`;
    this.slow.classList.toggle("in-use", speed !== 1);
  }

  hear(position: Position): void {
    this.timeline.hear(position);
    if (position.state === "paused") say(this.clock, `tick ${position.tick}`);
    this.arrange(position);
  }

  private arrange(position: Pick<Position, "state" | "flying" | "own_run" | "run_put_by">): void {
    const { state, flying, own_run: own, run_put_by: putBy } = position;
    const { bare, still, audible } = this.game.setup;
    const look = [state, flying && "flying", (own || putBy) && "two-runs"]
      .filter(Boolean)
      .join(" ");
    say(this.swap, own ? "Show demo" : "Show yours");
    if (this.element.dataset.look === look) return;
    const focused = this.element.querySelector<HTMLElement>(":focus");
    [this.element.dataset.look, this.state] = [look, state];
    const [name, svg] = FACES[state];
    relabel(this.pause, name, svg);
    this.replay.hidden = state === "ready";
    this.mute.hidden = !(flying || (audible && state !== "ready"));
    this.muteInMore.hidden = !this.mute.hidden;
    const home = still || state === "ready" ? this.more.list : this.second;
    if (!bare && this.tools.parentElement !== home) home.prepend(this.tools);
    if (focused) keepFocus(focused, still ? this.more.button : this.pause);
  }
}

/** Gives the focus back to a button that has moved, or passes it on from one that has gone. */
function keepFocus(had: HTMLElement, heir: HTMLElement): void {
  const gone = !had.offsetParent || getComputedStyle(had).visibility === "hidden";
  (gone ? heir : had).focus({ preventScroll: true });
}

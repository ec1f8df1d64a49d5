/** The timeline and the buttons under a game. */

import { button, el, say } from "../dom";
import { prefer, prefers } from "../preferences";
import type { News, Report, Setup } from "../protocol";
import { wakeSpeaker } from "../python/speaker";
import type { LiveGame } from "./game";

const SPEEDS = [1, 0.25, 0.1];

export class Transport {
  readonly element = el("div", { className: "transport" });
  /** The rarer commands, folded away. */
  readonly more = el("div", { className: "drawer", hidden: true });
  private readonly scrubber = el("input", { type: "range", ariaLabel: "Tick", max: "0" });
  private readonly marks = el("div", { className: "marks" });
  private readonly clock = el("span", { className: "clock" });
  private readonly pause: HTMLButtonElement;
  private readonly swap: HTMLButtonElement;
  private scrubbing = false;
  private playing = false;

  constructor(
    private readonly game: LiveGame,
    setup: Setup,
    private readonly signal: AbortSignal,
  ) {
    this.scrubber.oninput = () => game.seek(this.scrubber.valueAsNumber);
    this.scrubber.onpointerdown =
      this.scrubber.onpointerup =
      this.scrubber.onpointercancel =
        (e) => {
          this.scrubbing = e.type === "pointerdown";
        };
    this.pause = button(
      "Pause",
      () => (this.playing ? game.order("pause") : game.resume()),
      "wide",
    );
    this.swap = button("", () => game.order("swap_runs"));
    this.swap.hidden = true;
    const toggle = button("More", () => {
      this.more.hidden = !this.more.hidden;
      toggle.ariaExpanded = `${!this.more.hidden}`;
    });
    Object.assign(toggle, { ariaExpanded: "false", className: "more" });
    const buttons = el("div", { className: "buttons" });
    if (setup.playable) buttons.append(button("Play", () => game.fly("play"), "primary"));
    buttons.append(
      button("Replay", () => game.order("replay")),
      this.pause,
      button("Back", () => game.order("step", -1), "extra"),
      button("Step", () => game.order("step", 1), "extra step"),
      this.speedButton(),
    );
    buttons.append(toggle);
    const mute = this.preference("muted", "Mute");
    mute.className = "mute";
    const track = el("div", { className: "track" }, this.marks, this.scrubber);
    const timeline = el("div", { className: "timeline" }, track, this.swap, this.clock);
    if (setup.playable || setup.audible) (setup.bare ? buttons : timeline).append(mute);
    this.element.append(timeline, buttons, this.more);
    if (setup.playable) this.fillDrawer(setup);
  }

  private preference(name: "muted" | "crt", label: string): HTMLButtonElement {
    const toggle = button(label, () => {
      prefer(name, !prefers(name));
      wakeSpeaker();
    });
    const show = () => toggle.setAttribute("aria-pressed", `${prefers(name)}`);
    document.addEventListener("preference", show, { signal: this.signal });
    show();
    return toggle;
  }

  private speedButton(): HTMLButtonElement {
    let speed = 0;
    const slow = button("1×", () => {
      speed = (speed + 1) % SPEEDS.length;
      slow.textContent = `${SPEEDS[speed]}×`;
      slow.ariaLabel = `Slow motion: ${slow.textContent}`;
      this.game.order("slow", SPEEDS[speed]);
    });
    return Object.assign(slow, { className: "extra speed", ariaLabel: "Slow motion: 1×" });
  }

  private fillDrawer({ start, seed }: Setup): void {
    const number = (value: number, max: number) =>
      el("input", { type: "number", required: true, min: "0", max: `${max}`, value: `${value}` });
    const [distance, river] = [number(start, 1_000_000), number(seed, 2 ** 32 - 1)];
    const jump = el(
      "form",
      {},
      el("label", {}, "Distance ", distance),
      el("label", {}, "Seed ", river),
      el("button", {}, "Jump"),
    );
    jump.onsubmit = (event) => {
      event.preventDefault();
      this.game.order("jump", distance.valueAsNumber, river.valueAsNumber);
    };
    this.more.append(
      button("Take the controls", () => this.game.fly("take_over")),
      button("Let the pilot fly", () => this.game.order("hand_over")),
      this.preference("crt", "CRT look"),
      jump,
    );
  }

  hear({ tick, ticks, state, ownRun, runPutBy, flying }: News): void {
    this.playing = state === "playing";
    if (this.scrubber.max !== `${ticks}`) {
      this.scrubber.max = `${ticks}`;
      this.marks.style.setProperty("--ticks", `${ticks || 1}`);
    }
    if (!this.scrubbing && this.scrubber.valueAsNumber !== tick) this.scrubber.valueAsNumber = tick;
    this.swap.hidden = !(ownRun || runPutBy) || (flying && this.playing);
    say(this.swap, ownRun ? "Scene's run" : "Your run");
    say(this.clock, `tick ${tick}`);
    say(this.pause, state === "paused" ? "Resume" : "Pause");
    this.pause.disabled = state === "ready";
  }

  showMarks(marks: Report["marks"]): void {
    this.marks.replaceChildren(
      ...marks.map(([tick, label, tone]) => {
        const mark = el("span", { className: tone, title: `Tick ${tick}: ${label}` });
        mark.style.setProperty("--tick", `${tick}`);
        mark.onclick = () => this.game.seek(tick);
        return mark;
      }),
    );
  }
}

/** <live-meter>: the time between the browser's frames, for as long as its game is playing. */

import { el, part, say } from "../../page/dom";
import { on } from "../../page/events";
import { gameBeside, type LiveGame } from "../../page/game/game";
import type { Session } from "../../page/python/session";
import { defineWidget, Widget } from "../../page/widget";
import "./meter.css";

const FRAMES_KEPT = 120;
const TRIALS_KEPT = 4;
const BUDGET_MS = 1000 / 60;
const REDRAW_MS = 200; // any more often, and the meter would be measuring itself

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** What lies over the canvas, in words. It asks the browser, so it follows any edit. */
function conditions(glass: HTMLElement): string {
  const panes = glass.querySelectorAll(".pane");
  const words = [];
  if (panes[0]) {
    const filter = getComputedStyle(panes[0]).backdropFilter;
    words.push(panes.length === 1 ? "1 pane" : `${panes.length} panes`);
    words.push(filter && filter !== "none" ? filter : "no blur");
  }
  if (getComputedStyle(part(glass, "canvas")).willChange !== "auto") words.push("own layer");
  if (glass.classList.contains("crt")) words.push("CRT look");
  return words.join(", ") || "the bare canvas";
}

class LiveMeter extends Widget {
  private readonly bars = svg("path", { class: "frames" });
  private readonly budget = svg("path", { class: "budget" });
  private readonly note = el("span", { className: "grey" }, "Play or replay to measure");
  private readonly list = el("div", { className: "trials" });
  /** The latest frames, in milliseconds, whatever the conditions. */
  private frames: number[] = [];
  private wasHidden = false;
  /** The latest frames under each set of conditions, with the present set last. */
  private readonly trials = new Map<string, number[]>();

  open({ signal }: Session): void {
    const game = gameBeside(this);
    if (!game) return;
    const viewBox = `0 0 ${FRAMES_KEPT} 1`;
    const chart = svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" });
    chart.append(this.bars, this.budget);
    const title = el("b", {}, "Time between frames");
    this.append(el("div", { className: "heading" }, title, this.note), chart, this.list);
    part(game, ".instruments").prepend(this);
    this.dataset.measuring = "false";
    const hide = () => {
      this.wasHidden = true;
    };
    document.addEventListener("visibilitychange", hide, { signal });
    on(game, "news", () => this.measure(game, signal), { signal });
  }

  private async measure(game: LiveGame, signal: AbortSignal): Promise<void> {
    if (this.dataset.measuring === "true" || !game.moving) return;
    this.dataset.measuring = "true";
    const glass = part(game, ".glass");
    let [before, drawn] = [await new Promise(requestAnimationFrame), 0];
    for (;;) {
      const [under, now] = [conditions(glass), await new Promise(requestAnimationFrame)];
      if (signal.aborted || !game.moving) break;
      // A frame that spans a hidden tab, or a change of conditions, says nothing about either.
      if (under === conditions(glass) && !this.wasHidden) this.record(under, now - before);
      this.wasHidden = false;
      before = now;
      if (now - drawn < REDRAW_MS) continue;
      this.draw();
      drawn = now;
    }
    this.dataset.measuring = "false";
  }

  private record(under: string, ms: number): void {
    const trial = [...(this.trials.get(under) ?? []), ms].slice(-FRAMES_KEPT);
    this.trials.delete(under);
    this.trials.set(under, trial);
    for (const old of [...this.trials.keys()].slice(0, -TRIALS_KEPT)) this.trials.delete(old);
    this.frames = [...this.frames, ms].slice(-FRAMES_KEPT);
  }

  private draw(): void {
    const top = Math.max(2 * BUDGET_MS, ...this.frames);
    const left = FRAMES_KEPT - this.frames.length;
    const bar = (ms: number, i: number) => `M${left + i} 1v${-ms / top}h0.75V1z`;
    this.bars.setAttribute("d", this.frames.map(bar).join(""));
    this.budget.setAttribute("d", `M0 ${1 - BUDGET_MS / top}H${FRAMES_KEPT}`);
    say(this.note, `dashes at ${BUDGET_MS.toFixed(1)} ms, top at ${top.toFixed(0)}`);
    const means = [...this.trials].map(
      ([under, times]) => [under, times.reduce((a, b) => a + b) / times.length] as const,
    );
    const longest = Math.max(2 * BUDGET_MS, ...means.map(([, mean]) => mean));
    const rows = means.reverse().map(([under, mean]) => {
      const row = el("div", { className: "trial" }, under, el("b", {}, `${mean.toFixed(1)} ms`));
      row.style.setProperty("--share", `${(100 * mean) / longest}%`);
      return row;
    });
    this.list.replaceChildren(...rows);
  }
}

defineWidget("live-meter", LiveMeter);

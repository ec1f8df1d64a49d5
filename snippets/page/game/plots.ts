/** A scene's plots, drawn by uPlot, each with a playhead that can be dragged. */

import uPlot from "uplot";
import { el, say } from "../dom";
import type { Picture, Plot } from "../protocol";

export class Plots {
  readonly element = el("div", { className: "group plots" });
  private readonly resized = new ResizeObserver(() => this.refresh());
  private charts: Chart[] = [];
  private values: Picture["values"] = {};

  constructor(
    private readonly dragged: (plot: Plot, x: number) => void,
    signal: AbortSignal,
  ) {
    const rethemed = new MutationObserver(() => this.refresh());
    rethemed.observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
    signal.addEventListener("abort", () => {
      rethemed.disconnect();
      this.show([]);
    });
  }

  show(plots: Plot[], rival = ""): void {
    if (shape(plots) !== shape(this.charts.map((chart) => chart.plot))) {
      for (const chart of this.charts) chart.graph.destroy();
      this.element.replaceChildren();
      this.resized.disconnect();
      this.charts = plots.map((plot) => new Chart(this.element, plot, this.dragged));
      for (const { area } of this.charts) this.resized.observe(area);
    }
    for (const key of this.element.querySelectorAll<HTMLElement>(".key.rival")) say(key, rival);
    for (const [i, plot] of plots.entries()) this.charts[i]?.show(plot);
    this.refresh();
  }

  follow(values: Picture["values"]): void {
    this.values = values;
    for (const chart of this.charts) chart.follow(values);
  }

  private refresh(): void {
    for (const chart of this.charts) chart.fit();
    this.follow(this.values);
  }
}

function shape(plots: Plot[]): string {
  const lines = ({ series }: Plot) => series.map(({ label, ghost }) => [label, ghost]);
  return JSON.stringify(plots.map((plot) => [plot.title, loneGuide(plot), lines(plot)]));
}

/** A guide is labelled in the legend if it is the plot's only grey line, and otherwise in place. */
function loneGuide({ guides, series }: Plot): string {
  const [first = "", ...others] = Object.keys(guides);
  return others.length || series.some(({ tone }) => tone === "grey") ? "" : first;
}

class Chart {
  readonly graph: uPlot;
  readonly area = el("div", { className: "area", ariaHidden: "true" });
  private readonly playhead = el("div", { className: "playhead" });

  constructor(
    parent: HTMLElement,
    public plot: Plot,
    dragged: (plot: Plot, x: number) => void,
  ) {
    const keys = plot.series.filter((series) => !series.ghost);
    const legend = keys.map(({ label, tone }) => el("span", { className: `key ${tone}` }, label));
    if (loneGuide(plot)) legend.push(el("span", { className: "key grey" }, loneGuide(plot)));
    const className = `key rival ${this.alone ? "violet" : "grey"}`;
    if (keys.length < plot.series.length) legend.push(el("span", { className }));
    const title = el("b", {}, `${plot.title}, by ${plot.x_label}`);
    const figure = el("figure", {}, el("figcaption", {}, title, ...legend), this.area);
    parent.appendChild(figure).dataset.name = plot.title;
    this.graph = new uPlot(this.options(), [[]], this.area);
    const { over } = this.graph;
    over.append(this.playhead);
    if (plot.cursor !== "tick" && !plot.knob) return;
    over.classList.add("draggable");
    const goTo = ({ clientX }: MouseEvent) =>
      dragged(this.plot, this.graph.posToVal(clientX - over.getBoundingClientRect().left, "x"));
    over.onpointerdown = ({ pointerId }) => over.setPointerCapture(pointerId);
    over.onpointermove = (event) => over.hasPointerCapture(event.pointerId) && goTo(event);
    over.onclick = (event) => over.closest(".docked > .panel") || goTo(event); // a tap enlarges that
  }

  /** The ghost of a lone line is violet. Those of several keep their own colours. */
  private get alone(): boolean {
    return this.plot.series.filter((series) => !series.ghost).length === 1;
  }

  private colour(name: string): string {
    return getComputedStyle(this.area).getPropertyValue(`--${name}`);
  }

  private options(): uPlot.Options {
    const axis = {
      stroke: () => this.colour("grey"),
      font: `11px ${getComputedStyle(this.area).fontFamily}`,
      grid: { stroke: () => this.colour("rule"), width: 1 },
      ticks: { show: false },
      gap: 3,
    };
    const lines = this.plot.series.map(({ tone, ghost }) => ({
      stroke: () => this.colour(ghost && this.alone ? "violet" : tone),
      width: ghost ? 1.25 : 1.75,
      dash: ghost ? [3 * devicePixelRatio, 3 * devicePixelRatio] : [],
      points: { show: false },
    }));
    const range = (_: uPlot, low: number | null, high: number | null): [number, number] => {
      const levels = [low ?? 0, high ?? 0, ...Object.values(this.plot.guides)];
      const [bottom, top] = [Math.min(...levels), Math.max(...levels)];
      const margin = (top - bottom || 1) * 0.1;
      return [bottom - margin, top + margin];
    };
    return {
      width: 300,
      height: 100,
      padding: [4, 10, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range } },
      axes: [
        { ...axis, size: 18, space: 50, grid: { show: false } },
        { ...axis, size: 40, space: 20 },
      ],
      series: [{}, ...lines],
      hooks: { draw: [(graph) => this.drawGuides(graph)] },
    };
  }

  private drawGuides(graph: uPlot): void {
    const { ctx, bbox } = graph;
    ctx.save();
    ctx.font = `${11 * devicePixelRatio}px ${getComputedStyle(this.area).fontFamily}`;
    ctx.textAlign = "right";
    ctx.textBaseline = "top";
    for (const [name, level] of Object.entries(this.plot.guides)) {
      const label = loneGuide(this.plot) ? "" : name;
      const y = Math.round(graph.valToPos(level, "y", true));
      const below = y < bbox.top + bbox.height / 2;
      const [right, height] = [bbox.left + bbox.width, 13 * devicePixelRatio];
      const [top, width] = [below ? y : y - height, ctx.measureText(label && ` ${label}`).width];
      ctx.fillStyle = this.colour("page"); // so that the label reads across the curves
      ctx.fillRect(right - width, top, width, height);
      ctx.fillStyle = this.colour("grey");
      ctx.fillRect(bbox.left, y, bbox.width, (name ? 2 : 1) * devicePixelRatio);
      ctx.fillText(label, right, top + 2 * devicePixelRatio);
    }
    ctx.restore();
  }

  show(plot: Plot): void {
    this.plot = plot;
    this.graph.setData([plot.x, ...plot.series.map((series) => series.values)]);
  }

  fit(): void {
    const { width, height } = this.area.getBoundingClientRect();
    if (width && height)
      this.graph.setSize({ width: Math.floor(width), height: Math.floor(height) });
  }

  follow(values: Picture["values"]): void {
    const [x, first = 0, last = 0] = [values[this.plot.cursor], this.plot.x[0], this.plot.x.at(-1)];
    this.playhead.hidden = typeof x !== "number";
    const share = (Number(x) - first) / (last - first || 1);
    this.playhead.style.left = `${100 * Math.max(0, Math.min(1, share))}%`;
  }
}

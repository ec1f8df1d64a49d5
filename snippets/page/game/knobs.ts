/** A scene's own settings: sliders, tick boxes, lists and rows of options. */

import { el } from "../dom";
import type { Knob, Report } from "../protocol";

export type Setting = Knob["default"];

let groups = 0;

export class Knobs {
  readonly element = el("div", { className: "group knobs" });
  private readonly displays = new Map<string, (value: Setting) => void>();
  private choices: Report["choices"] = {};
  private readonly fillers: (() => void)[] = [];

  constructor(
    private readonly knobs: Knob[],
    private readonly turned: (name: string, value: Setting) => void,
  ) {
    for (const knob of knobs) {
      const control = this.controlFor(knob);
      control.dataset.name = knob.name;
      this.element.append(control);
      this.show(knob.name, knob.default);
    }
  }

  private controlFor(knob: Knob): HTMLElement {
    if (knob.choices.length) return this.options(knob);
    if (typeof knob.default === "string") return this.list(knob);
    return typeof knob.default === "boolean" ? this.tickBox(knob) : this.slider(knob);
  }

  showAll(settings: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(settings)) this.show(name, value as Setting);
  }

  fillLists(choices: Report["choices"]): void {
    if (JSON.stringify(choices) === JSON.stringify(this.choices)) return;
    this.choices = choices;
    for (const fill of this.fillers) fill();
  }

  private show(name: string, value: Setting): void {
    this.displays.get(name)?.(value);
  }

  set(name: string, value: Setting): void {
    const knob = this.knobs.find((knob) => knob.name === name);
    if (!knob) return;
    if (typeof value === "number") {
      const stepped = Number((Math.round(value / knob.step) * knob.step).toFixed(6));
      value = Math.max(knob.low, Math.min(knob.high, stepped));
    }
    this.show(name, value);
    this.turned(name, value);
  }

  private slider({ name, label, low, high, step, unit }: Knob): HTMLElement {
    const input = el("input", { type: "range", min: `${low}`, max: `${high}`, step: `${step}` });
    const readout = el("span", { className: "value", ariaHidden: "true" });
    input.oninput = () => this.set(name, input.valueAsNumber);
    this.displays.set(name, (value) => {
      input.value = `${value}`;
      readout.textContent = input.ariaValueText = `${value} ${unit}`.trim();
    });
    return el("label", { className: "slider" }, el("span", {}, label), input, readout);
  }

  private tickBox({ name, label }: Knob): HTMLElement {
    const input = el("input", { type: "checkbox" });
    input.onchange = () => this.set(name, input.checked);
    this.displays.set(name, (value) => {
      input.checked = Boolean(value);
    });
    return el("label", { className: "tick-box" }, input, label);
  }

  /** What is chosen stays in the list even if an edit takes it away, so that it can be unchosen. */
  private list({ name, label }: Knob): HTMLElement {
    const select = el("select", { onchange: () => this.set(name, select.value) });
    const fill = (chosen = select.value) => {
      const values = new Set(["", ...(this.choices[name] ?? []), chosen]);
      select.replaceChildren(...[...values].map((value) => new Option(value || "nothing", value)));
      select.value = chosen;
    };
    this.fillers.push(fill);
    this.displays.set(name, (value) => select.value === value || fill(`${value}`));
    fill();
    return el("label", { className: "choice" }, el("span", {}, label), select);
  }

  private options({ name, label, choices }: Knob): HTMLElement {
    const row = optionRow(label, choices, (choice) => this.set(name, choice));
    this.displays.set(name, (value) => row.show(`${value}`));
    return el(
      "div",
      { className: "choice" },
      el("span", { ariaHidden: "true" }, label),
      row.element,
    );
  }
}

/** Radio buttons that look like one segmented button. */
export function optionRow(ariaLabel: string, choices: string[], chosen: (choice: string) => void) {
  const name = `options-${groups++}`;
  const inputs = choices.map((value) =>
    el("input", { type: "radio", name, value, onchange: () => chosen(value) }),
  );
  const labels = inputs.map((input) => el("label", {}, input, el("span", {}, input.value)));
  return {
    element: el("div", { className: "options", role: "radiogroup", ariaLabel }, ...labels),
    show(choice: string) {
      for (const input of inputs) input.checked = input.value === choice;
    },
  };
}

/** The sound editor: presets and sliders for the settings of game/engine/synth.py. */

import type { Bench } from "../../../features/workbench/bench";
import { button, el, fromBase64 } from "../../../page/dom";
import { Knobs } from "../../../page/game/knobs";
import { prefers } from "../../../page/preferences";
import type { Knob } from "../../../page/protocol";
import type { Save } from "./maker";
import { addressOf } from "./preview";

type Settings = Record<string, string | number>;

const [HEADER_BYTES, SILENCE, BARS] = [44, 128, 60];
const MOST_LETTERS = 40_000; // of Base64, which is more than the longest sound has
const KNOBS = [
  { name: "wave", label: "Wave", choices: ["sine", "triangle", "square", "saw", "noise"] },
  { name: "hz", label: "Pitch", low: 40, high: 3000, step: 10, unit: "Hz" },
  { name: "end_hz", label: "End pitch", low: 40, high: 3000, step: 10, unit: "Hz" },
  { name: "step_at", label: "Second note at", low: 0, high: 0.3, step: 0.01, unit: "s" },
  { name: "seconds", label: "Length", low: 0.05, high: 1, step: 0.01, unit: "s" },
  { name: "volume", label: "Volume", low: 0.05, high: 1, step: 0.05, unit: "" },
].map((knob) => ({ choices: [], default: 0, ...knob }) as unknown as Knob);
const PRESETS = {
  Jump: { wave: "square", hz: 220, end_hz: 700, step_at: 0, seconds: 0.2, volume: 0.2 },
  Coin: { wave: "square", hz: 1050, end_hz: 1570, step_at: 0.07, seconds: 0.3, volume: 0.2 },
  Shot: { wave: "saw", hz: 1500, end_hz: 180, step_at: 0, seconds: 0.18, volume: 0.3 },
  Hit: { wave: "noise", hz: 2400, end_hz: 300, step_at: 0, seconds: 0.14, volume: 0.6 },
  Explosion: { wave: "noise", hz: 700, end_hz: 40, step_at: 0, seconds: 0.7, volume: 0.7 },
  Lose: { wave: "triangle", hz: 390, end_hz: 260, step_at: 0.2, seconds: 0.6, volume: 0.6 },
};

/** A file that is named for a preset starts from it. */
export function blank(bench: Bench, path: string): Promise<string> {
  const named = Object.entries(PRESETS).find(([name]) => RegExp(`\\b${name}`, "i").test(path));
  return made(bench, named?.[1] ?? PRESETS.Jump);
}

function made({ session }: Bench, settings: Settings): Promise<string> {
  return session.ask({ command: "kinds.program.makers.MakeSound", settings });
}

/** None unless the file ends in settings that the sliders could have made. */
export function settingsIn(contents: string): Settings | undefined {
  const [, note = ""] = /uprv.{4}(\{[^{]*\}) ?$/s.exec(atob(contents.slice(0, MOST_LETTERS))) ?? [];
  try {
    const { version, ...settings } = JSON.parse(note);
    const fits = ({ name, choices, low, high }: Knob, value = settings[name]) =>
      choices.includes(value) || (Number.isFinite(value) && low <= value && value <= high);
    const isWhole =
      KNOBS.every((knob) => fits(knob)) && Object.keys(settings).length === KNOBS.length;
    return version === 1 && isWhole ? settings : undefined;
  } catch {
    return undefined;
  }
}

export class Editor {
  private readonly audio = new Audio();
  private readonly knobs = new Knobs(KNOBS, (name, value) =>
    this.change({ ...this.settings, [name]: value as string | number }, name),
  );
  private readonly bars = Array.from({ length: BARS }, () => el("span"));
  readonly tool = button("Listen", () => this.listen());
  readonly element = el("div", { className: "maker" });
  private settings: Settings = {};
  private contents = "";
  private waiting = false;

  constructor(
    private readonly bench: Bench,
    private readonly save: Save,
  ) {
    const presets = Object.entries(PRESETS).map(([name, settings]) =>
      button(name, () => this.change(settings)),
    );
    this.element.append(
      el("div", { className: "shape", onclick: () => this.listen() }, ...this.bars),
      el("div", { className: "presets", role: "group", ariaLabel: "Presets" }, ...presets),
      this.knobs.element,
    );
  }

  show(contents: string): boolean {
    const settings = settingsIn(contents);
    if (!settings) return false;
    this.settings = settings;
    this.knobs.showAll(settings);
    this.take(contents);
    return true;
  }

  /** Python makes one sound at a time, and is then asked for the latest that is wanted. */
  private async change(settings: Settings, gesture?: string): Promise<void> {
    this.settings = settings;
    this.knobs.showAll(settings);
    if (this.waiting) return;
    this.waiting = true;
    this.audio.load(); // Safari lets it play later only if it has been touched during a press
    try {
      this.take(await made(this.bench, settings));
      this.save(this.contents, gesture);
    } catch (error) {
      this.show(this.contents);
      return this.bench.report(() => Promise.reject(error));
    } finally {
      this.waiting = false;
    }
    if (this.settings !== settings) await this.change(this.settings, gesture);
    else if (!prefers("muted")) this.listen();
  }

  /** The shape is a second wide, so that a longer sound looks longer. */
  private take(contents: string): void {
    this.contents = contents;
    const bytes = fromBase64(contents);
    const header = new DataView(bytes.buffer);
    const levels = bytes.subarray(HEADER_BYTES, HEADER_BYTES + header.getUint32(40, true));
    const each = header.getUint32(24, true) / BARS;
    for (const [i, bar] of this.bars.entries()) {
      const peak = Math.max(SILENCE, ...levels.subarray(i * each, (i + 1) * each));
      bar.style.height = `${100 * Math.sqrt(peak / SILENCE - 1)}%`;
    }
  }

  private listen(): void {
    this.audio.src = addressOf(this.contents, this.bench.session.signal);
    this.audio.play().catch(() => {}); // the next change has cut it short
  }
}

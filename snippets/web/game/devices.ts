/** Keyboard, touch and gamepad, each as the list of controls that it holds. */

import { el } from "../dom";

/** By position, so that WASD is in the same place on every layout. */
const KEYS: Record<string, string> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "faster",
  KeyW: "faster",
  ArrowDown: "slower",
  KeyS: "slower",
  Space: "fire",
  Enter: "fire",
  KeyP: "pause",
};
const PAD = { left: "◀", right: "▶", slower: "▼", faster: "▲", fire: "FIRE" };
const DEAD_ZONE = 0.4;

export class Devices {
  /** The on-screen buttons, for thumbs. */
  readonly pad = el("div", { className: "pad", ariaHidden: "true" });
  private readonly keys = new Map<string, string>();
  private readonly touches = new Map<number, string>();
  private readonly tapped = new Set<string>();
  private reported = new Set<string>();

  /** `onpress` hears of each new press, and `onchange` of every press and release. */
  constructor(
    target: HTMLElement,
    private readonly onpress: (control: string) => void,
    private readonly onchange: () => void,
  ) {
    target.addEventListener("keydown", (event) => this.keyDown(event));
    target.addEventListener("keyup", (event) => {
      // macOS sends no keyup for keys let go while Command is down.
      if (event.key === "Meta") this.keys.clear();
      this.keys.delete(event.code);
      onchange();
    });
    target.addEventListener("blur", () => this.release());
    for (const [control, sign] of Object.entries(PAD)) {
      const key = el("span", { className: control }, `${sign}\ufe0e`);
      key.dataset.control = control;
      this.pad.append(key);
    }
    this.pad.onpointerdown = (event) => {
      event.preventDefault();
      this.pad.setPointerCapture(event.pointerId);
      this.touch(event);
    };
    this.pad.onpointermove = (event) => this.touches.has(event.pointerId) && this.touch(event);
    this.pad.onlostpointercapture = (event) => {
      this.touches.delete(event.pointerId);
      onchange();
    };
    this.pad.oncontextmenu = (event) => event.preventDefault();
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    event.stopPropagation(); // or the page takes / for the search
    const control = KEYS[event.code];
    if (!control) return;
    event.preventDefault();
    if (!this.keys.has(event.code)) this.press(this.keys, event.code, control);
  }

  /** A thumb may slide from one button to the next without lifting. */
  private touch({ pointerId, clientX, clientY }: PointerEvent): void {
    const under = document.elementFromPoint(clientX, clientY) as HTMLElement | null;
    const control = under?.dataset.control ?? "";
    if (this.touches.get(pointerId) !== control) this.press(this.touches, pointerId, control);
  }

  private press<K>(device: Map<K, string>, key: K, control: string): void {
    if (control && !this.held().flat().includes(control)) this.tapped.add(control);
    device.set(key, control);
    if (control) this.onpress(control);
    this.onchange();
  }

  release(): void {
    for (const held of [this.keys, this.touches, this.tapped]) held.clear();
    this.onchange();
  }

  /** Forgets a press that has been used for something else. */
  swallow(control: string): void {
    this.tapped.delete(control);
    for (const [key, held] of this.keys) if (held === control) this.keys.set(key, "");
  }

  held(): string[][] {
    const devices = [[...this.keys.values()], [...this.touches.values()], ...gamepads()];
    return devices.map((controls) => controls.filter(Boolean));
  }

  /**
   * What is held, and what was pressed and let go again since the last frame. A new press of
   * what the last frame held waits for the next, so that the release before it is seen.
   */
  read(): string[][] {
    const taps = [...this.tapped].filter((control) => !this.reported.has(control));
    for (const control of taps) this.tapped.delete(control);
    const held = this.held().map((device) => device.filter((name) => !this.tapped.has(name)));
    this.reported = new Set([...held.flat(), ...taps]);
    return [...held, taps];
  }
}

export function gamepads(): string[][] {
  const pads = navigator.getGamepads?.() ?? [];
  return pads.flatMap((pad) => {
    if (!pad) return [];
    const [x = 0, y = 0] = pad.axes;
    const down = (...buttons: number[]) => buttons.some((i) => pad.buttons[i]?.pressed);
    const asked = {
      left: x < -DEAD_ZONE || down(14),
      right: x > DEAD_ZONE || down(15),
      faster: y < -DEAD_ZONE || down(12),
      slower: y > DEAD_ZONE || down(13),
      fire: down(0, 1, 2, 3, 7),
      pause: down(9),
    };
    return [Object.entries(asked).flatMap(([control, on]) => (on ? [control] : []))];
  });
}

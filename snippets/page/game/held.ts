/** What the keyboard, the fingers and the gamepads hold, so that a frame misses no press. */

import { USUAL } from "./controls";
import { gamepads } from "./gamepads";

const POLL_MS = 40;

export class Held {
  /** What the gamepads stand for. */
  controls = USUAL;
  private readonly keys = new Map<string | number, string>();
  private readonly tapped = new Set<string>();
  /** Presses that were used for something else. Each is ignored until it is let go. */
  private readonly swallowed = new Set<string>();
  private reported = new Set<string>();
  private onPads: string[] = [];

  /** What a key, by its code, or a finger, by its number, is holding. */
  by(key: string | number): string | undefined {
    return this.keys.get(key);
  }

  press(key: string | number, control: string): void {
    if (control && !this.now().flat().includes(control)) this.tapped.add(control);
    this.keys.set(key, control);
  }

  lift(key: string | number): void {
    this.keys.delete(key);
    this.now();
  }

  liftAll(): void {
    for (const each of [this.keys, this.tapped]) each.clear();
    this.now();
  }

  swallow(control: string): void {
    this.tapped.delete(control);
    this.swallowed.add(control);
  }

  /** Which of the usual controls a gamepad has pressed since this was last asked. */
  newOnPads(): string[] {
    const before = this.onPads;
    this.onPads = gamepads().flat();
    return this.onPads.filter((control) => !before.includes(control));
  }

  /** A gamepad sends no events, so this asks it for fire and pause until the timer is cleared. */
  pollPads(pressed: (control: string) => void): ReturnType<typeof setInterval> {
    return setInterval(() => {
      for (const control of this.newOnPads()) {
        if (control === "fire" || control === "pause") pressed(control);
      }
    }, POLL_MS);
  }

  /** The controls that each device holds. */
  now(): string[][] {
    const devices = [[...this.keys.values()], ...gamepads(this.controls)];
    for (const control of this.swallowed) {
      if (!devices.flat().includes(control)) this.swallowed.delete(control);
    }
    return devices.map((held) => held.filter((name) => name && !this.swallowed.has(name)));
  }

  /**
   * What is held, and what was pressed and let go again since the last frame. A new press of
   * what the last frame held waits for the next, so that the release before it is seen.
   */
  read(): string[][] {
    const taps = [...this.tapped].filter((control) => !this.reported.has(control));
    for (const control of taps) this.tapped.delete(control);
    const held = this.now().map((device) => device.filter((name) => !this.tapped.has(name)));
    this.reported = new Set([...held.flat(), ...taps]);
    return [...held, taps];
  }
}

/** The reader at the controls of a game: taking them, pausing, flying on and leaving. */

import { part } from "../dom";
import type { Position } from "../protocol";
import type { GameCommand } from "../python/commands";
import { Devices } from "./devices";
import type { FullScreen } from "./full-screen";
import { cramped } from "./layout";
import type { Screen } from "./screen";
import { wakeSpeaker } from "./speaker";

/** The game that is flown. */
export interface Flown extends HTMLElement {
  readonly position: Position | undefined;
  readonly inSight: boolean;
  readonly fullScreen: FullScreen;
  send(command: GameCommand): void;
}

export class Cockpit {
  readonly devices: Devices;
  /** Has a flight been asked for that Python has yet to confirm? */
  starting = false;
  /** Has a pause been asked for that Python has yet to confirm? */
  private stopping = false;
  private polling: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly game: Flown,
    private readonly screen: Screen,
    signal: AbortSignal,
  ) {
    const { canvas } = screen;
    this.devices = new Devices(canvas, game, (control) => this.pressed(control));
    canvas.addEventListener("keydown", ({ key }) => key === "Escape" && this.leave());
    canvas.addEventListener("blur", ({ relatedTarget }) => {
      const toOwnButton =
        relatedTarget instanceof HTMLButtonElement && game.contains(relatedTarget);
      if (this.flying && !toOwnButton) this.pause(false);
    });
    // Safari does not focus a button that is clicked, so the flight would seem to have been left.
    game.addEventListener("mousedown", (event) => {
      const pressed = (event.target as Element).closest("button");
      // Taking the focus would enlarge a paused play, and move the button from under the pointer.
      if (pressed && this.flying && !game.matches(":focus-within")) event.preventDefault();
      if (!pressed || document.activeElement !== canvas) return;
      event.preventDefault();
      pressed.focus({ preventScroll: true });
    });
    signal.addEventListener("abort", () => clearInterval(this.polling));
  }

  private get flying(): boolean {
    return this.game.dataset.flying === "true";
  }

  private get playing(): boolean {
    return this.game.position?.state === "playing" && !this.stopping;
  }

  get inFlight(): boolean {
    return this.starting || (this.flying && this.playing);
  }

  fly(how: "Play" | "TakeOver" | "Resume"): void {
    const { game, screen } = this;
    wakeSpeaker();
    if (cramped(screen.tallest)) game.fullScreen.open();
    else if (!game.inSight) game.scrollIntoView({ block: "nearest" });
    game.fullScreen.inFlight = game.fullScreen.isOpen;
    [this.starting, this.stopping] = [true, false];
    game.send({ command: how });
    game.dataset.flying = "true";
    screen.canvas.focus({ preventScroll: true });
  }

  /** `pinned` says that the reader has chosen this tick, so edits are to leave the game on it. */
  pause(pinned: boolean): void {
    [this.starting, this.stopping] = [false, this.game.position?.state === "playing"];
    this.game.send({ command: "Pause", pinned });
  }

  pauseOrResume(): void {
    if (this.playing) this.pause(true);
    else this.resume();
  }

  resume(): void {
    this.stopping = false;
    if (this.flying) this.fly("Resume");
    else this.game.send({ command: "Resume" });
  }

  /** Goes back to the page, with the focus on Resume: on Play, Space would wipe the flight. */
  leave(): void {
    const { game } = this;
    const onlyLooking = game.fullScreen.isOpen && !this.flying;
    if (!onlyLooking) this.pause(true);
    game.fullScreen.close();
    part(game, onlyLooking ? ".more" : ".pause-button").focus({ preventScroll: true });
  }

  /** The game has started or stopped, or has changed hands. */
  hear({ state, flying }: Position): void {
    this.stopping &&= state === "playing";
    const { fullScreen } = this.game;
    if (!flying || state === "playing") fullScreen.inFlight = flying && fullScreen.isOpen;
    clearInterval(this.polling);
    if (!flying || state !== "paused") return;
    this.devices.held.newOnPads();
    this.polling = this.devices.held.pollPads((name) => this.game.inSight && this.pressed(name));
  }

  /** A game key starts a game that is standing still. It never replaces the reader's own run. */
  private pressed(control: string): void {
    if (this.flying && this.game.dataset.state !== "paused" && !this.stopping) return;
    if (control === "pause") this.devices.held.swallow(control);
    if (this.flying) this.resume();
    else if (control === "fire" && this.game.position?.own_run) this.resume();
    else if (control === "fire") this.fly("Play");
  }
}

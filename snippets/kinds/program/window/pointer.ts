/** The mouse, or a finger, on a program's window. */

import { el, fromBase64 } from "../../../page/dom";
import type { View } from "../../../page/game/kind";

const BUTTONS = [1, 3, 2, 6, 7]; // pygame's numbers, by their bits in `MouseEvent.buttons`
const CLICK_BITS = new Map(Object.entries({ RightClick: 2, MiddleClick: 4 }));
const PICTURED = /^(\d{1,3}) (\d{1,3}) (\d{1,3}) (\d{1,3}) ([\w+/=]+)$/;

export class Pointer {
  private readonly canvas: HTMLCanvasElement;
  private buttons = 0;
  /** The pointer that holds them. It need not be the first finger, which may be on the pad. */
  private holder = 0;
  /** A name in CSS, a picture, or "held" if the program wants only to hear how it moves. */
  private look = "";

  constructor(
    private readonly game: View,
    private readonly tell: (line: string) => void,
  ) {
    const { canvas } = game.screen;
    this.canvas = canvas;
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, (event) => this.hear(event));
    }
    // The browser has uses of its own for the other buttons: a menu, scrolling, and Back.
    for (const type of ["contextmenu", "mousedown", "mouseup"] as const) {
      canvas.addEventListener(type, (event) => {
        if (game.inFlight && (event.button || type === "contextmenu")) event.preventDefault();
      });
    }
    canvas.addEventListener("wheel", (event) => this.roll(event), { passive: false });
    canvas.addEventListener("blur", () => this.letGo());
  }

  private get held(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  follow(look: string): void {
    if (look === this.look) return;
    this.look = look;
    this.canvas.style.setProperty("--cursor", cursorOf(look));
    if (look !== "held") this.letGo();
  }

  private letGo(): void {
    if (this.held) document.exitPointerLock();
  }

  /** A second button comes as a `pointermove`, so the buttons are compared at every event. */
  private hear(event: PointerEvent): void {
    if (this.buttons && event.pointerId !== this.holder) return;
    this.holder = event.pointerId;
    const { inFlight, devices } = this.game;
    const pressed = event.type === "pointerdown";
    if (!inFlight) this.letGo();
    else if (pressed || event.type === "pointermove") this.move(event);
    if (inFlight && pressed && !this.held) {
      this.canvas.setPointerCapture(event.pointerId);
      const wanted = this.look === "held" && event.pointerType === "mouse";
      if (wanted) this.canvas.requestPointerLock()?.catch(() => {}); // a frame may not
    }
    // A press that began elsewhere, or that has only resumed the game, is not the program's.
    const chosen = event.pointerType !== "mouse" && CLICK_BITS.get(devices.pad.click);
    const down = event.buttons && (chosen || event.buttons);
    const buttons = inFlight && (pressed || this.buttons) ? down : 0;
    for (const [place, button] of BUTTONS.entries()) {
      const [was, is] = [(this.buttons >> place) & 1, (buttons >> place) & 1];
      if (was !== is) this.tell(`${is ? "press" : "lift"} ${button}`);
    }
    this.buttons = buttons;
  }

  private move({ clientX, clientY, movementX, movementY }: PointerEvent): void {
    if (this.held) {
      if (movementX || movementY)
        this.tell(`slide ${Math.round(movementX)} ${Math.round(movementY)}`);
      return;
    }
    const [box, [width, height]] = [this.canvas.getBoundingClientRect(), this.game.screen.size];
    const within = (share: number, most: number) =>
      Math.max(0, Math.min(most - 1, Math.floor(share * most)));
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    this.tell(`move ${within(x, width)} ${within(y, height)}`);
  }

  private roll(event: WheelEvent): void {
    if (!this.game.inFlight) return;
    event.preventDefault();
    const [x, y] = [Math.sign(event.deltaX), -Math.sign(event.deltaY)];
    if (x || y) this.tell(`roll ${x} ${y}`);
  }
}

/** The look comes from the sandbox, so only a plain word or plain pixels are let through. */
function cursorOf(look: string): string {
  if (/^[a-z-]+$/.test(look)) return look === "held" ? "none" : look;
  const [, width, height, x, y, pixels = ""] = PICTURED.exec(look) ?? [];
  try {
    const bytes = new Uint8ClampedArray(fromBase64(pixels));
    const image = new ImageData(bytes, Number(width), Number(height));
    const canvas = el("canvas", { width: image.width, height: image.height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return `url(${canvas.toDataURL()}) ${x} ${y}, default`;
  } catch {
    return "default";
  }
}

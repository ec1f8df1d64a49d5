/** What is drawn over a paused picture: outlines, and the lines that drew what is pointed at. */

import { X } from "lucide-static";
import { button, changeTest, el } from "../../page/dom";
import { highlightedLines } from "../../page/editor/colours";
import { goToPlace } from "../../page/editor/places";
import { NUDGES, type Screen } from "../../page/game/screen";
import { iconButton } from "../../page/icons";
import type { Drawing, Place } from "../../page/protocol";
import { inPython } from "./tree";

export interface Spot {
  x: number;
  y: number;
  /** By how much a thin shape may be missed, in the picture's units. */
  reach: number;
  layer: number;
}

const SVG = "http://www.w3.org/2000/svg";
const REACH = { mouse: 3, touch: 9 }; // pixels of the screen

export class Pointer {
  /** Where the reader has clicked, or has put the cross-hair. */
  pinned: Spot | undefined;
  /** Once the card has led to Inspect, only the outline stays. */
  private cardIsWanted = true;
  private readonly isNew = changeTest();
  private readonly sheet = document.createElementNS(SVG, "svg");
  private readonly path = document.createElementNS(SVG, "path");
  private readonly label = el("span", { className: "drawn-by", hidden: true, ariaHidden: "true" });
  private readonly card = el("div", { className: "callers", hidden: true, role: "group" });
  private readonly said = el("span", { className: "unseen", role: "status" });
  private readonly crosshair = el("button", {
    type: "button",
    className: "crosshair",
    hidden: true,
  });

  /** `moved` hears of each new spot to ask about, and of there being none. */
  constructor(
    private readonly screen: Screen,
    private readonly moved: (spot: Spot | undefined) => void,
    private readonly dismissed: () => void,
    private readonly reveal: (path: string[]) => void,
  ) {
    this.sheet.classList.add("outlines");
    this.sheet.ariaHidden = "true";
    this.sheet.append(this.path);
    this.card.ariaLabel = "The lines that drew this";
    this.crosshair.ariaLabel = "Point: use the arrow keys, with Shift to go faster";
    screen.canvas.after(this.sheet, this.label, this.crosshair);
    screen.element.append(this.card, this.said);
    screen.canvas.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && !this.pinned) moved(this.spotOf(event));
    });
    screen.canvas.addEventListener("pointerleave", () => this.pinned || moved(undefined));
    this.crosshair.onkeydown = (event) => this.nudge(event);
    this.crosshair.onclick = () =>
      (
        this.card.querySelector<HTMLElement>(".thing") ?? this.card.querySelector("button")
      )?.focus();
    for (const each of [this.crosshair as HTMLElement, this.card]) {
      each.addEventListener("keydown", (event) => {
        if (event.key !== "Escape") return;
        event.preventDefault(); // or a full-screen game would close too
        this.dismiss();
      });
    }
  }

  spotOf(event: MouseEvent): Spot {
    const box = this.screen.glass.getBoundingClientRect();
    const scale = this.screen.size[0] / box.width;
    const [x, y] = [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
    const byTouch = "pointerType" in event && event.pointerType === "touch";
    return { x, y, reach: scale * REACH[byTouch ? "touch" : "mouse"], layer: 0 };
  }

  pin(spot: Spot | undefined): void {
    [this.pinned, this.cardIsWanted] = [spot, true];
    this.crosshair.hidden = !spot;
    if (spot) this.place(this.crosshair, spot);
    else this.card.hidden = true;
    this.moved(spot);
  }

  /** For the keyboard. */
  pinMiddle(): void {
    const [width, height] = this.screen.size;
    this.pin(this.pinned ?? { x: width / 2, y: height / 2, reach: REACH.mouse, layer: 0 });
    this.crosshair.focus({ preventScroll: true });
  }

  private dismiss(): void {
    this.pin(undefined);
    this.dismissed();
  }

  private nudge(event: KeyboardEvent): void {
    const [nudge, { pinned }, [width, height]] = [NUDGES[event.key], this, this.screen.size];
    if (!nudge || !pinned) return;
    event.preventDefault();
    const go = (from: number, by: number, most: number) =>
      Math.max(0, Math.min(most - 1, from + by * (event.shiftKey ? 24 : 4)));
    const [x, y] = [go(pinned.x, nudge[0], width), go(pinned.y, nudge[1], height)];
    this.pin({ ...pinned, x, y, layer: 0 });
  }

  private place({ style }: HTMLElement, { x, y }: Spot): void {
    const [width, height] = this.screen.size;
    style.setProperty("--x", `${x / width}`);
    style.setProperty("--y", `${y / height}`);
  }

  outline(outlines: number[][]): void {
    this.sheet.setAttribute("viewBox", `0 0 ${this.screen.size.join(" ")}`);
    const whole = outlines.filter((points) => points.every(Number.isFinite));
    this.path.setAttribute("d", whole.map((points) => `M${points.join(" ")}`).join(""));
  }

  show(spot?: Spot, drawing?: Drawing): void {
    const [first] = drawing?.stack ?? [];
    this.label.hidden = !first || Boolean(this.pinned);
    if (!spot || !drawing) return;
    this.outline(drawing.outlines);
    this.place(this.label, spot);
    this.label.textContent = first ? `${first.function} ${where(first)}` : "";
    if (this.pinned && this.cardIsWanted) this.showCard(spot, drawing);
  }

  private showCard(spot: Spot, { stack, layers, thing }: Drawing): void {
    const { card } = this;
    if (!(this.isNew([spot, stack, layers, thing]) || card.hidden)) return; // or the focus would jump
    const hadFocus = card.contains(document.activeElement);
    const behind = button(
      "What is behind it?",
      () => this.pin({ ...spot, layer: spot.layer + 1 }),
      "quiet",
    );
    if ((spot.layer + 1) % layers === 0) behind.textContent = "Back to the front";
    const close = iconButton("Stop pointing", X, () => this.dismiss());
    const ours = stack[0]?.path.startsWith("snippets/") ? "This page added it" : "Drawn by";
    const title = stack.length ? ours : "Nothing was drawn here";
    const head = el("div", {}, el("b", {}, title), ...(layers > 1 ? [behind] : []), close);
    const leave = () => {
      [this.cardIsWanted, card.hidden] = [false, true];
      this.reveal(thing);
    };
    const show = button("Show ", leave, "thing");
    show.append(el("b", {}, inPython(thing)), " in Inspect");
    card.replaceChildren(head, ...(thing.length ? [show] : []), el("ol", {}, ...stack.map(entry)));
    card.classList.toggle("high", spot.y > this.screen.size[1] / 2);
    card.hidden = false;
    card.scrollIntoView({ block: "nearest" }); // the picture may be partly under the header
    this.said.textContent = stack[0] ? `Drawn by ${stack[0].function}, ${where(stack[0])}` : title;
    if (hadFocus) (layers > 1 ? behind : close).focus({ preventScroll: true });
  }
}

function where({ path, line }: Place): string {
  return `${path.split("/").at(-1)}:${line}`;
}

function entry(place: Place, depth: number): HTMLElement {
  const text = place.excerpt.split("\n")[place.line - place.excerpt_line]?.trim() ?? "";
  const code = el("span", { className: "highlight" }, ...highlightedLines(text).flat());
  const within = [depth ? "called from" : "", place.function].filter(Boolean).join(" ");
  const about = el("small", {}, el("span", {}, within), el("span", {}, where(place)));
  const go: HTMLButtonElement = button("", () => goToPlace(place, go));
  go.append(about, code);
  return el("li", {}, go);
}

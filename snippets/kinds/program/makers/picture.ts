/** The pixel editor. A finger, a mouse and the keys all move one cursor, and press it down. */

import type { Bench } from "../../../features/workbench/bench";
import { ask, field } from "../../../page/dialog";
import { button, el, fromBase64, say, toBase64 } from "../../../page/dom";
import { NUDGES } from "../../../page/game/screen";
import { NO_KEY } from "../pygame_web/painter/files/file";
import * as pixels from "./drawing";
import { colourName, Kit } from "./kit";
import type { Save } from "./maker";

const BLANK: pixels.Drawing = { width: 16, height: 16, data: new Uint32Array(256), key: NO_KEY };
const NAME = "Picture. Arrows move the cursor, and Space paints.";

export const blank = () => toBase64(pixels.pngOf(BLANK));

export class Editor {
  private readonly kit = new Kit();
  private readonly canvas = el("canvas");
  private readonly sheet = el("div", { className: "sheet", tabIndex: 0 }, this.canvas);
  private readonly voice = el("p", { className: "unseen", ariaLive: "polite" });
  readonly tool = button("", () => this.askForSize(), "quiet");
  readonly element = el("div", { className: "maker" }, this.voice);
  private drawing = BLANK;
  private cursor: pixels.Point = [0, 0];
  /** The pixels as they were when the stroke that is under way began. */
  private before: Uint32Array | undefined;

  constructor(
    private readonly bench: Bench,
    private readonly save: Save,
  ) {
    const { sheet } = this;
    Object.assign(sheet, { role: "application", ariaLabel: NAME });
    this.element.append(el("div", { className: "easel" }, sheet), this.kit.element);
    sheet.onpointerdown = (event) => {
      if (event.button || !event.isPrimary) return;
      sheet.setPointerCapture(event.pointerId);
      this.point(event);
      this.press();
    };
    sheet.onpointermove = (event) => {
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) this.point(each);
    };
    sheet.onpointerup = sheet.onpointercancel = ({ isPrimary }) => isPrimary && this.lift();
    sheet.onblur = () => this.lift();
    sheet.onkeydown = (event) => this.type(event);
    sheet.onkeyup = ({ key }) => key === " " && this.lift();
  }

  show(contents: string): boolean {
    const drawing = pixels.drawingIn(fromBase64(contents));
    if (!drawing) return false;
    [this.drawing, this.before] = [drawing, undefined];
    const { width, height } = drawing;
    Object.assign(this.canvas, { width, height });
    say(this.tool, `${width} by ${height} pixels`);
    this.move(this.inside(this.cursor));
    return true;
  }

  private point({ clientX, clientY, isPrimary }: PointerEvent): void {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const side = width / this.drawing.width;
    const to: pixels.Point = [
      Math.floor((clientX - left) / side),
      Math.floor((clientY - top) / side),
    ];
    if (isPrimary) this.move(to);
  }

  private type(event: KeyboardEvent): void {
    const [step, [x, y]] = [NUDGES[event.key], this.cursor];
    if (!(step || event.key === " ") || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.move(this.inside(step ? [x + step[0], y + step[1]] : [x, y]));
    if (!(step || event.repeat)) this.press();
    const [{ data, width }, [across, down]] = [this.drawing, this.cursor];
    say(this.voice, `x ${across}, y ${down}: ${colourName(data[down * width + across])}`);
  }

  private inside([x, y]: pixels.Point): pixels.Point {
    const within = (place: number, length: number) => Math.max(0, Math.min(length - 1, place));
    return [within(x, this.drawing.width), within(y, this.drawing.height)];
  }

  private press(): void {
    const { kit, drawing } = this;
    this.cursor = this.inside(this.cursor);
    this.before ??= drawing.data.slice();
    if (kit.tool === "Fill") pixels.fill(drawing, this.cursor, kit.colour);
    this.move(this.cursor);
  }

  private move(to: pixels.Point): void {
    const { kit, drawing } = this;
    const colour = kit.tool === "Eraser" ? pixels.clearIn(drawing) : kit.colour;
    if (this.before && kit.tool !== "Fill") pixels.line(drawing, this.cursor, to, colour);
    this.cursor = to;
    const [{ width, height, data }, [x, y]] = [drawing, this.inside(to)];
    this.sheet.style.cssText = `--across: ${width}; --down: ${height}; --x: ${x}; --y: ${y}`;
    const image = new ImageData(new Uint8ClampedArray(data.buffer), width);
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  private lift(): void {
    const { before, drawing } = this;
    this.before = undefined;
    if (before?.some((old, i) => old !== drawing.data[i]))
      this.save(toBase64(pixels.pngOf(drawing)));
  }

  private askForSize(): void {
    const limits = { type: "number", min: "1", max: `${pixels.LONGEST_SIDE}`, required: true };
    const box = (value: number) => el("input", { ...limits, value: `${value}` });
    const [width, height] = [box(this.drawing.width), box(this.drawing.height)];
    const resize = () => {
      const drawing = pixels.resized(this.drawing, width.valueAsNumber, height.valueAsNumber);
      const contents = toBase64(pixels.pngOf(drawing));
      if (this.show(contents)) this.save(contents);
    };
    const fields = [field("Width", width), field("Height", height)];
    ask(this.bench.element, ["Size of the picture", "Resize"], fields, () => resize);
  }
}

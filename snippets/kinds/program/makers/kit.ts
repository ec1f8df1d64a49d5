/** The pixel editor's tools and colours. */

import { el } from "../../../page/dom";
import { optionRow } from "../../../page/game/knobs";
import { colour } from "../pygame_web/painter/files/file";
import { isClear } from "./drawing";

// biome-ignore format: as they are laid out, the dark ones come first and the light ones under them
const PALETTE: Record<string, string> = {
  black: "#14121f", slate: "#566078", brown: "#7d4a2b", red: "#e5404a", orange: "#f58b2e",
  green: "#3fb950", pine: "#1b6b58", navy: "#243a85", plum: "#5d2f8f",
  white: "#ffffff", silver: "#b3bccb", sand: "#f0c594", pink: "#ff9fb2", yellow: "#ffdf5e",
  lime: "#b5ec6a", sky: "#93e3f5", blue: "#3b8bf0", violet: "#b07cf0",
};

export class Kit {
  tool = "Pencil";
  colour = 0;
  private readonly tools = optionRow("Tool", ["Pencil", "Fill", "Eraser"], (t) => (this.tool = t));
  private readonly palette = optionRow("Colour", Object.keys(PALETTE), (name) => this.choose(name));
  private readonly any = el("input", { type: "color", title: "Any colour" });
  readonly element = el("div", { className: "kit" }, this.tools.element, this.any);

  constructor() {
    this.any.ariaLabel = this.any.title;
    this.any.oninput = () => this.choose(this.any.value);
    for (const swatch of this.palette.element.querySelectorAll("span"))
      swatch.style.background = PALETTE[swatch.textContent] ?? "";
    this.element.append(this.palette.element);
    this.choose("green");
  }

  /** Whoever chooses a colour means to paint with it. */
  private choose(nameOrHex: string): void {
    this.any.value = PALETTE[nameOrHex] ?? nameOrHex;
    this.colour = pixelOf(this.any.value);
    if (this.tool === "Eraser") this.tool = "Pencil";
    this.tools.show(this.tool);
    this.palette.show(nameOrHex);
  }
}

export function colourName(pixel = 0): string {
  const [name] = Object.entries(PALETTE).find(([, hex]) => pixelOf(hex) === pixel) ?? [];
  return isClear(pixel) ? "clear" : (name ?? "another colour");
}

function pixelOf(hex: string): number {
  return colour(...[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)));
}

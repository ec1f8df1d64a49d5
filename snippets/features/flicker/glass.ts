/** <live-toggle> and <live-panes>: controls in the text for what lies over a game's canvas. */

import { attribute, el, part, say } from "../../page/dom";
import { gameBeside } from "../../page/game/game";
import { defineWidget, Widget } from "../../page/widget";

const NOTICE = "Shoot each bridge to pass it, and fly over a depot to fill your tank.";
const MOST_DOUBLINGS = 7;

abstract class GlassControl extends Widget {
  protected get glass(): HTMLElement {
    return part(gameBeside(this) ?? this, ".glass");
  }

  /** Sets the game going where it can be seen, so that there are frames to measure. */
  protected show(): void {
    gameBeside(this)?.rewind();
    gameBeside(this)?.dock.pin(this);
  }
}

/** A tick box that puts a class on the glass. */
class LiveToggle extends GlassControl {
  open(): void {
    const input = el("input", { type: "checkbox" });
    input.onchange = () => {
      this.glass.classList.toggle(attribute(this, "name"), input.checked);
      this.show();
    };
    this.replaceChildren(el("label", { className: "tick-box" }, input, ...this.childNodes));
  }
}

/** Lays a pane over the canvas, with a slider that piles more under it. */
class LivePanes extends GlassControl {
  private panes: HTMLElement[] = [];

  open(): void {
    const input = el("input", { type: "range", max: `${MOST_DOUBLINGS}`, value: "0" });
    const readout = el("span", { className: "value", ariaHidden: "true" });
    const pile = () => {
      const count = 2 ** input.valueAsNumber;
      input.ariaValueText = `${count}`;
      say(readout, `${count}`);
      this.pile(count);
    };
    input.oninput = pile;
    input.onchange = () => this.show();
    this.append(el("label", { className: "slider" }, el("span", {}, "Panes"), input, readout));
    pile();
  }

  /** All but the top one are faint, so that the game still shows through the pile. */
  private pile(count: number): void {
    for (const pane of this.panes) pane.remove();
    this.panes = Array.from({ length: count }, () => el("div", { className: "pane" }));
    for (const pane of this.panes.slice(0, -1)) pane.style.opacity = `${0.6 / count}`;
    this.panes.at(-1)?.append(NOTICE);
    part(this.glass, "canvas").after(...this.panes);
  }
}

defineWidget("live-panes", LivePanes);
defineWidget("live-toggle", LiveToggle);

/** <live-slider>: works one constant, in the editor that shows it. */

import { attribute, data, el } from "../dom";
import { snippetFor } from "../editor/snippet";
import { on } from "../events";
import { gameBeside } from "../game/game";
import { defineWidget, Widget } from "../widget";
import { constantIn, setConstant } from "./constants";

class LiveSlider extends Widget {
  open(): void {
    const [name, snippet] = [attribute(this, "name"), snippetFor(attribute(this, "reference"))];
    if (!snippet) return;
    const limits = data(this, "limits");
    const input = el("input", { type: "range", ...limits });
    const readout = el("span", { className: "value", ariaHidden: "true" });
    const places = limits.step.split(".")[1]?.length ?? 0;
    input.oninput = input.onchange = ({ type }) => {
      setConstant(
        snippet,
        name,
        input.valueAsNumber.toFixed(places),
        type === "input" ? "dragging" : "done",
      );
      gameBeside(this)?.dock.pin(this);
    };
    const follow = () => {
      const written = constantIn(snippet, name) ?? "";
      const value = Number.parseFloat(written.replaceAll("_", ""));
      readout.textContent = written.slice(0, 8);
      if (Number.isFinite(value)) input.valueAsNumber = value;
    };
    on(snippet, "rewritten", follow);
    follow();
    this.append(el("label", { className: "slider" }, el("code", {}, name), input, readout));
  }
}

defineWidget("live-slider", LiveSlider);

/** <live-prediction>: a question whose answer shows once the reader has picked one. */

import { data, el, part } from "../dom";
import { asLeft } from "../site/as-left";
import { defineWidget, Widget } from "../widget";

class LivePrediction extends Widget {
  open(): void {
    const answer = part<HTMLDetailsElement>(this, "details");
    const outcome = el("p", { className: "outcome", role: "status" });
    const options = [...part(this, "ul").children].map((item) => {
      const option = el("button", { type: "button" }, ...item.childNodes);
      item.append(option);
      return option;
    });
    const right = options[data(this, "right")];
    let chosen = -1;
    const choose = (option: HTMLButtonElement) => {
      chosen = options.indexOf(option);
      option.classList.add("wrong");
      right?.setAttribute("class", "right");
      for (const other of options) other.ariaDisabled = "true";
      outcome.textContent =
        option === right ? "Yes." : `Not that one. The answer is “${right?.textContent}”.`;
      answer.open = true;
    };
    for (const option of options) option.onclick = () => answer.open || choose(option);
    const earlier = options[asLeft("prediction", () => chosen) ?? -1];
    if (earlier) choose(earlier);
    answer.before(outcome);
  }
}

defineWidget("live-prediction", LivePrediction);

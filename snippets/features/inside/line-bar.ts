/** Under the editor that is in use: the cursor's line in full, and the way to its other runs. */

import { ChevronLeft, ChevronRight } from "lucide-static";
import { button, el, say } from "../../page/dom";
import { iconButton } from "../../page/icons";
import type { Calls, Values } from "../../page/protocol";

export class LineBar {
  readonly element = el("div", { className: "line-bar", role: "group", ariaLabel: "This line" });
  private readonly words = el("p", { ariaLive: "polite" });
  private readonly slider = el("input", { type: "range", min: "1", ariaLabel: "Call" });
  private readonly which = el("span", { className: "which" });
  private readonly buttons = el("div");
  private readonly picker: HTMLElement;
  private readonly next: HTMLButtonElement;
  private calls: Calls | undefined;

  constructor(pick: (name: string, number: number) => void, findNext: () => void) {
    const choose = () => this.calls && pick(this.calls.function, this.slider.valueAsNumber);
    const step = (by: number) => {
      this.slider.stepUp(by);
      choose();
    };
    this.slider.oninput = choose;
    const back = iconButton("Earlier call", ChevronLeft, () => step(-1));
    const on = iconButton("Later call", ChevronRight, () => step(1));
    this.picker = el("div", { className: "picker" }, back, this.slider, on, this.which);
    this.next = button("Next tick it runs", findNext);
    this.buttons.append(this.picker, this.next);
    this.element.append(this.words, this.buttons);
  }

  /** `shownAs` is the number that the gutter gives the line. */
  show(values: Values, line: number, shownAs: number): void {
    const calls = values.calls.findLast(({ first, last }) => first <= line && line <= last);
    const onHeading = calls && line <= calls.heading;
    const value = values.lines.find((each) => each.first <= line && line <= each.line);
    const idle = values.idle.includes(line);
    const here = calls && calls.count > 1 ? "in this call" : "on this tick";
    const last = value && value.times > 1 && !onHeading ? `The last of ${value.times} times: ` : "";
    const uncalled = calls?.cached ? "was not called, or remembered its answer" : "was not called";
    const didNot =
      calls && !calls.count ? `On this tick its function ${uncalled}` : `It did not run ${here}`;
    const words = value ? last + (value.detail || "It ran") : idle ? didNot : "";
    const otherwise = values.absent.includes(line)
      ? "The game is running other code in place of this line"
      : "Nothing here runs from tick to tick";
    this.tell(`Line ${shownAs}. ${words || otherwise}.`);
    this.next.hidden = !(value || idle);
    this.calls = calls;
    this.picker.hidden = !calls || calls.count < 2;
    this.buttons.hidden = this.next.hidden && this.picker.hidden;
    if (!calls) return;
    const held = this.slider.matches(":active") && this.slider.max === `${calls.count}`;
    if (!held) Object.assign(this.slider, { max: `${calls.count}`, value: `${calls.number}` });
    const from = calls.caller && `, from ${calls.caller}`;
    say(this.which, `Call ${calls.number} of ${calls.count}${from}`);
  }

  tell(words: string): void {
    say(this.words, words);
    this.words.title = words;
  }
}

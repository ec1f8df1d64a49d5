/** An arrow at each end of the row of tabs, for when they do not all fit. */

import { ChevronLeft, ChevronRight } from "lucide-static";
import { el, onResize } from "../../page/dom";
import { iconButton } from "../../page/icons";

const STRIDE = 0.7; // of the row's width, for each press

export class Arrows {
  private readonly left = this.arrow(ChevronLeft, "Tabs to the left", -1);
  private readonly right = this.arrow(ChevronRight, "Tabs to the right", 1);
  readonly element = el("div", { className: "arrows" });

  constructor(
    private readonly row: HTMLElement,
    onresize: () => void,
    signal: AbortSignal,
  ) {
    this.element.append(this.left, row, this.right);
    row.onscroll = () => this.showEnds();
    onResize(this.element, () => this.fit(), signal);
    onResize(this.element, onresize, signal);
  }

  /** Shows them if the tabs would not fit even without them. */
  fit(): void {
    const { left, right, row } = this;
    const theirs = left.offsetWidth + right.offsetWidth;
    left.hidden = right.hidden = row.scrollWidth <= row.clientWidth + theirs;
    this.showEnds();
  }

  private showEnds(): void {
    const { scrollLeft, clientWidth, scrollWidth } = this.row;
    this.left.disabled = scrollLeft < 2;
    this.right.disabled = scrollLeft + clientWidth > scrollWidth - 2;
  }

  private arrow(svg: string, name: string, direction: number): HTMLButtonElement {
    return iconButton(name, svg, () =>
      this.row.scrollBy(direction * STRIDE * this.row.clientWidth, 0),
    );
  }
}

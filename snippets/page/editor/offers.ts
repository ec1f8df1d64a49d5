/** Under an editor: each change that clashes with what it holds, for the reader to decide. */

import { button, changeTest, el } from "../dom";
import { diffLines } from "../work/diff";
import { type Offer, REASONS, type Reason } from "../work/versions";
import { diffView } from "./diff-view";

const OPENINGS: Partial<Record<Reason, string>> = {
  release: "A new release of Upriver has changed lines that you had changed too.",
  elsewhere: "You changed these lines in another tab or browser too.",
  carried: "What you brought from another page changes lines that you had changed here.",
  saved: "The file that you restored has its own version of this.",
  replaced: "You had changed these lines yourself, before they were replaced.",
  link: "You typed here while a shared link was open, so this has the link's lines too.",
};

export class Offers {
  readonly element = el("div", { className: "offers" });
  private readonly isNew = changeTest();

  constructor(private readonly answer: (offer: Offer, accepted: boolean | "both") => void) {}

  show(held: string, offers: Offer[]): void {
    const distinct = [...new Map(offers.map((offer) => [offer.text, offer])).values()];
    if (!this.isNew(distinct.map(({ text, reason }) => [held, text, reason]))) return;
    this.element.replaceChildren(...distinct.map((offer) => this.box(held, offer)));
  }

  private box(held: string, offer: Offer): HTMLElement {
    const opening = OPENINGS[offer.reason] ?? `This is from ${REASONS[offer.reason]}.`;
    return el(
      "div",
      { className: "offer" },
      el("p", {}, `${opening} The editor holds the − lines. Take the + lines in their place?`),
      diffView(diffLines(held, offer.text)),
      button("Take the change", () => this.answer(offer, true)),
      button("Keep both", () => this.answer(offer, "both")),
      button("Leave it as it is", () => this.answer(offer, false)),
    );
  }
}

/** Under an editor, when asked for: its earlier versions, any of which can be brought back. */

import { button, el } from "../dom";
import { diffLines } from "../work/diff";
import { REASONS, type Reason } from "../work/versions";
import { diffView } from "./diff-view";

/** A text's past, or a picture's or a sound's, for which each `text` is only a key. */
interface Past {
  recall(): Promise<void>;
  hasEarlier(held: string): boolean;
  earlier(held: string): Iterable<{ version: { time: number; reason?: Reason }; text: string }>;
}

export class History {
  readonly toggle = button("History", async () => {
    const opening = Boolean(this.element.hidden);
    if (opening) await this.document.recall();
    this.open(opening);
  });
  readonly element = el("div", { className: "history", hidden: true });
  private readonly list = el("select", { ariaLabel: "Version", onchange: () => this.preview() });
  private readonly difference = el("div");
  private texts: string[] = [];

  constructor(
    private readonly document: Past,
    private readonly held: () => string,
    bringBack: (text: string) => void,
    private readonly view = (text: string): Node => diffView(diffLines(held(), text)),
  ) {
    const take = () => {
      bringBack(this.chosen);
      this.open(false);
      this.toggle.focus();
    };
    this.toggle.ariaExpanded = "false";
    this.element.append(el("p", {}, this.list, button("Bring it back", take)), this.difference);
  }

  private get chosen(): string {
    return this.texts[this.list.selectedIndex] ?? "";
  }

  /** To be called whenever the work has changed. */
  refresh(): void {
    this.toggle.hidden = !this.document.hasEarlier(this.held());
    if (!this.element.hidden) this.open(!this.toggle.hidden);
  }

  private open(open: boolean): void {
    this.element.hidden = !open;
    this.toggle.ariaExpanded = `${open}`;
    if (!open) return;
    const [earlier, { chosen }] = [[...this.document.earlier(this.held())], this];
    this.texts = earlier.map(({ text }) => text);
    const options = earlier.map(({ version: { time, reason } }) =>
      el("option", {}, when(time), reason ? `, from ${REASONS[reason]}` : ""),
    );
    this.list.replaceChildren(...options);
    this.list.selectedIndex = Math.max(0, this.texts.indexOf(chosen));
    this.preview();
  }

  private preview(): void {
    this.difference.replaceChildren(this.view(this.chosen));
  }
}

function when(time: number): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
}

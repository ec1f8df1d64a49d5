/** The one card on a page that says how a task went. It floats, and so moves no text. */

import { X } from "lucide-static";
import { el } from "./dom";
import { iconButton } from "./icons";
import { type Outcome, Status } from "./status";

export class Notice {
  private readonly status = new Status();
  readonly element = el("div", { className: "notice" }, this.status.element);
  /** What had the focus when the task began, and gets it back. */
  private asker: HTMLElement | undefined;
  /** Whoever may withdraw what it now says. */
  private speaker: object | undefined;

  constructor() {
    this.element.append(iconButton("Dismiss", X, () => this.clear()));
    this.element.onkeydown = (event) => {
      if (event.key !== "Escape" || this.element.querySelector("dialog")) return;
      event.preventDefault(); // or it would close an enlarged game too
      this.clear();
    };
    document.querySelector("article")?.append(this.element);
  }

  /** If a button asked for the task, and the outcome has buttons, the focus goes to them. */
  readonly run = async (task: () => Outcome | Promise<Outcome>, doing?: string, by?: object) => {
    this.speaker = undefined;
    if (!this.hasFocus) this.asker = document.activeElement as HTMLElement;
    this.joinEnlargedGame();
    await this.status.run(async () => task(), doing);
    this.speaker = by;
    const isWaiting = this.asker === document.activeElement && this.asker.matches("button");
    if (isWaiting && this.status.element.querySelector("button")) this.status.element.focus();
  };

  /** Takes away an outcome that is no longer true, unless another has taken its place. */
  withdraw(by: object): void {
    if (this.speaker === by) this.clear();
  }

  clear(): void {
    if (this.hasFocus) this.asker?.focus({ preventScroll: true });
    this.status.clear();
  }

  private get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  /** All that is outside an enlarged game is covered by it. */
  private joinEnlargedGame(): void {
    const [layer, home] = [document.querySelector(".full-screen[open]"), this.element.parentNode];
    if (!layer || layer === home) return;
    layer.append(this.element);
    layer.addEventListener("close", () => home?.append(this.element), { once: true });
  }
}

const notices = new WeakMap<AbortSignal, Notice>();

/** A page is known by the signal that it gives when it is left. */
export function noticeOn({ signal }: { signal: AbortSignal }): Notice {
  const notice = notices.get(signal) ?? new Notice();
  notices.set(signal, notice);
  return notice;
}

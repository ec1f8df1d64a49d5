/** A line that says how a task went. */

import { el, withCode } from "./dom";
import { Refused } from "./failures";

/** Words in which `backticks` mark code, and perhaps buttons to go with them. */
export type Outcome = string | [words: string, ...buttons: (HTMLElement | "")[]];

export class Status {
  readonly element = el("p", { className: "status", role: "status", tabIndex: -1 });

  async run(task: () => Promise<Outcome>, doing = "One moment…"): Promise<void> {
    this.say([doing, el("progress", { ariaHidden: "true" })], false);
    try {
      this.say(await task(), false);
    } catch (error) {
      if (error instanceof Refused) this.say(`${error.message} Nothing has been changed.`, true);
      else this.say(`Upriver itself has gone wrong, through no fault of yours: ${error}`, true);
    }
  }

  clear(): void {
    this.say("", false);
  }

  private say(outcome: Outcome, failed: boolean): void {
    const [words, ...buttons] = typeof outcome === "string" ? [outcome] : outcome;
    // A button in the line is about to go, and would drop the focus.
    if (this.element.contains(document.activeElement)) this.element.focus();
    this.element.replaceChildren(
      ...(words ? withCode(words) : []),
      ...(buttons.length ? [el("br")] : []),
      ...buttons,
    );
    this.element.classList.toggle("said", this.element.hasChildNodes());
    this.element.classList.toggle("red", failed);
  }
}

export function inUnits(bytes: number): string {
  return bytes < 999_000 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Such as "`a`, `b` and 3 more". */
export function listed(names: string[], most = 6): string {
  const shown = names.slice(0, most).map((name) => `\`${name.replaceAll("`", "'")}\``);
  if (names.length > most) shown.push(`${names.length - most} more`);
  return listOf(shown);
}

/** Such as "a, b and c". Empty parts are left out. */
export function listOf(parts: string[]): string {
  return new Intl.ListFormat("en-GB").format(parts.filter(Boolean));
}

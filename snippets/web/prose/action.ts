/** <live-action>: a button in a sentence, which makes an edit, sets knobs or moves the playhead. */

import { data } from "../dom";
import { snippetFor } from "../editor/snippet";
import { gameBeside } from "../game/game";
import type { Setting } from "../game/knobs";
import { defineWidget, Widget } from "../widget";
import { setConstant } from "./constants";

/** A constant's new value, or else a stretch of text and what replaces it. */
interface Suggestion {
  reference: string;
  new: string;
  constant?: string;
  old?: string;
  whole?: string;
}

export class LiveAction extends Widget {
  open(): void {
    // Not a <button>, which could not wrap with the sentence around it.
    Object.assign(this, { role: "button", tabIndex: 0 });
    this.onclick = () => this.act();
    this.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.act();
    };
  }

  private act(): void {
    const game = gameBeside(this);
    for (const suggestion of data<Suggestion[] | null>(this, "edit") ?? []) apply(suggestion);
    const settings = data<Record<string, Setting> | null>(this, "set");
    if (settings) game?.backToScene();
    for (const [name, value] of Object.entries(settings ?? {})) game?.knobs.set(name, value);
    const tick = data<number | null>(this, "seek");
    if (tick === null) game?.rewind(true);
    else game?.showTick(tick);
    game?.dock.pin(this);
  }
}

function apply({ reference, constant, old = "", new: text, whole = "" }: Suggestion): void {
  const snippet = snippetFor(reference);
  if (!snippet) return;
  const [before, after] = [old.trimEnd(), text.trimEnd()];
  if (constant) setConstant(snippet, constant, text, "done");
  else if (snippet.text.includes(after) && !before.includes(after)) snippet.write(snippet.text);
  else if (snippet.text.includes(before)) snippet.write(snippet.text.replace(before, () => after));
  else if (suggested.get(snippet) === snippet.text) snippet.write(whole.trimEnd());
  else snippet.replaceKeeping(whole.trimEnd());
  if (!constant && snippet.text === whole.trimEnd()) suggested.set(snippet, snippet.text);
}

/** The last text that was wholly ours in each editor, which there is no need to set aside. */
const suggested = new WeakMap<Element, string>();

defineWidget("live-action", LiveAction);

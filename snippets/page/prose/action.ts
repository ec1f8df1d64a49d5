/** <live-action>: a button in a sentence, which makes an edit, sets knobs or moves the playhead. */

import { data } from "../dom";
import { snippetFor } from "../editor/snippet";
import { emit } from "../events";
import { gameBeside } from "../game/game";
import type { Suggestion } from "../protocol";
import type { Session } from "../python/session";
import { defineWidget, Widget } from "../widget";
import { workOf } from "../work/work";
import { setConstant } from "./constants";
import { suggestedChange } from "./suggestion";

export class LiveAction extends Widget {
  open(session: Session): void {
    // Not a <button>, which could not wrap with the sentence around it.
    Object.assign(this, { role: "button", tabIndex: 0 });
    this.onclick = () => this.act(session);
    this.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.act(session);
    };
  }

  private act(session: Session): void {
    const game = gameBeside(this);
    const solution = data(this, "take");
    if (solution) workOf(session).replace(solution, "suggested", { gesture: "done" });
    for (const suggestion of data(this, "edit") ?? []) apply(suggestion);
    const settings = data(this, "set");
    if (settings) game?.backToScene();
    for (const [name, value] of Object.entries(settings ?? {})) game?.knobs.set(name, value);
    if (settings) game?.arrivals.bring(Object.keys(settings));
    const moment = data(this, "seek");
    if (moment && game) {
      game.showTick(moment.tick);
      emit(game, "pick", moment.calls);
    } else if (settings && !Object.keys(settings).length) {
      game?.send({ command: "Replay" }); // it is asked for, so it moves under reduced motion too
    } else game?.rewind(true);
    game?.dock.pin(this);
  }
}

function apply(suggestion: Suggestion): void {
  const snippet = snippetFor(suggestion.reference);
  if (!snippet) return;
  if (suggestion.constant) {
    setConstant(snippet, suggestion.constant, suggestion.new, "done");
    return;
  }
  const buttons = [...document.querySelectorAll<HTMLElement>("live-action[data-edit]")];
  const others = buttons.flatMap((button) => data(button, "edit"));
  snippet.suggest(...suggestedChange(suggestion, others, snippet.original, snippet.text));
}

defineWidget("live-action", LiveAction);

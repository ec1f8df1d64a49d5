/** <live-action>: a button in a sentence, which edits, sets knobs, seeks or opens Inspect. */

import { attribute, data } from "../dom";
import { snippetFor, snippets } from "../editor/snippet";
import { emit } from "../events";
import { gameBeside } from "../game/game";
import type { Suggestion } from "../protocol";
import type { Session } from "../python/session";
import { defineWidget, Widget } from "../widget";
import { workOf } from "../work/work";
import { setConstant } from "./constants";
import { suggestedChange } from "./suggestion";

class LiveAction extends Widget {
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
    const [row, moment] = [data(this, "inspect"), data(this, "seek")];
    if (row && game) {
      if (moment) game.showTick(moment.tick);
      emit(game, "reveal", row);
      return;
    }
    const solution = data(this, "take");
    if (solution) workOf(session).replace(solution, "suggested", { gesture: "done" });
    for (const suggestion of data(this, "edit") ?? []) apply(suggestion);
    const settings = data(this, "set");
    if (settings) game?.backToScene();
    for (const [name, value] of Object.entries(settings ?? {})) game?.knobs.set(name, value);
    if (settings) game?.arrivals.bring(Object.keys(settings));
    const [called] = Object.keys(moment?.calls ?? {});
    if (moment && game) {
      game.showTick(moment.tick);
      if (called) emit(game, "pick", moment.calls);
    } else if (settings && !Object.keys(settings).length) {
      game?.send({ command: "Replay" }); // it is asked for, so it moves under reduced motion too
    } else game?.rewind(true);
    const top = topOf(called, this);
    if (top === undefined) game?.dock.pin(this);
    else game?.dock.showCode(top, this);
  }
}

/** How far down the window a function begins, in the last editor above a button that has it. */
function topOf(reference = "", button: Element): number | undefined {
  const [path, name] = reference.split(":");
  const [heading, { top }] = [`def ${name}(`, button.getBoundingClientRect()];
  const view = snippets()
    .filter((each) => attribute(each, "path") === path && each.text.includes(heading))
    .findLast((each) => each.getBoundingClientRect().top < top)?.view;
  return view && view.documentTop + view.lineBlockAt(`${view.state.doc}`.indexOf(heading)).top;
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

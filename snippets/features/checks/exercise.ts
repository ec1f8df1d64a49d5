/** <live-exercise>: Check, hints one at a time, and a solution that leaves the attempt alone. */

import { attribute, button, data, el, part, withCode } from "../../page/dom";
import { on } from "../../page/events";
import { gameBeside } from "../../page/game/game";
import type { Judgement } from "../../page/protocol";
import type { Session } from "../../page/python/session";
import { asLeft } from "../../page/site/as-left";
import { defineWidget, Widget } from "../../page/widget";
import { UNSAVED, workOf } from "../../page/work/work";
import { withHexColours } from "./colours";
import { hasPassed, recordPass } from "./progress";

const UNFINISHED: Judgement = {
  passed: false,
  message: "Your code had to be stopped: see the editor.",
  tick: null,
  run: null,
};

export class LiveExercise extends Widget {
  private readonly outcome = el("p", { className: "outcome", role: "status" });
  /** Has a failed check put a run of its own in the game? */
  private showingRun = false;
  /** What its editors held for the praise that is on show. */
  private praised: string | undefined;

  private hints: HTMLElement[] = [];
  private readonly hint = button("Hint", () => {
    this.showHints(this.hintsShown + 1);
    this.hints[this.hintsShown - 1]?.scrollIntoView({ block: "nearest" });
  });
  private readonly solution = button("Solution", () => this.showSolution(!this.details.open));

  open(session: Session): void {
    this.hints = [...part(this, "ol").children] as HTMLElement[];
    this.showHints(asLeft("hints", () => this.hintsShown) ?? 0);
    this.showSolution(this.details.open);
    const check = button("Check", () => this.check(session), "primary");
    part(this, "ol").ariaLive = "polite";
    const actions = el("div", { className: "actions" }, check, this.hint, this.solution);
    this.prepend(actions, this.outcome);
    this.showOwnRecord(session);
    on(workOf(session), "visit", () => this.showOwnRecord(session));
    on(workOf(session), "change", () => this.dropStalePraise(session));
  }

  /** Leaves only the buttons. The hints can be had again. */
  putAway(): void {
    this.outcome.replaceChildren();
    this.showHints(0);
    this.showSolution(false);
    part(this, "button").focus();
  }

  private get details(): HTMLDetailsElement {
    return part(this, "details");
  }

  private get hintsShown(): number {
    return this.hints.filter(({ hidden }) => !hidden).length;
  }

  private showHints(count: number): void {
    for (const [i, hint] of this.hints.entries()) hint.hidden = i >= count;
    this.hint.disabled = count >= this.hints.length;
  }

  private showSolution(open: boolean): void {
    [this.details.open, this.solution.ariaExpanded] = [open, `${open}`];
  }

  private answer(session: Session): string {
    return JSON.stringify(data(this, "editors").map((editor) => workOf(session).text(editor)));
  }

  private dropStalePraise(session: Session): void {
    if (!this.praised || this.praised === this.answer(session)) return;
    this.praised = undefined;
    this.show(true, "You have changed it since. Press Check to try it as it is now.");
  }

  /** A verdict is of one person's code, so it goes when a shared link opens or closes. */
  private showOwnRecord(session: Session): void {
    this.outcome.replaceChildren();
    this.praised = undefined;
    this.dataset.state = "todo";
    if (workOf(session).visiting) return;
    if (hasPassed(this.id)) this.show(true, "You have passed this one before.");
  }

  private async check(session: Session): Promise<void> {
    if (this.ariaBusy === "true") return;
    this.ariaBusy = "true";
    this.outcome.textContent = "Playing your version…";
    const [{ edits }, { visiting }, answer] = [session, workOf(session), this.answer(session)];
    const { passed, message, tick, run } = edits.stopped.size
      ? UNFINISHED
      : await this.judge(session).catch(({ message }) =>
          edits.stopped.size ? UNFINISHED : { ...UNFINISHED, message },
        );
    this.show(passed, passed ? `${message} ${await this.notePass(visiting)}` : message);
    if (passed) this.showHints(0);
    this.praised = passed ? answer : undefined;
    this.dropStalePraise(session); // the reader may have typed meanwhile
    if (passed && this.showingRun) gameBeside(this)?.backToScene();
    if (passed) gameBeside(this)?.rewind(true);
    this.showingRun = !passed && (this.showingRun || Boolean(run));
    if (tick !== null) {
      if (run) gameBeside(this)?.send({ command: "ShowRun", run, tick });
      else gameBeside(this)?.showTick(tick);
      this.outcome.append(` The game shows tick ${tick}.`);
      gameBeside(this)?.dock.pin(this);
    }
    this.outcome.scrollIntoView({ block: "nearest" });
    this.ariaBusy = "false";
  }

  private judge(session: Session): Promise<Judgement> {
    const [judge, typed] = [attribute(this, "judge"), withHexColours(session.edits.texts)];
    return session.ask({ command: "checks.Check", exercise: this.id, judge, typed });
  }

  /** Gives whatever the reader has to be told of it. */
  private async notePass(visiting: boolean): Promise<string> {
    if (visiting) return "This is a shared link's code, so it is not your pass.";
    return (await recordPass(this.id)) ? "" : `The pass is not saved: ${UNSAVED}.`;
  }

  private show(passed: boolean, message: string): void {
    this.dataset.state = passed ? "passed" : "failed";
    this.outcome.replaceChildren(
      el("b", {}, passed ? "Passed. " : "Not yet. "),
      ...withCode(message),
    );
  }
}

defineWidget("live-exercise", LiveExercise);

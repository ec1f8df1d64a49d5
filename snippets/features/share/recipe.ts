/** <live-recipe>: a change in the cookbook, to try, to take out, and to add to the reader's game. */

import { Check } from "lucide-static";
import { attribute, button, data, el, part } from "../../page/dom";
import { on } from "../../page/events";
import { gameBeside } from "../../page/game/game";
import { icon } from "../../page/icons";
import { type Notice, noticeOn } from "../../page/notice";
import type { Session } from "../../page/python/session";
import { WORKBENCH } from "../../page/references";
import { defineWidget, Widget } from "../../page/widget";
import { WorkDocument } from "../../page/work/document";
import { merge } from "../../page/work/merge";
import type { PageWork } from "../../page/work/page-work";
import { workOf } from "../../page/work/work";
import { addToMyGame } from "./carry";

const DONE = { gesture: "done" } as const;
const DEFINED = /(?<=^def )\w+|^\w+(?= = )/gm;

/** For each of its editors, a text without the recipe and the same with it. */
type Rewrites = Record<string, { old: string; new: string }>;

class LiveRecipe extends Widget {
  declare private work: PageWork;
  declare private changes: Rewrites;
  /** What it defines. They show that it is there, however the reader has tuned it. */
  declare private names: string[];
  declare private notice: Notice;
  private readonly where = el("span", { className: "where cool" });
  private readonly tryButton = button("Try it", () => this.tryIt());
  private readonly outButton = button("Take it out", () => this.takeOut());

  open(session: Session): void {
    const edits = data(this, "edit");
    [this.work, this.notice] = [workOf(session), noticeOn(session)];
    this.changes = Object.fromEntries(
      edits.map((edit) => [edit.reference, { old: edit.old.trimEnd(), new: edit.new.trimEnd() }]),
    );
    this.names = edits.flatMap((edit) =>
      defined(edit.new).filter((name) => !defined(edit.old).includes(name)),
    );
    const add = () => {
      this.putIn();
      return addToMyGame(session, this.editors);
    };
    part(this, ".actions").append(
      this.tryButton,
      this.outButton,
      button("Add to my game", () => this.notice.run(add)),
      this.where,
    );
    on(this.work, "change", () => this.show());
    this.show();
    if (this.isIn) part(this, "details").toggleAttribute("open", true);
  }

  private get editors(): string[] {
    return Object.keys(this.changes);
  }

  private get isIn(): boolean {
    return this.isAmong(this.editors.map((reference) => this.work.text(reference)));
  }

  /** The note that keeps its tuning while it is out. A shared link's is not the reader's to keep. */
  private get note(): string | undefined {
    return this.work.visiting ? undefined : `recipe:${attribute(this, "name")}`;
  }

  private isAmong(texts: (string | null)[]): boolean {
    return defined(texts.join("\n")).some((name) => this.names.includes(name));
  }

  private tryIt(): void {
    this.putIn();
    this.replay();
  }

  /** Once it is in, only an editor that has been reset still needs its share. */
  private putIn(): void {
    const { work, note, isIn } = this;
    const tuned = note ? (work.store.note(note) as Rewrites | null) : null;
    for (const [reference, plain] of Object.entries(this.changes)) {
      if (isIn && work.text(reference) !== plain.old) continue;
      const change = tuned?.[reference] ?? plain;
      work.suggest(reference, change.new, change.old, DONE);
    }
    if (note && tuned) work.store.setNote(note, null);
  }

  private takeOut(): void {
    const { work, note } = this;
    this.tryButton.focus(); // since this button is about to be disabled
    const tuned: Rewrites = {};
    for (const [reference, plain] of Object.entries(this.changes)) {
      const held = work.text(reference) ?? "";
      const { text } = merge(plain.old, plain.new, held);
      // The reader's own lines stay, unless they would keep some of the recipe with them.
      tuned[reference] = { old: this.isAmong([text]) ? plain.old : text, new: held };
    }
    if (note) work.store.setNote(note, tuned);
    const texts = Object.entries(tuned).map(([reference, { old }]) => [reference, old]);
    work.replace(Object.fromEntries(texts), "suggested", DONE);
    this.replay();
  }

  private replay(): void {
    this.notice.clear();
    gameBeside(this)?.rewind(true);
    gameBeside(this)?.dock.pin(this);
  }

  private show(): void {
    const files = this.editors.map((editor) => {
      const place = { page: WORKBENCH, reference: editor.split(":")[0] ?? "" };
      return new WorkDocument(this.work.store, place, null).current.text;
    });
    const there = defined(files.join("\n"));
    const isWhole = this.names.every((name) => there.includes(name));
    const places = [this.isIn ? "On this page" : [], isWhole ? "In your game" : []].flat();
    this.where.replaceChildren(...places.map((place) => el("span", {}, icon(Check), place)));
    this.outButton.disabled = !this.isIn;
  }
}

function defined(text: string): string[] {
  return text.match(DEFINED) ?? [];
}

defineWidget("live-recipe", LiveRecipe);

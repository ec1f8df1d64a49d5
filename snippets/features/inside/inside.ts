/** Keeps the values, the outlines and Inspect in step with one game's paused tick. */

import { part } from "../../page/dom";
import { goToPlace } from "../../page/editor/places";
import { type LiveSnippet, snippetFor } from "../../page/editor/snippet";
import { emit, on } from "../../page/events";
import type { LiveGame } from "../../page/game/game";
import { narrow } from "../../page/game/layout";
import type { News } from "../../page/protocol";
import type { Session } from "../../page/python/session";
import { workOf } from "../../page/work/work";
import { Question } from "./asking";
import { Editors } from "./editors";
import { Inspect } from "./inspect";
import { LineBar } from "./line-bar";
import { Pointer, type Spot } from "./pointer";
import { findNext } from "./searching";
import type { TreeState } from "./tree";
import "./inside.css";

declare module "../../page/events" {
  interface Events {
    looked: undefined;
    pointed: undefined;
    cursor: LiveSnippet;
    "editor-in-sight": LiveSnippet;
  }
}

export class Inside {
  private readonly editors: Editors;
  private readonly inspect: Inspect;
  private readonly pointer: Pointer;
  private readonly lineBar: LineBar;
  private readonly looking: Question;
  private readonly outlining: Question;
  private readonly finding: Question;
  /** For each function, the call that the reader has picked, or has pointed at. */
  private picks: Record<string, number> = {};
  private hovered: Spot | undefined;
  private tick: number | undefined;
  private runDigest: string | undefined;

  constructor(
    private readonly session: Session,
    private readonly game: LiveGame,
    private readonly inspectButton: HTMLElement,
  ) {
    const tell = (words: string) => {
      this.lineBar.tell(words);
      this.inspect.tell(words);
    };
    this.looking = new Question(session, game, tell);
    this.outlining = new Question(session, game, tell);
    this.finding = new Question(session, game, tell);
    const look = () => this.look();
    this.lineBar = new LineBar(
      (name, number) => this.pick({ [name]: number }),
      () => this.findLine(),
    );
    this.editors = new Editors(game, this.lineBar, look, () => this.cursorMoved());
    this.inspect = new Inspect(session, game, look, () => this.pointByKeys());
    this.pointer = new Pointer(
      game.screen,
      (spot) => this.pointerMoved(spot),
      () =>
        (this.inspect.isOpen ? part(game, ".point-button") : inspectButton).focus({
          preventScroll: true,
        }),
      (path) => this.reveal(path),
    );
    part(game, ".instruments").prepend(this.inspect.element);
    on(game, "news", (news) => this.hear(news));
    on(document, "preference", look, { signal: session.signal });
    this.look();
  }

  /** A game that has yet to be started stands on a tick too. */
  private get paused(): boolean {
    return (this.game.position?.state ?? "playing") !== "playing";
  }

  private hear({ position, picture, report }: News): void {
    if (picture && this.inspect.isOpen) this.inspect.follow(position.tick);
    const airborne = position.flying && position.state === "playing";
    if (report && !airborne && `${report.run_digest} ${position.ticks}` !== this.runDigest) {
      this.runDigest = `${report.run_digest} ${position.ticks}`;
      this.inspect.plot();
    }
    if (!this.paused) this.leave();
    else if (picture || report || this.tick === undefined)
      this.newPicture(position.tick, Boolean(picture));
  }

  /** A report with no picture may follow an edit to a game that is out of sight. */
  private newPicture(tick: number, painted: boolean): void {
    if (!painted && this.game.inSight && this.tick !== undefined) return;
    if (tick !== this.tick && this.tick !== undefined) {
      this.finding.drop();
      if (this.pointer.pinned) this.pointer.pin(undefined);
    }
    this.tick = tick;
    this.editors.age();
    this.look();
    this.outline();
  }

  private leave(): void {
    if (this.tick === undefined) return;
    this.tick = undefined;
    for (const question of [this.looking, this.outlining, this.finding]) question.drop();
    this.editors.show(null);
    this.inspect.moving();
    this.pointer.pin(undefined);
  }

  // Values, and the tree

  private async look(): Promise<void> {
    if (!this.paused) return;
    const { session, game, editors, inspect } = this;
    this.tick = game.position?.tick;
    const sight = await this.looking.until(async () => {
      const opened = inspect.isOpen ? inspect.tree.opened : null;
      const { wanting } = editors;
      if (!wanting.length && !opened) return { editors: {}, rows: [], broken: false };
      return session.ask({
        command: "inside.Look",
        game: game.index,
        editors: wanting,
        calls: this.picks,
        opened,
      });
    });
    editors.show(sight.editors);
    if (inspect.isOpen) inspect.show(sight.rows, sight.broken);
    emit(game, "looked");
  }

  /** A pick takes the place of the last, since that may have been of a call within another. */
  pick(picks: Record<string, number>): void {
    this.picks = picks;
    this.look();
  }

  /** A pinned game has no room for it, even while it is open. */
  private get inspectShows(): boolean {
    const { dock, fullScreen } = this.game;
    return this.inspect.isOpen && (fullScreen.isOpen || !dock.docked);
  }

  toggleInspect(): void {
    const { game, inspect } = this;
    const opening = !this.inspectShows;
    inspect.element.hidden = !opening;
    this.inspectButton.ariaExpanded = `${opening}`;
    game.classList.toggle("inspecting", opening);
    if (!opening) {
      if (game.dock.docked) game.fullScreen.close();
      return;
    }
    if (game.dock.docked || narrow.matches) game.fullScreen.open();
    this.pause();
    inspect.plot();
    this.look();
  }

  reveal(path: string[]): void {
    this.inspect.tree.reveal(path);
    if (this.inspectShows) this.look();
    else this.toggleInspect();
  }

  /** For Back. A narrow screen has Inspect only in an enlarged game, which is not put back. */
  get tree(): TreeState | undefined {
    return this.inspect.isOpen && !narrow.matches ? this.inspect.tree.state : undefined;
  }

  reopen(tree: TreeState): void {
    this.inspect.tree.state = tree;
    if (!this.inspect.isOpen) this.toggleInspect();
  }

  private pause(): void {
    const { game } = this;
    if (game.position?.state === "playing") game.cockpit.pause(true);
    else if (game.dataset.state === "ready") game.send({ command: "StepBy", ticks: 0 });
  }

  private async findLine(): Promise<void> {
    const [{ cursor }, { game, session, lineBar }] = [this.editors, this];
    if (!cursor) return;
    const where = { game: game.index, editor: cursor.snippet.reference, line: cursor.line };
    const tell = (words: string) => lineBar.tell(words);
    const found = await findNext(this.finding, game, tell, (first) =>
      session.ask({ command: "inside.FindLine", ...where, first }),
    );
    if (found) this.picks = found.calls;
    else tell("This line never runs in this run.");
  }

  // The picture

  pointAt(click: MouseEvent): void {
    const spot = this.pointer.spotOf(click);
    if (this.game.dock.docked) this.game.fullScreen.open(); // a pinned game has no room for the card
    this.pause();
    this.pointer.pin(spot);
  }

  private pointByKeys(): void {
    this.pause();
    this.pointer.pinMiddle();
  }

  private pointerMoved(spot: Spot | undefined): void {
    const following = this.game.setup.pointer && !this.pointer.pinned; // the scene has the pointer
    const was = this.hovered;
    this.hovered = following || !(this.paused || this.pointer.pinned) ? undefined : spot;
    if (this.hovered || was || !spot) this.outline();
  }

  private cursorMoved(): void {
    this.finding.drop();
    this.outline();
  }

  /** What is pointed at, or else what the cursor's line has drawn. */
  private async outline(): Promise<void> {
    const [{ session, pointer, editors, hovered: spot }, game] = [this, this.game.index];
    const cursor =
      this.paused && editors.cursor?.snippet.checkVisibility?.() !== false && editors.cursor;
    if (spot) {
      const { present } = workOf(session);
      const asked = { game, ...spot, editors: present, wants_thing: Boolean(pointer.pinned) };
      const drawing = await this.outlining.until(() =>
        session.ask({ command: "inside.PointAt", ...asked }),
      );
      pointer.show(spot, drawing);
      editors.markDrawers(drawing.stack);
      if (pointer.pinned && JSON.stringify(drawing.calls) !== JSON.stringify(this.picks))
        this.pick(drawing.calls);
      emit(this.game, "pointed");
      return;
    }
    this.outlining.drop();
    pointer.show();
    editors.markDrawers([]);
    if (!cursor) return pointer.outline([]);
    const where = { game, editor: cursor.snippet.reference, line: cursor.line };
    pointer.outline(
      await this.outlining.until(() => session.ask({ command: "inside.OutlineLine", ...where })),
    );
  }

  // Errors

  async showTrouble(editor: string, line: number, tick: number | undefined, near: HTMLElement) {
    const [path = ""] = editor.split(":");
    const [first, excerpt] = [
      snippetFor(editor)?.firstLine ?? 1,
      this.session.edits.typed.get(editor)?.replace(/\n$/, "") ?? "", // it may have no editor here
    ];
    const place = { path, line: first + line - 1, function: "", excerpt, excerpt_line: first };
    goToPlace({ ...place, editor, editor_line: line }, near);
    if (tick === undefined) return;
    const { session, game } = this;
    const tell = (words: string) => this.inspect.tell(words);
    await new Question(session, game, tell).until(() =>
      session.ask({ command: "inside.ShowFailure" }),
    );
  }
}

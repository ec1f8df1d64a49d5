/** <live-arcade>: a lobby with a card for each of the page's games, which it shows one at a time. */

import { ArrowLeft } from "lucide-static";
import { holdsLink } from "../../page/addresses";
import { button, el, part, say } from "../../page/dom";
import { snippets } from "../../page/editor/snippet";
import { on } from "../../page/events";
import { games } from "../../page/game/game";
import { labelledButton } from "../../page/icons";
import { reducedMotion } from "../../page/motion";
import type { Board } from "../../page/protocol";
import type { Session } from "../../page/python/session";
import { asLeft } from "../../page/site/as-left";
import { pushFragment } from "../../page/site/navigation";
import { defineWidget, Widget } from "../../page/widget";
import { restoredRecords } from "../../page/work/records";
import "./arcade.css";
import { workOf } from "../../page/work/work";
import { Card } from "./card";
import { OwnCabinet } from "./own-cabinet";
import { Save } from "./save";

const TOAST_MS = 6000;
const YOURS = "yours";
const DROWSY_MS = 1200; // so that an eleventh knock does not start the game

class LiveArcade extends Widget {
  declare private session: Session;
  declare private save: Save;
  declare private own: OwnCabinet;
  private cards: Card[] = [];
  private sleeper: Card | undefined;
  private seat: Card | undefined;
  /** The cabinet whose run a shared link holds. */
  private shared: Card | undefined;
  /** The sleeping cabinet, if search has led to its text. */
  private sought: Card | undefined;
  /** The cabinets whose flight has a game under way that counts. */
  private counting: string[] = [];
  private asking = 0;
  /** When another tab deleted the records. The store may hear of that later than we do. */
  private deletedAt = 0;
  private readonly trouble = el("p", { className: "trouble", role: "alert" });
  private readonly toasts = el("div", { className: "toasts", role: "status" });
  private readonly feats = el("ul", { className: "feats" });
  private readonly best = el("span", { className: "best" });
  private readonly edited = el("span", { className: "edited" }, "Edited code sets no records. ");

  open(session: Session): void {
    this.session = session;
    const { signal, edits } = session;
    this.counting = asLeft("arcade", () => this.counting) ?? [];
    session.onOpening(() => [{ command: "arcade.WatchGames", counting: this.counting }]);
    this.save = new Save((deleted) => {
      if (deleted) {
        this.deletedAt = workOf(session).store.now();
        session.send({ command: "arcade.ForgetRecords" });
      }
      this.fetchBoard(false);
    }, signal);
    this.cards = games().map((game) => new Card(game, (card) => this.pressed(card)));
    this.sleeper = this.cards.find(({ name }) => name === this.dataset.sleeper);
    if (this.sleeper) this.sleeper.state = "unknown";
    const resetAll = () => {
      for (const snippet of snippets()) if (snippet.edited) snippet.resetOrUndo();
    };
    const [work, setAside] = [workOf(session), button("Set my edits aside", resetAll)];
    this.edited.append(setAside);
    this.own = new OwnCabinet(work.store, edits);
    on(work, "change", () => this.follow());
    on(work, "visit", () => {
      [setAside.hidden, this.shared] = [work.visiting, undefined];
      this.fetchBoard(false);
    });
    for (const card of this.cards) {
      on(card.game, "shared", () => {
        this.shared = card;
        this.follow();
      });
    }
    on(this.sleeper?.section ?? this, "sought", () => {
      this.sought = this.sleeper;
      this.follow();
    });
    const back = labelledButton("All cabinets", ArrowLeft, () => this.cutTo(undefined));
    const cards = el("ul", { className: "cabinets" }, ...this.cards.map((card) => card.element));
    this.append(
      this.trouble,
      el("div", { className: "bar" }, back, this.edited, this.best),
      el("div", { className: "lobby" }, cards, el("h2", {}, "Achievements"), this.feats),
      this.toasts,
    );
    const showEdits = () =>
      this.edited.toggleAttribute("hidden", !edits.any || this.seat?.name === YOURS);
    on(edits, "change", showEdits);
    showEdits();
    session.onAnswer(({ alerts }) => {
      if (!this.asking && (alerts.includes("arcade") || !this.feats.firstChild))
        this.fetchBoard(true);
    });
    addEventListener("keydown", (event) => this.typed(event), { signal, capture: true });
    addEventListener("hashchange", () => this.follow(), { signal });
    this.follow();
  }

  // The lobby and the cabinets

  private pressed(card: Card): void {
    if (card.state !== "open") {
      this.session.send({ command: "arcade.HearKnock", seconds: performance.now() / 1000 });
      if (!reducedMotion.matches) card.perform("rattle");
    } else if (card.button.ariaDisabled !== "true") {
      this.cutTo(card);
    }
  }

  private typed({ key, repeat, target }: KeyboardEvent): void {
    const busy = target instanceof Element && target.closest("input, .cm-editor, live-game");
    if (this.sleeper?.state === "open" || busy || repeat || key === "Shift") return;
    this.session.send({ command: "arcade.HearKey", key });
  }

  /** Goes where the address says, if that cabinet is in order, or a link or search shows it. */
  private follow(): void {
    const { hash } = location;
    const absent = workOf(this.session).visiting || !Object.keys(this.own.files).length;
    const yours = this.cards.find(({ name }) => name === YOURS);
    if (yours) yours.state = absent ? "absent" : "open";
    const named = this.cards.find((card) => `#${card.name}` === hash);
    const admitted = named?.state === "open" || named === this.sought ? named : undefined;
    this.sit(holdsLink(hash) ? this.shared : admitted);
  }

  /** The card's picture grows into the game, or the game shrinks back into its card. */
  private cutTo(card: Card | undefined): void {
    const left = this.seat;
    const cut = () => {
      pushFragment(card?.name ?? "");
      this.sit(card);
      scrollTo(0, 0);
      if (!card) left?.button.focus();
      else if (card.game.position?.flying)
        part(card.game, "canvas").focus({ preventScroll: true }); // it waits, paused
      else card.game.fly("Play");
    };
    for (const each of this.cards) each.element.classList.toggle("chosen", each === (card ?? left));
    if (reducedMotion.matches || !document.startViewTransition) cut();
    else document.startViewTransition(cut).ready.catch(() => {}); // if skipped, it is a plain cut
  }

  private sit(seat: Card | undefined): void {
    this.seat = seat;
    this.own.running = seat?.name === YOURS && seat.state === "open";
    this.dataset.seat = seat?.name ?? "";
    this.closest("article")?.classList.toggle("seated", Boolean(seat));
    for (const card of this.cards) card.section.hidden = card !== seat;
    say(this.best, seat?.best ? `High score ${seat.best}` : "");
  }

  // The records

  /**
   * Has Python merge its news with the save. If another tab writes meanwhile, it asks again.
   * Only our own news moves a faulty save, or tabs of two releases would take turns for ever.
   */
  private async fetchBoard(ours: boolean): Promise<void> {
    const { foreign } = workOf(this.session); // such code may neither see nor set the records
    const stored = foreign ? null : this.save.read();
    const restored = foreign ? [] : restoredRecords(this.deletedAt);
    this.asking += 1;
    const board = await this.session
      .ask({ command: "arcade.GetBoard", stored, restored })
      .catch(() => undefined); // asked again at the next news
    this.asking -= 1;
    if (!board || this.session.signal.aborted) return;
    this.show(board);
    if (foreign || workOf(this.session).foreign) return;
    if (!workOf(this.session).visiting) this.counting = board.counting;
    if (stored !== this.save.read()) return this.fetchBoard(ours);
    if (board.fault ? !ours : board.save === null) return;
    const trouble = this.save.write(board.save, board.fault);
    if (trouble) say(this.trouble, trouble);
  }

  private show({ awake, scores, achievements, news }: Board): void {
    for (const card of this.cards) card.showScores(scores[card.name] ?? []);
    this.feats.replaceChildren(
      ...achievements.map(({ title, goal, earned }) => {
        const state = el("span", { className: "unseen" }, earned ? " Earned." : " Not yet earned.");
        return el("li", { className: earned ? "earned" : "" }, el("b", {}, title), goal, state);
      }),
    );
    if (this.sleeper) this.showSleeper(this.sleeper, awake, news.length > 0);
    this.follow();
    const front = document.querySelector("dialog[open]") ?? this; // a game may have the window
    if (this.toasts.parentNode !== front) front.append(this.toasts);
    for (const line of news) {
      const toast = el("p", {}, line);
      this.toasts.append(toast);
      setTimeout(() => toast.remove(), TOAST_MS);
    }
  }

  private showSleeper(card: Card, awake: boolean, isNews: boolean): void {
    if (awake && card.state !== "open" && (isNews || card.state === "asleep")) {
      card.button.ariaDisabled = "true";
      setTimeout(() => card.button.removeAttribute("aria-disabled"), DROWSY_MS);
      if (!reducedMotion.matches) card.perform("glitch");
      if (isNews) card.element.scrollIntoView({ block: "nearest" });
    }
    card.state = awake ? "open" : "asleep";
  }
}

defineWidget("live-arcade", LiveArcade);

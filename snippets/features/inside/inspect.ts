/** Inspect: the tree, a plot of one of its numbers, and the way to the next change. */

import { button, el, say } from "../../page/dom";
import type { LiveGame } from "../../page/game/game";
import { Plots } from "../../page/game/plots";
import type { Row } from "../../page/protocol";
import type { Session } from "../../page/python/session";
import { Question } from "./asking";
import { findNext } from "./searching";
import { inPython, Tree } from "./tree";

const MOST_POINTS = 1200;
const HINT = "Amber marks what this tick changed.";

export class Inspect {
  readonly element = el("section", { className: "inspect", ariaLabel: "Inspect", hidden: true });
  readonly tree: Tree;
  private readonly status = el("p", { role: "status" }, HINT);
  private readonly plotButton = button("Plot", () => this.togglePlot(), "quiet");
  private readonly next = button("Next change", () => this.findChange(), "quiet");
  private readonly plots: Plots;
  private readonly reading: Question;
  private readonly finding: Question;
  private plotted: string[] | undefined;

  constructor(
    private readonly session: Session,
    private readonly game: LiveGame,
    look: () => void,
    point: () => void,
  ) {
    this.tree = new Tree(look, () => this.chosen());
    this.plots = new Plots((_, tick) => game.seek(tick), session.signal);
    this.reading = new Question(session, game, (words) => this.tell(words));
    this.finding = new Question(session, game, (words) => this.tell(words));
    const pointing = button("Point at the picture", point, "quiet point-button");
    const tools = el("div", { className: "tools" }, this.plotButton, this.next, pointing);
    this.element.append(tools, this.status, this.plots.element, this.tree.element);
    this.showTools();
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  tell(words: string): void {
    say(this.status, words);
  }

  show(rows: Row[], broken: boolean): void {
    if (broken) this.tell("This is how your edit left things when it failed.");
    else if (!rows.length) this.tell("The program has no variables yet.");
    else if (this.element.classList.contains("stale")) this.tell(HINT);
    this.element.classList.toggle("stale", broken || !rows.length); // so the next look says more
    this.element.classList.remove("moving");
    this.tree.show(rows);
    this.showTools();
  }

  moving(): void {
    this.finding.drop();
    this.element.classList.add("stale", "moving");
    this.tell("Pause the game to look inside it.");
  }

  follow(tick: number): void {
    this.plots.follow({ tick });
  }

  private chosen(): void {
    this.finding.drop();
    this.tell(inPython(this.tree.choice?.path ?? []));
    this.showTools();
  }

  private showTools(): void {
    const { choice } = this.tree;
    const plotting =
      Boolean(this.plotted) && (!choice?.number || `${choice.path}` === `${this.plotted}`);
    this.plotButton.disabled = !choice?.number && !plotting;
    this.plotButton.ariaPressed = `${plotting}`;
    this.next.disabled = !choice;
  }

  private togglePlot(): void {
    this.plotted = this.plotButton.ariaPressed === "true" ? undefined : this.tree.choice?.path;
    this.showTools();
    this.plots.show([]);
    this.plot();
  }

  /** A long run's line grows as it is read. */
  plot(): void {
    const [{ plotted: path, game, session }, numbers] = [this, [] as (number | null)[]];
    this.reading.drop();
    if (!path || !this.isOpen) return;
    this.reading.until(async () => {
      const first = numbers.length;
      numbers.push(
        ...(await session.ask({ command: "inside.ReadNumbers", game: game.index, path, first })),
      );
      if (path !== this.plotted || session.signal.aborted) return true; // or the page would leak
      const [last, title] = [game.position?.ticks ?? 0, inPython(path)];
      const stride = Math.ceil((last + 1) / MOST_POINTS);
      const x = Array.from({ length: Math.floor(last / stride) + 1 }, (_, i) => i * stride);
      const values = x.map((tick) => numbers[tick] ?? null);
      const series = [{ label: "", values, tone: "warm" as const, ghost: false }];
      this.plots.show([
        { title, x, series, guides: {}, cursor: "tick", x_label: "tick", knob: "" },
      ]);
      this.follow(game.position?.tick ?? 0);
      return numbers.length > last || null;
    });
  }

  private async findChange(): Promise<void> {
    const { path } = this.tree.choice ?? {};
    if (!path) return;
    const { game, session } = this;
    const tell = (words: string) => this.tell(words);
    const found = await findNext(this.finding, game, tell, (first) =>
      session.ask({ command: "inside.FindChange", game: game.index, path, first }),
    );
    tell(
      `${inPython(path)} ${found ? `changed on tick ${found.tick}` : "never changes in this run"}.`,
    );
  }
}

/** Keeps each of a game's knobs, plots and readings away until its text has reached it. */

import { data, el, onResize, part } from "../dom";
import { glideBy, reducedMotion } from "../motion";
import { asLeft } from "../site/as-left";

/** Stands for all the instruments that no <live-show> names. */
const REST = "";
const EDITING = "live-snippet, live-switch, live-slider";
const READING_LINE = 0.8; // of the way down the window
const GENTLY = { duration: 450, easing: "ease-in-out" };

export class Arrivals {
  private readonly text: HTMLElement;
  private readonly lines: HTMLElement[];
  private readonly names: string[];
  private readonly arrived: Set<string>;
  /** The lines that the reader is now below. */
  private passed: HTMLElement[] = [];

  constructor(
    private readonly game: HTMLElement,
    private readonly tray: HTMLElement,
    signal: AbortSignal,
  ) {
    this.text = part(game.parentElement ?? game, ":scope > .text");
    this.lines = [...this.text.querySelectorAll<HTMLElement>("live-show")];
    this.names = this.lines.flatMap((line) => data(line, "names"));
    this.arrived = new Set(asLeft("instruments", (): string[] => [...this.arrived]));
    const remade = new MutationObserver(() => this.classify());
    for (const group of tray.children) remade.observe(group, { childList: true });
    addEventListener("scroll", () => this.follow(), { signal, passive: true });
    onResize(this.text, () => this.follow(), signal);
    for (const type of ["focusin", "input"]) {
      this.text.addEventListener(type, ({ target }) => this.follow(target as Element));
    }
    this.classify();
    const touched = tray.querySelectorAll(".knobs > .opening"); // they go next to the picture
    if (touched.length)
      part(game, ".transport").prepend(el("div", { className: "knobs" }, ...touched));
  }

  /** Shows these instruments, and scrolls to the `wanted` ones. */
  bring(names: string[], wanted = names): void {
    const before = new Set(this.tray.querySelectorAll(".arrived"));
    const glide = markBox(part(this.game, ".glass"));
    for (const name of names) this.arrived.add(name);
    this.classify();
    this.scrollTo(wanted.flatMap((name) => this.answeringTo(name)));
    if (reducedMotion.matches) return;
    glide();
    for (const each of this.tray.querySelectorAll(".arrived"))
      if (!before.has(each)) each.animate({ opacity: [0, 0, 1] }, GENTLY);
  }

  /** Shows them all, even in a game that is above its text, since the reader has asked. */
  unfold(): void {
    if (this.game.querySelector(".unfold:focus")) part(this.game, ".more").focus();
    this.game.classList.add("unfolded");
    this.bring([...this.names, REST].filter((name) => !this.arrived.has(name)));
  }

  /** Brings whatever belongs above the reading line, or above what the reader is working. */
  private follow(worked?: Element): void {
    const reached = (line: Element) => {
      if (!line.getClientRects().length || line.closest("details:not([open])")) return false;
      const { top } = line.getBoundingClientRect();
      const reading = worked?.getBoundingClientRect().bottom ?? READING_LINE * innerHeight;
      return top < reading || top + scrollY < innerHeight;
    };
    const lines = this.lines.filter((line) => data(line, "opening") || reached(line));
    const names = lines.flatMap((line) => data(line, "names"));
    const rest = !this.arrived.has(REST) && (worked?.closest(EDITING) || reached(this.restLine()));
    const fresh = (rest ? [REST, ...names] : names).filter((name) => !this.arrived.has(name));
    const [moved, last] = [lines.length !== this.passed.length, lines.at(-1)];
    this.passed = lines;
    if (moved || fresh.length) this.bring(fresh, moved && last ? data(last, "names") : fresh);
  }

  /** The first editor, switch or heading that is outside the first screen, or else the last line. */
  private restLine(): Element {
    const outside = (line: Element) => line.getBoundingClientRect().top + scrollY >= innerHeight;
    const lines = [...this.text.querySelectorAll(`:scope > :is(${EDITING}, h2, h3)`)];
    return lines.find(outside) ?? this.text.lastElementChild ?? this.text;
  }

  private get instruments(): HTMLElement[] {
    return [...this.tray.querySelectorAll<HTMLElement>(":scope > .group > *")];
  }

  private answeringTo(name: string): HTMLElement[] {
    return this.instruments.filter(({ dataset: { name: own = "" } }) =>
      name === REST ? !this.names.includes(own) : own === name,
    );
  }

  private classify(): void {
    const opening = this.lines.filter((line) => data(line, "opening"));
    const marks = {
      arrived: [...this.arrived],
      opening: opening.flatMap((line) => data(line, "names")),
      unnamed: [REST],
    };
    for (const [mark, names] of Object.entries(marks)) {
      for (const each of names.flatMap((name) => this.answeringTo(name))) each.classList.add(mark);
    }
    const plotsOf = (line: HTMLElement) =>
      data(line, "names").flatMap((name) => this.answeringTo(name).filter(isPlot));
    const latest = this.passed.map(plotsOf).findLast((plots) => plots.length) ?? [];
    for (const plot of this.lines.flatMap(plotsOf))
      plot.classList.toggle("earlier", !latest.includes(plot));
  }

  /** Scrolls the tray alone, and as little as will show them, or the first of them. */
  private scrollTo(latest: HTMLElement[]): void {
    const room = this.tray.getBoundingClientRect();
    const boxes = latest.map((each) => each.getBoundingClientRect()).filter((box) => box.height);
    if (!boxes.length) return;
    const above = Math.min(...boxes.map(({ top }) => top - room.top));
    const verdict = part(this.tray, ".verdict");
    const covered = getComputedStyle(verdict).position === "sticky" ? verdict.offsetHeight : 0;
    const foot = room.bottom - covered;
    const below = Math.max(0, ...boxes.map(({ bottom }) => bottom - foot));
    glideBy(this.tray, Math.min(above, below));
  }
}

/** Notes where a picture is. The function that it returns has it glide on from there. */
function markBox(picture: HTMLElement): () => void {
  const was = picture.getBoundingClientRect();
  return () => {
    const is = picture.getBoundingClientRect();
    if (was.x === is.x && was.width === is.width) return;
    const from = `translate(${was.x - is.x}px, ${was.y - is.y}px) scale(${was.width / is.width})`;
    picture.animate({ transform: [from, "none"], transformOrigin: ["0 0", "0 0"] }, GENTLY);
  };
}

function isPlot({ localName }: HTMLElement): boolean {
  return localName === "figure";
}

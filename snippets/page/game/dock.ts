/** Where a game is above its text, pins it under the header while that text is read. */

import { onResize, part } from "../dom";
import { glideBy } from "../motion";
import { markPlace, stacked } from "./layout";

const GAP = 12; // between a pinned game and whatever is moved out from under it
const HEADER = 48;
const FOOT = 100; // of the window, which is kept for the bar that sticks there under an editor
const LEAST_KEYBOARD = 150; // a browser's own bars come and go too, but they are smaller
const LAST_LINES = 0.25; // of the room under a pinned game. With less text left, it lets go.
const ABOUT_THE_GAME = "live-action, live-show, live-slider, live-switch";

/** A pinned game is made small and sticky. It stays in the page's flow, so it leaves no hole. */
export class Dock {
  private readonly text: HTMLElement;
  /** The press that is under way in the text. */
  private press: { y: number; moved: boolean; wantsPin: boolean } | undefined;
  /** Once the game has been scrolled this far down from its pin, it is back in its own place. */
  private home = 0;
  private holding: (() => void) | undefined;
  private subject: Element | undefined;
  private windowHeight = innerHeight;
  /** Has the reader scrolled on past the game, and not yet to the end of its text? */
  private reading = false;
  private dismissed = false;
  /** Where the page was scrolled to when the game made way for code. It is back a little way on. */
  private studiedAt: number | undefined;

  constructor(
    private readonly game: HTMLElement,
    signal: AbortSignal,
  ) {
    this.text = part(game.parentElement ?? game, ":scope > .text");
    game.classList.toggle("pins-itself", this.text.querySelector(ABOUT_THE_GAME) !== null);
    const options = { signal, passive: true, capture: true };
    this.text.addEventListener("pointerdown", (event) => this.pressed(event), options);
    part(game, ".transport").addEventListener("input", () => this.showWhole(), options);
    addEventListener("pointermove", () => this.moved(), options);
    addEventListener("pointerup", () => this.lifted(), options);
    addEventListener("pointercancel", () => this.lifted(), options);
    addEventListener("scroll", () => this.follow(), { signal, passive: true });
    visualViewport?.addEventListener("scroll", () => this.follow(), { signal });
    visualViewport?.addEventListener("resize", () => this.resized(), { signal });
    onResize(game, () => this.uncoverAgain(), signal);
    stacked.addEventListener("change", () => this.follow(), { signal });
  }

  get docked(): boolean {
    return this.game.classList.contains("docked");
  }

  /** Under a full-screen game it stays as it is, so that a phone may be turned and turned back. */
  private get showing(): boolean {
    return this.docked && !this.game.querySelector("dialog[open]");
  }

  /**
   * Brings the picture into view, along with `subject`. With none, that is whatever the reader is
   * dragging, or the line that they are typing on.
   */
  pin(subject?: Element): void {
    if (!stacked.matches && subject && !this.press) this.showBeside(subject);
    if (!stacked.matches || this.holding) return;
    [this.subject, this.studiedAt, this.dismissed] = [subject, undefined, false];
    if (subject) this.showWith(subject.getBoundingClientRect().top);
    else if (this.press?.moved) this.press.y += this.showWith(this.press.y - 2 * GAP);
    else if (!this.press) requestAnimationFrame(() => this.subject || this.showWithFocus());
    // A finger leaves the focus where it was, which may be far from the subject.
    if (this.press) this.press.wantsPin = !subject && !this.press.moved;
  }

  /** Scrolls back to the top of the picture, when one of the sliders under it is moved. */
  private showWhole(): void {
    const hidden = HEADER - part(this.game, ".glass").getBoundingClientRect().top;
    const spare = innerHeight - part(this.game, ".transport").getBoundingClientRect().bottom;
    if (stacked.matches && !this.docked && hidden > 0 && spare > 0)
      glideBy(window, -Math.min(hidden, spare));
  }

  /** At either end of its text, a game beside it is partly out of the window. */
  private showBeside(subject: Element): void {
    const [game, pressed] = [this.game.getBoundingClientRect(), subject.getBoundingClientRect()];
    const [top, foot] = [HEADER + GAP, innerHeight - GAP];
    const down = Math.min(game.bottom - foot, game.top - top, pressed.top - top);
    const up = Math.min(HEADER - game.top, foot - game.bottom, foot - pressed.bottom);
    glideBy(window, Math.max(0, down) - Math.max(0, up));
  }

  /** Shows a button with the code above it, from height `top`. The game stays if there is room. */
  showCode(top: number, button: Element): void {
    if (this.holding) return;
    const spare = innerHeight - GAP - button.getBoundingClientRect().bottom;
    const fits = stacked.matches && top + spare >= this.pinnedFoot;
    const down = Math.min(spare, (fits ? this.pinnedFoot : HEADER) + GAP - top);
    scrollBy(0, -Math.max(0, down));
    if (fits) this.pin(button);
    else this.undock();
    this.studiedAt = fits ? undefined : scrollY;
  }

  /** Keeps the game pinned while something else covers its text, and then lets it go. */
  hold(held: boolean): void {
    const goBack = this.holding;
    this.holding = held ? markPlace(this.text) : undefined;
    this.game.classList.toggle("docked", held);
    this.game.classList.toggle("held", held);
    goBack?.();
  }

  /** Unpins the game until the reader next works its text. */
  release(): void {
    this.dismissed = true;
    this.undock();
  }

  /** How far down the window a pinned game ends. */
  private get pinnedFoot(): number {
    return HEADER + Number.parseFloat(getComputedStyle(this.game).getPropertyValue("--pinned"));
  }

  private get scrolledPast(): boolean {
    return this.game.getBoundingClientRect().bottom <= this.pinnedFoot;
  }

  /** Once it has been scrolled past, it keeps its whole room, so the page need not be moved. */
  private dock(): void {
    const goBack = markPlace(this.text);
    const room = this.scrolledPast ? this.game.getBoundingClientRect().height : 0;
    this.game.style.setProperty("--unpinned", `${room}px`);
    this.game.classList.add("docked");
    this.home = HEADER;
    goBack();
  }

  /** Puts the game back at its full size. The text stays where it is. */
  private undock(): void {
    const goBack = markPlace(this.text);
    this.game.classList.remove("docked");
    goBack();
  }

  private pressed({ clientY }: PointerEvent): void {
    this.press = { y: clientY, moved: false, wantsPin: false };
  }

  private moved(): void {
    if (this.press) this.press.moved = true;
  }

  /** A click must land before the page moves, or the cursor would be put on another line. */
  private lifted(): void {
    const wanted = this.press?.wantsPin;
    this.press = undefined;
    if (wanted) this.pin();
  }

  /** `lost` is the height that a keyboard has just covered, along with any line that was there. */
  private showWithFocus(lost = 0): void {
    const focus = document.activeElement;
    if (!focus || !this.text.contains(focus)) return;
    const cursor = getSelection()?.focusNode;
    const around = cursor instanceof Element ? cursor : cursor?.parentElement;
    const subject =
      around && focus.contains(around) ? (around.closest(".cm-line") ?? focus) : focus;
    this.showWith(subject.getBoundingClientRect().top);
    if (subject !== focus) this.liftOffFoot(subject, lost);
  }

  /** Scrolls a line up from the foot of the window, as far as a pinned game leaves room. */
  private liftOffFoot(line: Element, lost: number): void {
    const { top, bottom } = line.getBoundingClientRect();
    const room = top - GAP - (this.docked ? this.game.getBoundingClientRect().bottom : HEADER);
    const lift = Math.min(room, bottom + FOOT - innerHeight);
    if (lift > 0 && top < innerHeight + lost) scrollBy(0, lift);
  }

  /** Pins the game clear of this height in the window, and says how far down that has moved. */
  private showWith(y: number): number {
    const picture = part(this.game, ".glass").getBoundingClientRect();
    const pin = Math.max(HEADER, visualViewport?.offsetTop ?? 0);
    if (!this.docked) {
      if (y < picture.top) this.game.scrollIntoView({ block: "nearest" });
      if (picture.top >= pin) return 0;
      this.dock();
    }
    const covered = Math.max(0, pin + this.game.offsetHeight + GAP - y);
    scrollBy(0, -covered);
    this.home = Math.max(0, this.game.getBoundingClientRect().top - pin) + HEADER;
    this.follow();
    return covered;
  }

  /** A pinned game grows when its picture turns into two, perhaps over the switch that did it. */
  private uncoverAgain(): void {
    const top = this.subject?.getBoundingClientRect().top ?? 0;
    if (this.showing && top > HEADER + this.game.offsetHeight / 2) this.showWith(top);
  }

  /** When a phone's keyboard comes up, the game makes room for the line that is being typed. */
  private resized(): void {
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    const lost = this.windowHeight - height;
    this.windowHeight = height;
    if (Math.abs(lost) < LEAST_KEYBOARD) return;
    const goBack = markPlace(this.text);
    this.game.style.setProperty("--window-height", `${height}px`);
    if (!this.showing) return;
    goBack();
    if (lost > 0 && !this.holding) requestAnimationFrame(() => this.showWithFocus(lost));
  }

  /** Pins the game as the reader scrolls into its text, and lets it go as they come to the end. */
  private followReading(): void {
    if (!stacked.matches || this.holding || this.game.querySelector("dialog[open]")) return;
    if (Math.abs(scrollY - (this.studiedAt ?? 0)) > innerHeight / 4) this.studiedAt = undefined;
    const [was, foot] = [this.reading, this.pinnedFoot];
    const left = this.text.getBoundingClientRect().bottom - foot;
    const goesOn = left > LAST_LINES * (innerHeight - foot);
    this.reading = goesOn && !this.studiedAt && (this.docked || this.scrolledPast);
    if (this.docked && was && !goesOn) this.undock();
    else if (this.reading && !this.docked && !this.dismissed) this.dock();
  }

  private follow(): void {
    if (this.game.matches(".pins-itself")) this.followReading();
    if (!this.showing) return;
    const windowTop = visualViewport?.offsetTop ?? 0; // a phone's keyboard pushes it down the page
    this.game.style.setProperty("--window-top", `${windowTop}px`);
    if (this.holding) return;
    const atHome = this.game.getBoundingClientRect().top - Math.max(HEADER, windowTop) >= this.home;
    if (!stacked.matches || (atHome && !this.press)) this.game.classList.remove("docked");
  }
}

/** Opens a shared link. Numbers apply at once; other code waits until the reader has agreed. */

import { holdsLink } from "../../page/addresses";
import { attribute, button, el, withCode } from "../../page/dom";
import { emit } from "../../page/events";
import { fetched, Refused } from "../../page/failures";
import { games } from "../../page/game/game";
import { noticeOn } from "../../page/notice";
import type { SharedRun } from "../../page/protocol";
import type { Session } from "../../page/python/session";
import { WORKBENCH } from "../../page/references";
import { goInstead } from "../../page/site/navigation";
import { onEachPage } from "../../page/widget";
import type { PageWork } from "../../page/work/page-work";
import { workOf } from "../../page/work/work";
import { byline, changeViews, diffViews, foldedViews, LOST, lostViews } from "./changes";
import { hasPlayed } from "./consent";
import { visited } from "./origins";
import { inForce } from "./outdated";
import type { Returned } from "./returned";

declare module "../../page/events" {
  interface Events {
    /** The reader has agreed to run a link. Whoever makes them a copy of it cancels this. */
    agreed: SharedRun;
  }
}

class Visit {
  private readonly banner = el("div", { className: "visit", role: "alert" });
  private readonly work: PageWork;
  /** The fragment of the link that is open. */
  private entered = "";
  /** Has this Python run somebody else's code? */
  private tainted = false;

  constructor(private readonly session: Session) {
    this.work = workOf(session);
    session.signal.addEventListener("abort", () => this.tainted && session.replacePython());
  }

  /** Shows what the address says: a link, or the reader's own work. */
  async follow(midPage = false): Promise<void> {
    const { hash } = location;
    if (hash && hash === this.entered) return; // Back, from an anchor
    if (!holdsLink(hash)) {
      if (!hash) this.leave(); // an anchor is only a place to read, on the link or off it
      return;
    }
    this.leave();
    this.say("Opening a shared link…");
    if (midPage) scrollTo(0, 0);
    try {
      const link = await this.read(hash.slice(1));
      const [home, returned] = await this.returned(link);
      await games()[link.game]?.nextReport(); // of the reader's own run, which is to come back
      if (location.hash !== hash || this.session.signal.aborted) return;
      const isWhole = !Object.keys(link.changes.lost).length;
      if (home && home.pathname + home.search !== location.pathname + location.search) {
        goInstead(new URL(hash, home));
      } else if (returned) this.offer(returned, link, hash);
      else if (link.harmless || (isWhole && hasPlayed(hash))) this.accept(link, hash);
      else this.ask(link, hash, isWhole);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (this.session.signal.aborted) return;
      this.say(`${error.message} Nothing has been changed.`);
    }
  }

  private read(fragment: string): Promise<SharedRun> {
    const switches = [...document.querySelectorAll<HTMLElement>("live-switch")];
    return this.session.ask({
      command: "share.ReadLink",
      fragment,
      editors: this.work.sources(),
      switches: switches.map((each) => attribute(each, "variant")),
    });
  }

  /** Gives nothing unless it is a remix of a game that the reader has. */
  private async returned({ changes }: SharedRun): Promise<[URL, Returned] | []> {
    if (!changes.remix) return [];
    const { homeOfRemix, Returned } = await fetched(import("./returned"));
    const home = await homeOfRemix(changes, changes.remix);
    return home ? [home, new Returned(this.session, changes, changes.remix)] : [];
  }

  private say(words: string, ...more: HTMLElement[]): void {
    if (!this.banner.isConnected) document.querySelector("main h1")?.after(this.banner);
    this.banner.replaceChildren(el("p", {}, ...withCode(words)), ...more);
  }

  private ask(link: SharedRun, hash: string, whole: boolean): void {
    const warning = `This link holds code that someone else wrote. None of it has run. ${byline(link.changes)}`;
    this.say(
      whole ? `${warning} Its changes are below.` : `${warning} ${LOST}`,
      button(whole ? "Run this code" : "Run the rest", () => this.accept(link, hash), "primary"),
      button("No, thanks", () => {
        this.close();
        emit(this.work, "declined");
      }),
      ...changeViews(link.changes),
    );
    scrollTo(0, 0); // a reload may have put the reader far below the question
  }

  private accept(link: SharedRun, hash: string): void {
    if (emit(this.work, "agreed", link)) this.enter(link, hash);
    else this.banner.remove();
  }

  /** Shows the author what a remix would change in their game, which goes on as it is. */
  private offer(returned: Returned, link: SharedRun, hash: string): void {
    const [take, news] = [this.takeButton(returned), returned.bringsNews];
    const by = link.changes.author && byline({ ...link.changes, remix: null });
    const copy = button("Run it as a copy", () => this.accept(link, hash));
    this.say(
      `This is a remix of your game. ${by} ${news ? "" : "You have all of its changes."}`,
      ...(news ? [take] : []),
      button("Run this code", () => this.enter(link, hash, news ? take : undefined)),
      ...(link.whole && this.work.page === WORKBENCH ? [copy] : []),
      button(news ? "No, thanks" : "Close", () => this.close()),
      ...returned.views,
      foldedViews(link.changes),
    );
    scrollTo(0, 0);
  }

  private takeButton(returned: Returned): HTMLElement {
    const take = async () => {
      const { words, first } = await returned.take();
      if (this.session.signal.aborted) return "";
      if (first) emit(document, "open-file", first);
      games()[0]?.rewind();
      return words;
    };
    const press = () => {
      this.close();
      noticeOn(this.session).run(take);
    };
    return button("Take these changes", press, "primary");
  }

  /** `take` stands in for the button that would keep all of its edits. */
  private enter(link: SharedRun, hash: string, take?: HTMLElement): void {
    this.entered = hash;
    const [{ work }, game] = [this, games()[link.game]];
    const [edits, { diffs, lost }] = [inForce(link.changes), link.changes];
    const placed = Object.entries(edits).filter(([reference]) => work.hasPlaceFor(reference));
    const strays = Object.entries(diffs).filter(([reference]) => !work.hasPlaceFor(reference));
    const safe = Object.keys(work.changes()).length
      ? " Your own edits are safe, and untouched."
      : "";
    visited.set(work, link.changes);
    work.visit(Object.fromEntries(placed), !link.harmless, link.changes.media);
    this.tainted = !link.harmless;
    if (this.tainted) this.session.replacePython(); // this one has seen the reader's own work
    if (link.memory) game?.send({ command: "Recall", memory: link.memory });
    game?.send({ command: "SetSwitch", switch: link.switch, beside: link.beside });
    if (game) emit(game, "shared");
    const keep = () => {
      work.keepVisit();
      this.close();
    };
    this.say(
      `You are looking at a shared link's edits${link.memory ? " and run" : ""}.${safe} ${take ? "" : byline(link.changes)}` +
        (strays.length ? " This page has no editor for these, so they are left out:" : ""),
      diffViews(Object.fromEntries(strays)),
      button("Back to my own", () => this.close()),
      take ?? button("Keep these edits", keep),
      lostViews(lost),
    );
  }

  private close(): void {
    history.replaceState(history.state, "", location.pathname + location.search);
    this.leave();
  }

  private leave(): void {
    this.banner.remove();
    if (this.tainted) this.session.replacePython();
    if (this.work.visiting) this.work.visit();
    [this.entered, this.tainted] = ["", false];
  }
}

onEachPage((session) => {
  // Chat may have escaped the `#`. After a path, and not a query, 404.html mends that.
  const [, page, escaped] = /^([^#]*?)%23(.*)/.exec(location.href) ?? [];
  if (holdsLink(`#${escaped}`)) return location.replace(`${page}#${escaped}`);
  if (!games().length) return;
  const visit = new Visit(session);
  addEventListener("hashchange", () => visit.follow(true), { signal: session.signal });
  visit.follow();
});

/** One editor's or one file's work: what it holds now, and the versions that would change it. */

import { isPython } from "../references";
import { difference } from "./diff";
import { pastOf } from "./entries";
import { merge } from "./merge";
import { BURST_MS } from "./past";
import type { Store } from "./store";
import {
  type Current,
  currentOf,
  type DocumentKey,
  FORMAT,
  newestFirst,
  type Offer,
  type Reason,
  rebased,
  type Version,
} from "./versions";

/** Typing over more characters than this starts a new version, so that they can be got back. */
const MOST_TYPED_OVER = 20;

export class WorkDocument {
  /** References under which earlier releases stored it. */
  readonly formerly: string[] = [];
  /** The version that this tab's typing is revising, and when that began. */
  private burst: { version: Version; began: number } | undefined;

  /** `source` is the site's own text, or null for a file that the reader has added. */
  constructor(
    private readonly store: Store,
    readonly place: DocumentKey,
    readonly source: string | null,
  ) {}

  /** Those of its past are among them only after `recall`. */
  get versions(): Version[] {
    const { page, reference } = this.place;
    return [reference, ...this.formerly].flatMap((each) => this.store.versions(page, each));
  }

  recall(): Promise<void> {
    const references = [this.place.reference, ...this.formerly];
    return this.store.recall(references.map((reference) => pastOf({ ...this.place, reference })));
  }

  /** Source is kept without its last line break. A file of the reader's data is kept exactly. */
  get ending(): string {
    return this.source !== null || isPython(this.place.reference) ? "\n" : "";
  }

  get current(): Current {
    return currentOf(this.versions, this.source);
  }

  /** Each text that it has held or been offered, newest first, but for this one and the site's. */
  *earlier(held: string | null): Generator<{ version: Version; text: string }> {
    const seen = new Set([held, this.source, null, ""]);
    for (const version of newestFirst(this.versions)) {
      const text = rebased(version, this.source);
      if (text !== null && !seen.has(text)) yield { version, text };
      seen.add(text);
    }
  }

  hasEarlier(held: string | null): boolean {
    return !this.earlier(held).next().done;
  }

  // Each of these gives the versions for the store to add, so that several can go in as one.

  /**
   * It holds this text, which was made from `base` if that is not the site's present text.
   * Offers stay open, but for the one that this `answers`.
   */
  set(text: string | null, reason: Reason, more: { answers?: Offer; base?: string } = {}) {
    const { answers, base = this.source ?? "" } = more;
    const { text: before, latest, met, offers } = this.current;
    const answered = offers.filter((offer) => offer.text === answers?.text);
    const unstored = offers.filter((offer) => !offer.stored);
    const kept = unstored.filter((offer) => !answered.includes(offer));
    const followed = [...latest, ...met, ...answered.flatMap((offer) => offer.stored ?? [])];
    const version: Version = { ...this.version(text, reason, followed), base };
    return [...kept.map((offer) => this.offer(offer.text, before ?? "", offer.reason)), version];
  }

  /** The reader has typed, and it now holds this text. */
  type(text: string): Version[] {
    const { latest } = this.current;
    const revised = latest.length === 1 && latest[0] === this.burst?.version && this.revise(text);
    return revised ? [revised] : this.beginBurst(this.set(text, "typed"));
  }

  /** The reader has typed over a shared link's text, which leaves their own as it is. */
  typeAside(text: string): Version[] {
    const last = this.burst?.version;
    const revised = last?.offeredOver !== undefined && this.revise(text);
    if (revised) return [revised];
    const follows = last?.offeredOver === undefined ? {} : { [last.id]: last.revision };
    const over = this.source || this.current.text || ""; // with no base, it is offered whole
    return this.beginBurst([{ ...this.offer(text, over, "link"), follows }]);
  }

  /** The next typing starts a version of its own. */
  endBurst(): void {
    this.burst = undefined;
  }

  /** Takes in the changes from `base` to `text`. Where they clash, the loser is offered. */
  meet(text: string, base: string, reason: Reason, winner: "new" | "old"): Version[] {
    const held = this.current.text ?? "";
    const merged = winner === "new" ? merge(text, base, held) : merge(held, base, text);
    const loser = winner === "new" ? "replaced" : reason;
    const offers = merged.alternatives.map((other) => this.offer(other, merged.text, loser));
    return [...offers, ...this.set(merged.text, reason)];
  }

  /** Takes on the history of a file that is being moved here. It stays without a text for now. */
  inherit(other: WorkDocument): Version[] {
    const known = new Set(this.versions.map(({ text }) => text));
    const copies = other.versions
      .filter(({ text }) => text !== null && !known.has(text))
      .map((each) => ({ ...each, ...this.place, id: newId(each.time), follows: {} }));
    const absent = this.version(null, "renamed", [...copies, ...this.current.latest]);
    return [...copies, absent];
  }

  private offer(text: string, offeredOver: string, reason: Reason): Version {
    return { ...this.version(text, reason, []), offeredOver };
  }

  private beginBurst(versions: Version[]): Version[] {
    const version = versions.at(-1);
    this.burst = version && { version, began: version.time };
    return versions;
  }

  private revise(text: string): Version | undefined {
    const [{ burst }, time] = [this, this.store.now()];
    if (!burst || time - burst.began > BURST_MS) return;
    const { from, to } = difference(burst.version.text ?? "", text);
    if (to - from > MOST_TYPED_OVER) return;
    burst.version = { ...burst.version, text, time, revision: burst.version.revision + 1 };
    return burst.version;
  }

  private version(text: string | null, reason: Reason, followed: Version[]): Version {
    const time = this.store.now();
    return {
      version: FORMAT,
      id: newId(time),
      revision: 0,
      time,
      ...this.place,
      reason,
      base: this.source ?? "",
      text,
      follows: Object.fromEntries(followed.map(({ id, revision }) => [id, revision])),
    };
  }
}

export function newId(time: number): string {
  return `${time.toString(36)}-${Math.random().toString(36).slice(2)}`;
}

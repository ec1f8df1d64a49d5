/** The work that one page shows. Its editors, its games, its links and its zips all read this. */

import { emit } from "../events";
import { Refused } from "../failures";
import type { Edits, Gesture } from "../python/edits";
import { WorkDocument } from "./document";
import { healthNotes, recallHealth } from "./health";
import { merge } from "./merge";
import { keepBoth } from "./merging/keep-both";
import type { Store } from "./store";
import type { Offer, Reason, Version } from "./versions";

/** How the change in hand was made, and how to show its result. */
export interface Manner {
  gesture: Gesture;
  replay?: () => void;
}

const QUIETLY: Manner = { gesture: "dragging" };

export class PageWork extends EventTarget {
  private readonly documents = new Map<string, WorkDocument>();
  /** The editors that open on a starter, which differs from the game before it is edited. */
  private readonly starters = new Set<string>();
  /** Where the reader may add files of their own: what they are stored under, and look like. */
  private folder: { home: string; pattern: RegExp } | undefined;
  /** While a shared link is open: its texts, which take the place of all of the reader's own. */
  private guest: Map<string, string | null> | undefined;
  /** Its pictures and sounds, in Base64 by path, which do the same. */
  guestMedia: Map<string, string> | undefined;
  /** The files that the reader has started since that link opened, which are theirs all the same. */
  private readonly started = new Set<string>();
  /** Is that link's code more than numbers? Then Python is to be told nothing of the reader's. */
  foreign = false;
  /** Texts that are shown and run in place of the reader's own, and are never stored. */
  readonly sketches = new Map<string, string>();
  private manner = QUIETLY;

  constructor(
    readonly store: Store,
    readonly page: string,
    /** The references of the editors that the page was built with. */
    private readonly editors: string[],
    private readonly edits: Edits,
    signal: AbortSignal,
  ) {
    super();
    store.onChange((changed) => this.follow(changed), signal);
  }

  get visiting(): boolean {
    return this.guest !== undefined;
  }

  refuseIfVisiting(): void {
    if (this.visiting) throw new Refused("A shared link is open. Press Back to my own first.");
  }

  get references(): string[] {
    return [...this.documents.keys()];
  }

  /** Less the files that are not there: deleted, or the reader's own while a link is open. */
  get present(): string[] {
    return this.references.filter((reference) => this.text(reference) !== null);
  }

  /** An editor that keeps its text under another `page` shows the same on both. */
  addEditor(reference: string, source: string | null, page = this.page, starter = false): void {
    if (this.documents.has(reference)) return;
    const document = new WorkDocument(this.store, { page, reference }, source);
    const symbols = reference.split(":")[1];
    const moved = (other: string) => symbols && other.split(":")[1] === symbols;
    const stored = this.store.referencesOn(page).filter((other) => other !== reference);
    document.formerly.push(
      ...stored.filter((other) => moved(other) && !this.editors.includes(other)),
    );
    this.documents.set(reference, document);
    if (starter) this.starters.add(reference);
    this.send(reference);
    this.recallHealth(reference);
  }

  addFiles(sources: Record<string, string>, home: string, pattern: RegExp): void {
    this.folder = { home, pattern };
    for (const [path, source] of Object.entries(sources)) this.addEditor(path, source, home);
    for (const path of this.store.referencesOn(home)) this.addOwnFile(path);
  }

  private addOwnFile(path: string): void {
    if (this.folder?.pattern.test(path)) this.addEditor(path, null, this.folder.home);
  }

  hasPlaceFor(reference: string): boolean {
    return this.documents.has(reference) || Boolean(this.folder?.pattern.test(reference));
  }

  document(reference: string): WorkDocument {
    this.addOwnFile(reference);
    const document = this.documents.get(reference);
    if (!document) throw new Error(`This page has no editor on ${reference}`);
    return document;
  }

  /** Null for a file that does not exist. */
  text(reference: string): string | null {
    const document = this.document(reference);
    if (!this.guest) return this.sketches.get(reference) ?? document.current.text;
    return this.guest.get(reference) ?? document.source;
  }

  offers(reference: string): Offer[] {
    return this.guest ? [] : this.document(reference).current.offers;
  }

  /** The text of each editor or file that is not as the site has it. */
  changes(): Record<string, string> {
    const found: Record<string, string> = {};
    for (const [reference, { source }] of this.documents) {
      const text = this.text(reference);
      if (text !== null && text !== source) found[reference] = text;
    }
    return found;
  }

  /** What each editor or file opens on, but for the reader's own files. */
  sources(): Record<string, string> {
    const sources = [...this.documents].map(([reference, { source }]) => [reference, source]);
    return Object.fromEntries(sources.filter(([, source]) => source !== null));
  }

  /** Stored work that no editor on this page shows any more. */
  strays(): WorkDocument[] {
    const shown = [...this.documents.values()].flatMap((d) => [d.place.reference, ...d.formerly]);
    return this.store
      .referencesOn(this.page)
      .filter((reference) => !shown.includes(reference))
      .map((reference) => new WorkDocument(this.store, { page: this.page, reference }, null));
  }

  // Changes

  type(reference: string, text: string, manner: Manner): Promise<boolean> {
    const document = this.document(reference);
    this.guest?.set(reference, text);
    return this.add(this.isOwn(reference) ? document.type(text) : document.typeAside(text), manner);
  }

  /** Gives each reference a whole new text, all as one. Null deletes a file. */
  replace(texts: Record<string, string | null>, reason: Reason, manner: Manner): Promise<boolean> {
    const versions = Object.entries(texts).flatMap(([reference, text]) => {
      const document = this.document(reference);
      const isNew = this.text(reference) === null && document.current.text === null;
      if (isNew && reason === "typed") this.started.add(reference);
      this.guest?.set(reference, text);
      return this.isOwn(reference) ? document.set(text, reason) : document.typeAside(text ?? "");
    });
    return this.add(versions, manner);
  }

  private isOwn(reference: string): boolean {
    return !this.guest || this.started.has(reference);
  }

  /** Makes the changes from `base` to `text`. Lines of the reader's that give way are offered. */
  suggest(reference: string, text: string, base: string, manner: Manner): Promise<boolean> {
    if (this.guest) {
      return this.type(reference, merge(text, base, this.text(reference) ?? "").text, manner);
    }
    return this.add(this.document(reference).meet(text, base, "suggested", "new"), manner);
  }

  answer(reference: string, offer: Offer, accepted: boolean | "both", manner: Manner) {
    const held = this.text(reference);
    const taken = accepted === "both" ? withBoth(held ?? "", offer) : offer.text;
    const text = accepted ? taken : held;
    const reason = accepted ? offer.reason : "typed";
    return this.add(this.document(reference).set(text, reason, { answers: offer }), manner);
  }

  private add(versions: Version[], manner: Manner): Promise<boolean> {
    this.manner = manner;
    const saved = this.store.add(versions);
    this.manner = QUIETLY;
    return saved;
  }

  /** Shows a text until the reader's own changes or, with none, shows their own again. */
  sketch(reference: string, text?: string): void {
    if (text === undefined) this.sketches.delete(reference);
    else this.sketches.set(reference, text);
    delete this.edits.good[reference]; // neither may be what the other falls back on
    this.send(reference);
    if (text === undefined) this.recallHealth(reference);
    emit(this, "change");
  }

  /** Shows a shared link's texts or, with none, the reader's own again. */
  visit(texts?: Record<string, string>, foreign = false, media: Record<string, string> = {}): void {
    this.foreign = foreign;
    this.started.clear();
    this.sketches.clear();
    this.guest = texts && new Map(Object.entries(texts));
    this.guestMedia = texts && new Map(Object.entries(media));
    for (const path of this.guest?.keys() ?? []) this.addOwnFile(path);
    this.edits.forgetHealth();
    for (const [reference, document] of this.documents) {
      document.endBurst();
      this.send(reference);
      this.recallHealth(reference);
    }
    emit(this, "change");
    emit(this, "visit");
  }

  /**
   * Merges the link's texts into the reader's own, and goes back to those. Whoever would rather
   * keep them elsewhere cancels the event.
   */
  async keepVisit(): Promise<boolean> {
    if (!emit(this, "keep")) return true;
    const versions = Object.entries(this.changes()).flatMap(([reference, text]) => {
      const document = this.document(reference);
      if (this.starters.has(reference)) return document.set(text, "link"); // two attempts do not mix
      return document.meet(text, document.source ?? "", "link", "new");
    });
    this.visit();
    return this.add(versions, QUIETLY);
  }

  // Keeping Python and the editors in step with the store

  private follow(changed: Version[]): void {
    const places = new Map(changed.map((each) => [`${each.page}:${each.reference}`, each]));
    for (const { page, reference } of places.values()) {
      if (page === this.folder?.home) this.addOwnFile(reference);
      if (this.documents.get(reference)?.place.page !== page) continue;
      this.sketches.delete(reference);
      this.send(reference);
    }
    emit(this, "change");
  }

  private send(reference: string): void {
    const [text, document] = [this.text(reference), this.document(reference)];
    const unedited = text === document.source && !this.starters.has(reference);
    const running = text === null || unedited ? null : text + document.ending;
    if (running === (this.edits.typed.get(reference) ?? null)) return;
    this.edits.set(reference, running, this.manner.gesture, this.manner.replay);
  }

  private recallHealth(reference: string): void {
    if (this.guest || !this.edits.typed.has(reference)) return;
    recallHealth(this.store, this.edits, this.document(reference), this.starters.has(reference));
  }

  /** Notes which texts Python has said work, or has had to be stopped for. */
  noteHealth(): void {
    const running = this.guest || this.sketches.size ? [] : [...this.edits.typed.keys()];
    const own = running.flatMap((reference) => this.documents.get(reference) ?? []);
    const notes = own.flatMap((document) => healthNotes(this.store, this.edits, document));
    if (notes.length) this.store.add(notes); // as one, or each would save the others again
  }
}

/** A saved file's text is offered whole, so whatever of it does not clash is first taken in. */
function withBoth(held: string, { reason, stored, text }: Offer): string {
  const whole = reason === "saved" && stored;
  return keepBoth(whole ? merge(held, whole.offeredOver ?? "", whole.text ?? "").text : held, text);
}

/** <live-backup>: what this browser keeps, with ways to save, restore and delete it. */

import { showDialog } from "../../page/dialog";
import { button, changeTest, el } from "../../page/dom";
import { filePicker } from "../../page/files/picker";
import type { Session } from "../../page/python/session";
import { inUnits, listOf, Status } from "../../page/status";
import { Widget } from "../../page/widget";
import { store } from "../../page/work/browser";
import type { Entry } from "../../page/work/entries";
import { RECORDS, restoredRecords, storedRecords } from "../../page/work/records";
import { savesIn } from "../../page/work/saves";
import { byHome, described, homeHolding, leftovers, sizeOf } from "./inventory";
import { type Place, placeOf } from "./places";
import type { Choice } from "./restoring";
import { clear, erase, restore, save } from "./tasks";

const QUIET_MS = 200;
const NOTHING_IS_KEPT =
  "Nothing is kept: this browser's storage is switched off, as it is when cookies are blocked. Your work lasts until you reload or close this tab, so save it before then.";
const FULL =
  "The browser's storage is full, so your latest changes are not kept. Save all your work, and then delete what you do not need.";
const FOR_GOOD = "It goes from every tab, and only a saved file can bring it back.";

/** A line of the list: some of the work, and a key of `localStorage` that goes with it. */
interface Row extends Place {
  words: string;
  entries: Entry[];
  key?: string;
}

export class LiveBackup extends Widget {
  private readonly status = new Status();
  private readonly warning = el("p", { className: "warning", role: "alert" });
  private readonly listing = el("div");
  private readonly isNew = changeTest();

  open({ signal }: Session): void {
    const picker = filePicker("File to restore", ([file]) =>
      this.run(async () => (file ? restore(file, () => this.choose()) : "")),
    );
    picker.multiple = false;
    const buttons = [
      button("Save all my work", () => this.run(save), "primary"),
      button("Restore my work", () => picker.click()),
      button("Clear this browser", () => this.clear()),
    ];
    const actions = el("div", { className: "actions" }, ...buttons, picker);
    this.replaceChildren(this.warning, actions, this.status.element, this.listing);
    let timer: number | undefined;
    store.onChange(() => {
      clearTimeout(timer);
      timer = setTimeout(() => this.list(), QUIET_MS);
    }, signal);
    this.list();
  }

  private run(task: () => Promise<string>): Promise<void> {
    return this.status.run(() => task().finally(() => this.list()));
  }

  private async list(): Promise<void> {
    const entries = await store.everything();
    const trouble = store.switchedOff ? NOTHING_IS_KEPT : store.refused ? FULL : "";
    const [rows, spare] = [rowsOf(entries), leftovers(entries)];
    if (!this.isNew([trouble, rows.map((r) => [r.title, r.words, sizeOf(r.entries)])])) return;
    this.warning.textContent = trouble;
    const total = el("span", {}, rows.length ? inUnits(sizeOf(entries) || 1) : "");
    const heading = el("h2", {}, store.switchedOff ? "In this tab" : "In this browser", total);
    const nothing = el("p", { className: "nothing" }, "There is no work here.");
    const list = el("ul", {}, ...rows.map((row) => this.item(row)));
    this.listing.replaceChildren(heading, rows.length ? list : nothing);
    if (spare.length) this.listing.append(this.leftovers(entries, spare));
  }

  private item({ title, address, words, entries, key }: Row): HTMLElement {
    const name = address ? el("a", { href: address }, title) : el("span", {}, title);
    const home = entries[0] && homeHolding(entries[0]);
    const pick = (all: Entry[]) => all.filter((entry) => homeHolding(entry) === home);
    const remove = button("Delete", () => this.delete(`“${title}”`, pick, key));
    remove.ariaLabel = `Delete ${title}`;
    const size = el("span", { className: "size" }, inUnits(sizeOf(entries) || 1));
    return el("li", {}, el("div", {}, name, el("small", {}, words)), size, remove);
  }

  private leftovers(entries: Entry[], spare: Entry[]): HTMLElement {
    const going = new Set(spare);
    const freed = sizeOf(entries) - sizeOf(entries.filter((entry) => !going.has(entry)));
    const words = `Earlier versions and deleted files take ${inUnits(freed)} of this.`;
    const remove = () => this.delete("all earlier versions and deleted files", leftovers);
    return el("p", { className: "spare" }, el("span", {}, words), button("Delete those", remove));
  }

  private async delete(name: string, pick: (all: Entry[]) => Entry[], key?: string) {
    if (!(await this.confirm(`Delete ${name}?`, FOR_GOOD, "Delete for good"))) return;
    await this.run(async () => {
      await erase(pick(await store.everything()), (each) => each === key);
      return `Deleted ${name} for good.`;
    });
    this.status.element.focus();
  }

  private async clear(): Promise<void> {
    const words = `That deletes all of your work, with your progress, records and games' saves. ${FOR_GOOD}`;
    if (await this.confirm("Clear this browser?", words, "Clear it")) await this.run(clear);
  }

  /** It offers to save first, and stays open for that: only the reader can tell that it worked. */
  private confirm(title: string, words: string, verb: string) {
    const saved = new Status();
    const first = button("Save first", () => saved.run(save), "primary");
    return this.ask(title, [el("p", {}, words), saved.element], [[verb, true, "danger"]], first);
  }

  private choose(): Promise<Choice | undefined> {
    const option = (name: string, words: string) => el("p", {}, el("b", {}, name), words);
    const parts = [
      el("p", {}, "The file and this browser each have work that the other lacks."),
      option(
        "Keep both",
        " adds it to yours. Where both have changed a file, yours stays, and the other is offered beneath it. Where both have saves of a game, yours stay.",
      ),
      option(
        "Replace mine",
        " gives every editor the file's text, and every game the file's saves. Your text goes under History, and your own programs and progress stay.",
      ),
    ];
    return this.ask<Choice>("There is work here already", parts, [
      ["Replace mine", "replace", ""],
      ["Keep both", "keep both", "primary"],
    ]);
  }

  /** Gives the answer that was pressed, or nothing if the box was closed some other way. */
  private ask<T>(
    title: string,
    parts: HTMLElement[],
    answers: [label: string, answer: T, className: string][],
    ...others: HTMLElement[]
  ): Promise<T | undefined> {
    return new Promise((resolve) => {
      const give = (answer: T | undefined) => {
        resolve(answer);
        dialog.close();
      };
      const buttons = [["Cancel", undefined, ""] as const, ...answers].map(
        ([label, answer, look]) => button(label, () => give(answer), look),
      );
      const row = el("p", { className: "answers" }, ...buttons, ...others);
      const dialog = showDialog(this, title, ...parts, row);
      dialog.addEventListener("close", () => resolve(undefined));
    });
  }
}

function sentGame([first]: Entry[]): Place | undefined {
  const title = first && savesIn(first)?.title;
  return title ? { title: `${title} (sent to you)` } : undefined;
}

/** The largest come first. */
function rowsOf(all: Entry[]): Row[] {
  const rows: Row[] = [...byHome(all)].map(([home, entries]) => ({
    ...(sentGame(entries) ?? placeOf(home)),
    words: described(entries) || "no edits in force",
    entries,
  }));
  const sizes = new Map(rows.map((row) => [row, sizeOf(row.entries)]));
  rows.sort((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0));
  const entries = all.filter((entry) => homeHolding(entry) === undefined);
  const scored = storedRecords() !== null || restoredRecords().length;
  const words = listOf([described(entries), scored ? "the arcade's records" : ""]);
  return words ? [...rows, { title: "Progress and records", words, entries, key: RECORDS }] : rows;
}

/** A program's files: its modules, each in an editor, and its pictures and sounds. */

import { button, download, el, fromBase64, toBase64 } from "../dom";
import { LiveSnippet } from "../editor/snippet";
import { Refused } from "../python/failures";
import type { Session } from "../python/session";
import { listed } from "../sharing/status";
import type { PageWork } from "../work/page-work";
import { UNSAVED, workOf } from "../work/work";
import { faultIn } from "../workbench/names";
import { Media } from "./media";

export type Tools = typeof import("./window");

const FOLDER = "program/";
const MOST_BYTES = 10_000_000;
const MOST_CHARACTERS = 200_000;

export class ProgramFiles {
  /** A tab for each module and a label for each other file, once there is more than one. */
  readonly element = el("div", { className: "files" });
  readonly media: Media;
  private readonly work: PageWork;
  private readonly home: string;
  private readonly editors = new Map<string, LiveSnippet>();
  private showing: string;
  private listing = "";

  constructor(
    private readonly session: Session,
    private readonly main: LiveSnippet,
  ) {
    [this.work, this.home, this.showing] = [
      workOf(session),
      main.dataset.home ?? "",
      main.reference,
    ];
    this.media = new Media(this.work.store, this.home);
    this.editors.set(main.reference, main);
    this.work.addEventListener("change", () => this.follow());
    this.follow();
  }

  private get modules(): string[] {
    const others = [...this.editors.keys()].filter(
      (reference) => reference !== this.main.reference,
    );
    return [
      this.main.reference,
      ...others.filter((reference) => this.work.text(reference) !== null),
    ];
  }

  private follow(): void {
    for (const reference of this.work.store.referencesOn(this.home)) this.addEditor(reference);
    const [{ modules }, media] = [this, [...this.media.files.keys()]];
    if (!modules.includes(this.showing)) this.showing = this.main.reference;
    for (const [reference, editor] of this.editors) editor.hidden = reference !== this.showing;
    const listing = JSON.stringify([modules, media, this.showing]);
    if (listing === this.listing) return;
    this.listing = listing;
    const remover = (name: string, remove: () => void) =>
      Object.assign(button("×", remove), { ariaLabel: `Remove ${name}` });
    const tabs = modules.map((reference, i) => {
      const name = reference.slice(FOLDER.length);
      const tab = button(name, () => this.show(reference));
      tab.ariaPressed = `${reference === this.showing}`;
      const remove = () => this.work.replace({ [reference]: null }, "reset", { gesture: "done" });
      return el("span", {}, tab, ...(i ? [remover(name, remove)] : []));
    });
    const labels = media.map((name) =>
      el(
        "span",
        {},
        name,
        remover(name, () => this.media.set(name, null)),
      ),
    );
    this.element.replaceChildren(...tabs, ...labels);
    this.element.hidden = tabs.length + labels.length === 1;
  }

  show(reference: string): void {
    if (!this.editors.has(reference)) return;
    this.showing = reference;
    this.follow();
  }

  private addEditor(reference: string): void {
    if (this.editors.has(reference) || !reference.startsWith(FOLDER)) return;
    const editor = LiveSnippet.onFile(reference, reference.slice(FOLDER.length), "");
    this.editors.set(reference, editor);
    this.work.addEditor(reference, null, this.home);
    this.main.after(editor);
    editor.open(this.session);
  }

  /** All or none. A module takes the place of one with its name, which stays in the history. */
  async add(files: File[], { decoded }: Tools): Promise<string> {
    const [texts, media]: [Record<string, string>, Map<string, string>] = [{}, new Map()];
    const kept = [...this.media.files].filter(
      ([name]) => !files.some((file) => file.name === name),
    );
    const sizes = [
      ...kept.map(([, base64]) => 0.75 * base64.length),
      ...files.map(({ size }) => size),
    ];
    if (sizes.reduce((a, b) => a + b, 0) > MOST_BYTES) {
      throw new Refused("A program's files may come to 10 MB at most.");
    }
    for (const file of files) {
      if (/\.py$/i.test(file.name)) texts[this.referenceFor(file.name)] = await textOf(file);
      else {
        const bytes = new Uint8Array(await file.arrayBuffer());
        await decoded(file.name, bytes).catch(({ message }) =>
          Promise.reject(new Refused(message)),
        );
        media.set(file.name, await toBase64(file));
      }
    }
    for (const reference of Object.keys(texts)) this.addEditor(reference);
    const saving = [...media].map(([name, contents]) => this.media.set(name, contents));
    saving.push(this.work.replace(texts, "imported", { gesture: "done" }));
    const added = `Added ${listed(files.map(({ name }) => name))}.`;
    const saved = (await Promise.all(saving)).every(Boolean);
    return saved ? added : `${added} It will not survive a reload: ${UNSAVED}.`;
  }

  /** A copy of the main file, such as `river (1).py`, is the main file. */
  private referenceFor(name: string): string {
    const { reference } = this.main;
    const fault = faultIn(FOLDER + name, []);
    const words: string[] = name.toLowerCase().match(/\w+/g) ?? [];
    const copy = words.includes(reference.slice(FOLDER.length, -".py".length));
    if (fault && !copy) throw new Refused(fault);
    return copy ? reference : FOLDER + name;
  }

  download({ zipSync }: Tools): string {
    const name = this.main.reference.slice(FOLDER.length);
    const texts = this.modules.map((r) => [r.slice(FOLDER.length), `${this.work.text(r)}\n`]);
    const run = `\`python ${name}\` plays it, wherever pygame-ce is installed.`;
    const broken = this.session.edits.broken.length ? " It has the error that is marked here." : "";
    if (texts.length + this.media.files.size === 1) {
      download(name, `${this.main.text}\n`);
      return run + broken;
    }
    const files = [
      ...texts.map(([path, text]) => [path, new TextEncoder().encode(text)]),
      ...[...this.media.files].map(([path, contents]) => [path, fromBase64(contents)]),
    ];
    download(name.replace(/py$/, "zip"), zipSync(Object.fromEntries(files)).slice());
    return `Unzip it. In that folder, ${run} All the files are side by side, so move any that your code looks for in a folder.${broken}`;
  }
}

async function textOf(file: File): Promise<string> {
  const text = await file.text();
  if (/[\0\ufffd]/.test(text)) {
    throw new Refused(`${file.name} is not UTF-8 text. Save it with the encoding UTF-8.`);
  }
  if (text.length > MOST_CHARACTERS) throw new Refused(`${file.name} is over 200,000 characters.`);
  return text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
}

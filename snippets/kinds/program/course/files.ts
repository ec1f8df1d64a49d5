/** The course's tabs: one for each of the program's texts, and a label for each other file. */

import { X } from "lucide-static";
import { button, changeTest, el } from "../../../page/dom";
import { LiveSnippet } from "../../../page/editor/snippet";
import { on } from "../../../page/events";
import { iconButton } from "../../../page/icons";
import type { Session } from "../../../page/python/session";
import { listed, type Status } from "../../../page/status";
import type { ProgramFolder } from "../folder";
import { FOLDER } from "../names";

export class ProgramFiles {
  /** It shows once there is more than one file. */
  readonly element = el("div", { className: "files" });
  private readonly editors = new Map<string, LiveSnippet>();
  private showing: string;
  private readonly isNew = changeTest();
  private doubted: string[] = [];

  constructor(
    private readonly session: Session,
    private readonly program: ProgramFolder,
    private readonly main: LiveSnippet,
    private readonly status: Pick<Status, "run">,
  ) {
    this.showing = main.reference;
    this.editors.set(main.reference, main);
    on(program.work, "change", () => this.follow());
    const warned = (references: string[]) => {
      this.doubted = references;
      this.follow();
    };
    on(document, "warnings", warned, { signal: session.signal });
    this.follow();
  }

  show(reference: string): void {
    if (!this.editors.has(reference)) return;
    this.showing = reference;
    this.follow();
  }

  private follow(): void {
    const { listedMedia, texts, work } = this.program;
    const [references, others] = [
      Object.keys(texts).map((p) => FOLDER + p),
      [...listedMedia.keys()],
    ];
    for (const reference of references) this.addEditor(reference);
    if (!references.includes(this.showing)) this.showing = this.main.reference;
    for (const [reference, editor] of this.editors) editor.hidden = reference !== this.showing;
    if (!this.isNew([references, others, this.showing, this.doubted, work.visiting])) return;
    const remover = (name: string) =>
      work.visiting ? "" : iconButton(`Remove ${name}`, X, () => this.remove(name));
    const tabs = references.map((reference) => {
      const name = reference.slice(FOLDER.length);
      const tab = button(name, () => this.show(reference));
      tab.ariaPressed = `${reference === this.showing}`;
      if (this.doubted.includes(reference)) {
        Object.assign(tab, { className: "doubted", title: "has an undefined name" });
      }
      return el("span", {}, tab, ...(reference === this.main.reference ? [] : [remover(name)]));
    });
    const labels = others.map((name) => el("span", {}, name, remover(name)));
    this.element.replaceChildren(...tabs, ...labels);
    this.element.hidden = tabs.length + labels.length === 1;
  }

  private remove(name: string): void {
    const { work, media } = this.program;
    const [reference, contents] = [FOLDER + name, media.files.get(name)];
    const text = contents === undefined ? work.text(reference) : null;
    if (contents === undefined) work.replace({ [reference]: null }, "reset", { gesture: "done" });
    else media.delete(name);
    const undo = async () => {
      if (contents !== undefined) work.store.add(media.notes([[name, contents]]));
      else work.replace({ [reference]: text }, "restored", { gesture: "done" });
      return `Brought back ${listed([name])}.`;
    };
    this.status.run(async () => [
      `Removed ${listed([name])}.`,
      button("Undo", () => this.status.run(undo)),
    ]);
  }

  private addEditor(reference: string): void {
    if (this.editors.has(reference)) return;
    const editor = LiveSnippet.onFile(reference, reference.slice(FOLDER.length), "");
    this.editors.set(reference, editor);
    this.main.after(editor);
    editor.open(this.session);
  }
}

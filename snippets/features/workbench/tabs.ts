/** The files that are open: a tab for each, and the editor of the one that is on show. */

import { X } from "lucide-static";
import { button, changeTest, el } from "../../page/dom";
import { LiveSnippet } from "../../page/editor/snippet";
import { emit, on } from "../../page/events";
import { iconButton } from "../../page/icons";
import type { Session } from "../../page/python/session";
import { Arrows } from "./arrows";
import { mark, nameOf, type Project } from "./project";

declare module "../../page/events" {
  interface Events {
    show: undefined;
  }
}

/** It dispatches "show" when a file is asked for, and "change" when its tabs may have changed. */
export class Tabs extends EventTarget {
  private readonly row = el("div", { className: "tabs", role: "group", ariaLabel: "Open files" });
  readonly strip: Arrows;
  readonly panes = el("div", { className: "editors" });
  open: string[] = [];
  showing = "";
  /** One stays when its tab is closed, so that it still has its cursor and its undoing. */
  private readonly editors = new Map<string, LiveSnippet>();
  private readonly others = new Map<string, HTMLElement | undefined>();
  private readonly instead = el("div", { className: "instead" });
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private readonly isNew = changeTest();

  constructor(
    private readonly session: Session,
    private readonly project: Project,
    private readonly paneOn: (reference: string) => HTMLElement | undefined,
  ) {
    super();
    this.strip = new Arrows(this.row, () => this.revealTab(), session.signal);
    this.panes.append(this.instead);
    on(project, "change", () => this.follow());
  }

  /** None if a picture, a sound or nothing is on show. */
  get editor(): LiveSnippet | undefined {
    return this.instead.hidden ? this.editors.get(this.showing) : undefined;
  }

  show(reference: string): void {
    if (!this.open.includes(reference)) this.open.push(reference);
    this.showing = reference;
    this.follow();
    emit(this, "show");
    this.revealTab();
  }

  private revealTab(): void {
    const tab = this.buttons.get(this.showing)?.parentElement;
    tab?.scrollIntoView({ inline: "nearest", block: "nearest" });
  }

  /** Shows it, and takes the keys there. Not by touch, where a keyboard would cover it. */
  enter(reference: string): void {
    this.show(reference);
    const byTouch = matchMedia("(pointer: coarse)").matches;
    ((!byTouch && this.editor?.view) || this.buttons.get(reference))?.focus();
  }

  private close(reference: string): void {
    this.follow(reference);
    const beside = this.row.closest(".strip")?.querySelector("button");
    (this.buttons.get(this.showing) ?? beside)?.focus();
  }

  /** The tab of a file that has gone is closed too. */
  private follow(closing = ""): void {
    const { texts, media } = this.project;
    const place = this.open.indexOf(this.showing);
    this.open = this.open.filter((r) => r !== closing && (texts.includes(r) || media.has(r)));
    if (!this.open.includes(this.showing))
      this.showing = this.open[place] ?? this.open.at(-1) ?? "";
    const { showing } = this;
    const editor = texts.includes(showing) ? this.editorOn(showing) : undefined;
    for (const other of this.editors.values()) other.hidden = other !== editor;
    this.instead.hidden = Boolean(editor);
    if (!editor) this.showInstead();
    if (this.isNew(this.open)) this.list();
    for (const [reference, tab] of this.buttons) {
      tab.ariaCurrent = `${reference === showing}`;
      mark(tab, this.project.stateOf(reference));
    }
    this.strip.fit();
    emit(this, "change");
  }

  private showInstead(): void {
    const { showing, others } = this;
    if (showing && !others.has(showing)) others.set(showing, this.paneOn(showing));
    const pane = others.get(showing);
    if (!pane?.parentNode) this.instead.replaceChildren(pane ?? "No file is open.");
  }

  private editorOn(reference: string): LiveSnippet {
    const { project, editors } = this;
    const known = editors.get(reference);
    if (known) return known;
    const original = project.original(reference) ?? "";
    const editor = LiveSnippet.onFile(reference, project.pathOf(reference), original);
    this.panes.append(editor);
    editors.set(reference, editor);
    editor.open(this.session);
    this.session.wake(); // for an answer, which says whether this file has a problem
    return editor;
  }

  private list(): void {
    this.buttons.clear();
    const tabs = this.open.map((reference) => {
      const name = nameOf(reference);
      const alike = this.open.some((other) => other !== reference && nameOf(other) === name);
      const label = alike ? this.project.pathOf(reference).split("/").slice(-2).join("/") : name;
      const tab = button(label, () => this.show(reference));
      const closer = iconButton(`Close ${label}`, X, () => this.close(reference));
      this.buttons.set(reference, tab);
      const onauxclick = ({ button }: MouseEvent) => button === 1 && this.close(reference);
      return el("span", { onauxclick }, tab, closer);
    });
    this.row.replaceChildren(...tabs);
  }
}

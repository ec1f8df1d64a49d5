/** New file, Rename, Delete and their undoing. No line is lost: the store keeps the history. */

import { ask, field, textBox } from "../../page/dialog";
import { button } from "../../page/dom";
import { Refused } from "../../page/failures";
import { folderOf, isSetting } from "../../page/references";
import { listed, type Outcome } from "../../page/status";
import { MediaPast } from "../../page/work/media-past";
import type { Reason } from "../../page/work/versions";
import { onceDeleted } from "../../page/work/work";
import type { Bench } from "./bench";
import { moduleAt, withImportsMoved } from "./imports";
import { faultIn, referenceMeant } from "./names";
import { nameOf, type Project } from "./project";

type Texts = Record<string, string | null>;

export function newFile(bench: Bench, title = "New file", name = "mine.py"): void {
  const { project, tabs } = bench;
  const folder = folderOf(tabs.showing) || project.root;
  askForPath(bench, [title, "Add"], folder + name, project.files, (reference) => {
    const makeMedium = bench.kind.newMedium?.(bench, reference);
    if (makeMedium) return () => bench.report(makeMedium);
    return () => {
      write(bench, { [reference]: "" }, "typed");
      tabs.enter(reference);
    };
  });
}

export function renameFile(bench: Bench): Outcome {
  const old = ownFile(bench, "renamed");
  const others = bench.project.files.filter((file) => file !== old);
  askForPath(bench, [`Rename ${nameOf(old)}`, "Rename"], old, others, (fresh) => () => {
    if (fresh !== old) bench.report(() => rename(bench, old, fresh));
  });
  return "";
}

async function rename(bench: Bench, old: string, fresh: string): Promise<Outcome> {
  const { project } = bench;
  if (!project.media.has(old)) await project.work.document(old).recall(); // to go with it
  const importers = move(bench, old, fresh);
  const undo = () => {
    const { files } = project;
    if (files.includes(old) || !files.includes(fresh))
      throw new Refused("Those files have been changed since.");
    move(bench, fresh, old);
    return `It is ${paths(project, [old])} again.`;
  };
  const mended = importers.length ? ` The imports in ${paths(project, importers)} follow it.` : "";
  const words = `Renamed ${paths(project, [old])} to ${paths(project, [fresh])}.${mended}`;
  return [words, button("Undo rename", () => bench.report(undo))];
}

/** Gives the other files whose imports have changed. */
function move(bench: Bench, old: string, fresh: string): string[] {
  const { project, tabs } = bench;
  const { work, folder } = project;
  const [contents, texts] = [project.media.get(old), textsAfterMove(project, old, fresh)];
  if (contents) {
    const [from, to] = [project.pathOf(old), project.pathOf(fresh)];
    const moved = folder.media.notes(Object.entries({ [from]: null, [to]: contents }));
    work.store.add([...moved, ...new MediaPast(work.store, folder, from).movedTo(to)]);
  } else {
    work.store.add(work.document(fresh).inherit(work.document(old)));
    write(bench, texts, "renamed");
  }
  tabs.show(fresh);
  return Object.keys(texts).filter((each) => !([old, fresh].includes(each) || isSetting(each)));
}

function textsAfterMove(project: Project, old: string, fresh: string): Texts {
  const { work, folder } = project;
  if (project.media.has(old)) return {};
  const texts: Texts = { [old]: null, [fresh]: work.text(old) };
  Object.assign(texts, folder.settingsAfterMove(old, fresh));
  if (!old.endsWith(".py") || old.endsWith("/__init__.py")) return texts;
  const beside = folderOf(folder.main ?? "");
  const name = (file: string) =>
    moduleAt(file.slice(file.startsWith(beside) ? beside.length : folder.naming.hidden.length));
  for (const file of project.texts.filter((each) => each.endsWith(".py"))) {
    const home = name(`${folderOf(file)}x.py`).slice(0, -".x".length);
    const leaving = file === old && folderOf(old) !== folderOf(fresh);
    const before = work.text(file) ?? "";
    const after = withImportsMoved(before, home, [name(old), name(fresh)], leaving);
    if (after !== before) texts[file === old ? fresh : file] = after;
  }
  return texts;
}

export async function deleteFile(bench: Bench): Promise<Outcome> {
  const { project } = bench;
  const { folder } = project;
  const reference = ownFile(bench, "deleted");
  if (reference === folder.main) {
    throw new Refused(
      "This is the file that runs. First open another, and press Make main, under File actions.",
    );
  }
  const text = project.media.has(reference) ? null : project.work.text(reference);
  if (text === null) folder.media.delete(project.pathOf(reference));
  else write(bench, { [reference]: null }, "reset");
  const undo = button("Undo delete", () => bringBack(bench, reference, text));
  const name = paths(project, [reference]);
  return [await onceDeleted(name, `Deleted ${name}. Changes keeps it, to bring back.`), undo];
}

export function bringBack(bench: Bench, reference: string, text: string | null = null): void {
  const { project } = bench;
  const { work, folder } = project;
  bench.report(() => {
    if (project.files.includes(reference)) throw new Refused("A file has that name already.");
    const path = project.pathOf(reference);
    const contents = folder.media.deleted.get(path);
    if (contents) work.store.add(folder.media.notes([[path, contents]]));
    else {
      const [last] = work.document(reference).earlier(null);
      write(bench, { [reference]: text ?? last?.text ?? "" }, "restored");
    }
    bench.tabs.show(reference);
    return `Brought back ${paths(project, [reference])}.`;
  });
}

/** The one on show, unless the site needs it to stay where it is. */
function ownFile({ project, tabs }: Bench, done: string): string {
  const { showing } = tabs;
  if (!showing) throw new Refused("First open the file.");
  project.work.refuseIfVisiting();
  if (project.media.has(showing) || project.work.document(showing).source === null) return showing;
  const why = project.folder.whyFixed;
  throw new Refused(`Only your own files can be ${done}. \`${nameOf(showing)}\` is ${why}.`);
}

/** A file keeps its kind, so its ending stays if none is typed. */
function askForPath(
  { element, project }: Bench,
  words: [string, string],
  suggested: string,
  taken: string[],
  plan: (reference: string) => () => unknown,
): void {
  const value = project.pathOf(suggested);
  const ending = /\.[^./]*$/.exec(value)?.[0] ?? "";
  const input = textBox({ value, required: true });
  const mustKeepEnding = project.files.includes(suggested) && !taken.includes(suggested);
  ask(element, words, [field("Path", input)], () => {
    const reference = referenceMeant(input.value, project.folder.naming, ending);
    const fault = faultIn(reference, taken, project.folder.naming);
    if (fault) throw new Refused(fault);
    if (mustKeepEnding && !reference.endsWith(ending))
      throw new Refused(`It has to end in ${ending}.`);
    return plan(reference);
  });
  input.setSelectionRange(value.lastIndexOf("/") + 1, value.length - ending.length);
}

export function write({ project, game }: Bench, texts: Texts, reason: Reason): void {
  project.work.replace(texts, reason, { gesture: "done", replay: () => game.rewind() });
}

function paths(project: Project, references: string[]): string {
  return listed(references.map((reference) => project.pathOf(reference)));
}

/** Which files the workbench opens on. */

import { FOLDER } from "../work/references";
import { newestFirst } from "../work/versions";
import type { Bench } from "./bench";
import { remember, remembered } from "./memory";
import { CABINETS, UPRIVER } from "./runs";

/** Brings back the tabs of the last visit, and keeps note of them. A link's tabs are its own. */
export function reopenTabs(bench: Bench): void {
  const { run, tabs, project } = bench;
  const { work } = project;
  let noted = "";
  let visiting = work.visiting;
  const reopen = () => {
    const last = work.visiting ? undefined : remembered().tabs?.[run];
    tabs.open = [...(last?.open ?? [])];
    const kept = project.files.includes(last?.showing ?? "") ? last?.showing : undefined;
    tabs.show(newsSince(bench, last?.time) ?? kept ?? firstFile(bench));
    visiting = work.visiting;
  };
  reopen();
  work.addEventListener("visit", reopen);
  work.store.loaded.then(() => tabs.showing || reopen()); // it may come late
  const note = () => {
    const { open, showing } = tabs;
    if (visiting || work.visiting || !showing || noted === `${open} ${showing}`) return;
    noted = `${open} ${showing}`;
    remember({ tabs: { [run]: { open, showing, time: work.store.now() } } });
  };
  tabs.addEventListener("change", note);
  note();
}

/** A file that waits for a decision, or else one that has been brought from elsewhere. */
function newsSince({ project, run }: Bench, time: number | undefined): string | undefined {
  const { work, texts, program } = project;
  const waiting = texts.find((reference) => work.offers(reference).length);
  const edited = program ? [] : texts.filter((reference) => project.isEdited(reference));
  if (waiting || work.visiting) return waiting ?? edited[0];
  const versions = newestFirst(edited.flatMap((reference) => work.document(reference).versions));
  if (time === undefined) return run === UPRIVER ? versions[0]?.reference : undefined;
  return versions.find((version) => version.carried && version.time > time)?.reference;
}

function firstFile({ run, project: { program } }: Bench): string {
  return program ? FOLDER + program.main : (CABINETS.get(run)?.first ?? "");
}

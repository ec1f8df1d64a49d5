/** Saving, restoring and deleting, each of which says how it went. */

import { download, SITE } from "../../page/dom";
import { Refused } from "../../page/failures";
import { forgetAll } from "../../page/site/as-left";
import { inUnits, listOf } from "../../page/status";
import { store } from "../../page/work/browser";
import { type Entry, isEarlierFile, isVersion } from "../../page/work/entries";
import { firstReleaseKey } from "../../page/work/first-release";
import { restoredRecords, storedRecords } from "../../page/work/records";
import { addWhole } from "../../page/work/work";
import { described } from "./inventory";
import { type Choice, needsChoice, newTo, restored } from "./restoring";
import { packed, unpacked } from "./saved-work";

const FILE = "my-upriver-work.json";
const AFTERWARDS = {
  "keep both": "Where both had changed a file, yours stays, and the other is offered beneath it.",
  replace: "What you had is under each editor's History.",
};

export async function save(): Promise<string> {
  const file = await packed(store, storedRecords());
  download(FILE, file);
  return `\`${FILE}\` holds all of your work, in ${inUnits(file.size)}.`;
}

/** `choose` gives nothing if the reader would rather not go on. */
export async function restore(file: File, choose: () => Promise<Choice | undefined>) {
  const { entries, records } = await unpacked(file);
  const asking = needsChoice(await store.everything(), entries);
  const choice = asking ? await choose() : undefined;
  if (asking && !choice) return "";
  const mine = await store.everything(); // as it is by now
  const fresh = newTo(mine, entries);
  const scored = records !== null && ![storedRecords(), ...restoredRecords()].includes(records);
  if (!(fresh.length || scored || choice)) {
    return "This browser already has all that is in the file. To go back, use an editor's History.";
  }
  const scores = scored ? [store.newNote(`records:${store.now()}`, records)] : [];
  const warning = await addWhole([...restored(store, mine, entries, choice), ...scores]);
  const brought = described(
    fresh.filter((entry) => !(isVersion(entry) ? entry.stage : isEarlierFile(entry))),
  );
  const parts = listOf([brought, scored ? "your records" : ""]) || "what this browser lacked";
  return `Restored ${parts}. ${choice ? AFTERWARDS[choice] : ""} ${warning}`;
}

/** Deletes these for good, and the keys in the browser's small storage that `doomed` picks. */
export async function erase(entries: Entry[], doomed = (_key: string) => false): Promise<void> {
  if (!(await store.erase(entries))) throw new Refused("The browser would not delete it.");
  const old = new Set(entries.map(firstReleaseKey));
  try {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage))
        if (old.has(key) || doomed(key)) storage.removeItem(key);
    }
  } catch {
    // Storage is switched off.
  }
}

export async function clear(): Promise<string> {
  const anotherCopys = (key: string) =>
    key.startsWith("upriver:/") && !key.startsWith(`upriver:${SITE.pathname}:`);
  await erase(await store.everything(), (key) => key.startsWith("upriver:") && !anotherCopys(key));
  forgetAll();
  return "This browser now holds none of your work.";
}

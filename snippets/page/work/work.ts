/** Joins each page to the store. */

import { attribute, pagePath } from "../dom";
import { on } from "../events";
import { Refused } from "../failures";
import type { Session } from "../python/session";
import { store } from "./browser";
import { PageWork } from "./page-work";
import type { Entry } from "./store";

export const UNSAVED = "the browser's storage is full or switched off";
export const NOT_SAVED = `This edit works, but it will not survive a reload: ${UNSAVED}. Your work, at the top of the page, can save it as a file.`;
const MAKE_ROOM = "Your work, at the top of the page, can free some.";

/** Adds all that a file brings, or refuses it all. Gives whatever the reader has to be told. */
export async function addWhole(entries: Entry[]): Promise<string> {
  const fate = await store.addIfRoom(entries);
  if (fate === "no room")
    throw new Refused(`The browser's storage has no room for this. ${MAKE_ROOM}`);
  return fate === "saved" ? "" : `None of it will survive a reload: ${UNSAVED}.`;
}

/** Something has been deleted from this page. Gives `words` if the browser has kept that. */
export async function onceDeleted(name: string, words: string): Promise<string> {
  if ((await store.save()) || store.switchedOff) return words;
  return `${name} will be back after a reload: the browser's storage has no room to note that it is gone. ${MAKE_ROOM}`;
}

const opened = new WeakMap<Session, PageWork>();

export function workOf(session: Session): PageWork {
  const known = opened.get(session);
  if (known) return known;
  const editors = [...document.querySelectorAll<HTMLElement>("live-snippet")];
  const references = editors.map((editor) => attribute(editor, "reference"));
  const work = new PageWork(store, pagePath(), references, session.edits, session.signal);
  opened.set(session, work);
  session.onAnswer(({ good }) => good && work.noteHealth());
  on(session.edits, "stop", () => work.noteHealth());
  return work;
}

/** Joins each page to the store. */

import { pagePath } from "../dom";
import type { Session } from "../python/session";
import { store } from "./browser";
import { PageWork } from "./page-work";

export const UNSAVED = "the browser's storage is full or switched off";

const opened = new WeakMap<Session, PageWork>();

export function workOf(session: Session): PageWork {
  const known = opened.get(session);
  if (known) return known;
  const editors = [...document.querySelectorAll<HTMLElement>("live-snippet")];
  const references = editors.map(({ dataset }) => dataset.reference ?? "");
  const work = new PageWork(store, pagePath(), references, session.edits, session.signal);
  opened.set(session, work);
  session.onAnswer(({ busy }) => busy || work.noteHealth());
  session.edits.addEventListener("stop", () => work.noteHealth());
  return work;
}

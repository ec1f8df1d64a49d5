/** What the workbench had open, for the next visit. It is no part of the reader's work. */

import { SITE } from "../../page/dom";
import { keep, stored } from "../../page/stored";

interface OpenTabs {
  open: string[];
  showing: string;
  time: number;
}

interface Remembered {
  run?: string;
  /** By what was being run. */
  tabs?: Record<string, OpenTabs>;
}

const KEY = `upriver:${SITE.pathname}:workbench`;
const VERSION = 1;

export function remembered(): Remembered {
  const found = stored<Remembered & { version: number }>(KEY);
  return found?.version === VERSION ? found : {};
}

export function remember(news: Remembered): void {
  const old = remembered();
  keep(KEY, { ...old, ...news, tabs: { ...old.tabs, ...news.tabs }, version: VERSION });
}

/** What the reader calls each home that work is stored under, and where they go to see it. */

import { workbenchAddress } from "../../page/addresses";
import { SITE } from "../../page/dom";
import { namedRun } from "../../page/work/named-runs";

export interface Place {
  title: string;
  address?: string;
}

const namers: ((home: string) => Place | undefined)[] = [];

/** For homes that are no page's address. */
export function nameHomes(namer: (home: string) => Place | undefined): void {
  namers.push(namer);
}

export function placeOf(home: string): Place {
  const { run, name, deleted } = namedRun(home.slice(0, -1)) ?? {};
  if (run)
    return { title: `${name}${deleted ? " (deleted)" : ""}`, address: workbenchAddress(run).href };
  const [named] = namers.flatMap((namer) => namer(home) ?? []);
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".md-nav a")];
  const link = links.find(({ href }) => href === SITE.href + home);
  return named ?? { title: link?.textContent?.trim() || home, address: link?.href };
}

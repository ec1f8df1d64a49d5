/** What the rest of the site has to know of where programs are stored. */

import { nameHomes, placeOf } from "../../features/backup/places";
import { workbenchAddress } from "../../page/addresses";
import { beforeEachPage } from "../../page/widget";
import { store } from "../../page/work/browser";
import { Media } from "../../page/work/media";
import { homeOf } from "../../page/work/named-runs";
import { COURSE } from "./folder";
import { SHARED } from "./names";
import { PROGRAM } from "./workbench/programs";

// The media of the program that a page opens are there from the first. No others are read.
beforeEachPage(() => {
  const opener = document.querySelector<HTMLElement>("live-workbench, live-program");
  const run = opener && (opener.dataset.run ?? "course");
  return run ? new Media(store, run === "course" ? COURSE.home : homeOf(run)).read() : undefined;
});

nameHomes((home) => {
  const [page = "", scene] = home.split("#"); // as mine.ts names an example's saved files
  if (scene) return { ...placeOf(page), title: `${placeOf(page).title}: ${scene}` };
  const run = home === COURSE.home ? "course" : home.slice(0, -1);
  const address = workbenchAddress(run).href;
  if (run === "course") return { title: "The course", address };
  if (run === SHARED) return { title: "Typing in a link's program" };
  return PROGRAM.test(run) ? { title: "A missing program", address } : undefined;
});

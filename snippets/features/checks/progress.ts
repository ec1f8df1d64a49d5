/** Which exercises have been passed and which chapters read, and the ticks that show it. */

import { CircleCheck, CircleDotDashed } from "lucide-static";
import { el, pagePath, SITE } from "../../page/dom";
import { icon } from "../../page/icons";
import type { Session } from "../../page/python/session";
import { defineWidget, onEachPage, Widget } from "../../page/widget";
import { store } from "../../page/work/browser";
import { isVersion } from "../../page/work/entries";

type Progress = "none" | "begun" | "done";

/** A page that can be ticked. It is done once the store has a note for each of its marks. */
interface Lesson {
  address: string;
  title: string;
  marks: string[];
}

const COURSE_FILE = "build/file/"; // as in kinds/program/folder.ts
const AT_THE_END_MS = 1500; // longer than it takes to scroll past and back

export function hasPassed(exercise: string): boolean {
  return store.note(`passed:${exercise}`) === true;
}

/** False if the browser would not keep it. */
export function recordPass(exercise: string): Promise<boolean> {
  return store.setNote(`passed:${exercise}`, true);
}

/** Calls back now, and after each change in any tab. */
function onProgress(show: () => void, signal: AbortSignal): void {
  store.onChange(show, signal);
  show();
}

/** Gives the lesson that was last edited, passed or read or, once that is done, the next that is not. */
function whereToContinue(): Lesson | undefined {
  const all = lessons();
  const undone = (lesson: Lesson) => progressIn(lesson) !== "done";
  const steps = all.filter(({ address }) => address.startsWith("build/"));
  const step = steps[steps.findLastIndex((each) => !undone(each)) + 1] ?? steps.at(-1);
  const worked = store.all().flatMap((entry) => {
    const home = isVersion(entry) && entry.page;
    const lesson = all.find(({ address, marks }) => address === home || marks.includes(entry.id));
    const last = home === COURSE_FILE ? step : lesson;
    return last ? { last, time: entry.time } : [];
  });
  const last = worked.sort((a, b) => a.time - b.time).at(-1)?.last;
  return last && (all.slice(all.indexOf(last)).find(undone) ?? last);
}

/** The build has marked them in the list of pages. */
function lessons(): Lesson[] {
  return [...document.querySelectorAll<HTMLAnchorElement>(".md-nav [data-marks]")].map((link) => ({
    address: addressOf(link),
    title: link.textContent.trim(),
    marks: link.dataset.marks?.split(" ") ?? [],
  }));
}

function addressOf({ pathname }: HTMLAnchorElement): string {
  return pathname.slice(SITE.pathname.length);
}

function progressIn(lesson: Lesson | undefined): Progress {
  const held = lesson?.marks.map((mark) => store.note(mark) === true) ?? [];
  if (!held.includes(true)) return "none";
  return held.includes(false) ? "begun" : "done";
}

function tick(link: HTMLElement, progress: Progress, word = "passed"): void {
  if (link.dataset.progress === progress) return;
  link.dataset.progress = progress;
  link.querySelector(".tick")?.remove();
  if (progress === "none") return;
  const [picture, name] =
    progress === "done" ? [CircleCheck, word] : [CircleDotDashed, "partly passed"];
  link.append(
    el("span", { className: "tick", role: "img", ariaLabel: name, title: name }, icon(picture)),
  );
}

function tickLinks(): void {
  const byAddress = new Map(lessons().map((lesson) => [lesson.address, lesson]));
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-ticked]")) {
    const lesson = byAddress.get(addressOf(link));
    tick(link, progressIn(lesson), lesson?.marks[0]?.startsWith("read:") ? "read" : "passed");
  }
}

/** The reader has to come to the last lines, and stay a moment. To open a page there is not enough. */
function watchForTheEnd(left: AbortSignal): void {
  const mark = `read:${pagePath()}`;
  const end = [...document.querySelectorAll(":is(article, .text) > :is(p, ul, .remember)")].at(-1);
  if (!(end && lessons().some(({ marks }) => marks.includes(mark)))) return;
  let [wasAbove, timer] = [false, 0];
  const record = () => {
    const wanted = !(left.aborted || store.switchedOff || store.note(mark));
    if (wanted) store.addIfRoom([store.newNote(mark, true)]);
  };
  const follow = (changes: IntersectionObserverEntry[]) => {
    clearTimeout(timer);
    wasAbove ||= changes.some((change) => !change.isIntersecting);
    if (wasAbove && changes.at(-1)?.isIntersecting)
      timer = window.setTimeout(record, AT_THE_END_MS);
  };
  const observer = new IntersectionObserver(follow, { rootMargin: "100% 0px 0px" });
  observer.observe(end);
  left.addEventListener("abort", () => observer.disconnect());
}

/** A link leads to `exercises/feel/` or to its `#part-2`, or else it names its exercise. */
function exerciseAt({ pathname, hash, dataset }: HTMLAnchorElement): string {
  const name = pathname.split("/").at(-2) ?? "";
  return dataset.exercise ?? (hash === "#part-2" ? `${name}.SECOND` : name);
}

/** Counts the exercises in its page's tables, and ticks them off. */
class LiveProgress extends Widget {
  open({ signal }: Session): void {
    onProgress(() => this.show(), signal);
  }

  private show(): void {
    const links = [...document.querySelectorAll<HTMLAnchorElement>("article td:first-child a")];
    const passed = links.filter((link) => hasPassed(exerciseAt(link)));
    for (const link of links) tick(link, passed.includes(link) ? "done" : "none");
    const bar = el("progress", { max: links.length, value: passed.length });
    this.replaceChildren(el("label", {}, `${passed.length} of ${links.length} passed`, bar));
  }
}

class LiveContinue extends Widget {
  open({ signal }: Session): void {
    onProgress(() => {
      const lesson = whereToContinue();
      const href = new URL(lesson?.address ?? "", SITE).href;
      this.replaceChildren(lesson ? el("a", { href }, `Continue: ${lesson.title}`) : "");
    }, signal);
  }
}

defineWidget("live-continue", LiveContinue);
defineWidget("live-progress", LiveProgress);
onEachPage(({ signal }) => {
  onProgress(tickLinks, signal);
  watchForTheEnd(signal);
});

/** <live-class>: Check a class. Its table outlives the page, for as long as the tab is on the site. */

import { button, download, el, say } from "../../../page/dom";
import { remedy } from "../../../page/failures";
import { onFileDropped } from "../../../page/files/drop";
import { filePicker } from "../../../page/files/picker";
import { Widget } from "../../../page/widget";
import { csvOf } from "./csv";
import { type HandIn, handInsIn, linksIn } from "./hand-ins";
import { marked } from "./marking";
import { HEADINGS, Row } from "./row";

const AT_ONCE = Math.min(3, Math.ceil((navigator.hardwareConcurrency || 2) / 2));

const rows: Row[] = [];
let running = new AbortController();
/** Would a reload lose marks that have not been saved? */
let unsaved = false;

const picker = filePicker("Files to check", addFiles);
const choose = button("Choose files", () => picker.click(), "primary");
const box = el("textarea", { ariaLabel: "Links", placeholder: "Or paste links here" });
const intake = [el("span", {}, "Drop files here"), choose, box, button("Check links", addLinks)];
const [status, trouble] = [el("span"), el("span", { className: "red" })];
const progress = el("progress", { ariaLabel: "Checked so far" });
const toggle = button("", () => (running.signal.aborted ? start() : stop()));
const tools = [progress, toggle, button("Save as CSV", save), button("Clear", clear, "quiet")];
const headings = [...HEADINGS.slice(0, 4), "Play"].map((words) => el("th", {}, words));
const body = el("tbody");
const table = el("table", {}, el("thead", {}, el("tr", {}, ...headings)), body);
const results = el("div", { hidden: true }, el("div", { className: "tools" }, ...tools), table);

async function addFiles(files: File[]): Promise<void> {
  start(); // only now, so that a file which is slow to read cannot undo Stop
  for (const file of files) add(await handInsIn(file));
  status.scrollIntoView({ block: "nearest" });
}

function addLinks(): void {
  const known = rows.filter(({ handIn }) => typeof handIn.work === "string");
  const found = linksIn(box.value, known.length + 1);
  if (found.length) {
    box.value = "";
    start();
    add(found);
  } else say(trouble, "There is no play link or share link in that text.");
}

function add(handIns: HandIn[]): void {
  for (const row of handIns.map((handIn) => new Row(handIn))) {
    row.tellFrom(rows);
    row.show();
    rows.push(row);
    body.append(row.element);
  }
  follow();
}

function start(): void {
  if (running.signal.aborted) running = new AbortController();
  say(trouble, "");
  follow();
}

function stop(): void {
  running.abort();
  follow();
}

/** Starts on as many rows as there is room for, and says how far it has got. */
function follow(): void {
  const left = rows.filter(({ marks }) => !marks);
  for (const row of running.signal.aborted ? [] : left.slice(0, AT_ONCE)) if (!row.step) check(row);
  const [max, value] = [rows.length, rows.length - left.length];
  Object.assign(progress, { max: max || 1, value });
  say(status, max ? `${value} of ${max} checked. ` : "");
  say(toggle, running.signal.aborted ? "Check the rest" : "Stop");
  [progress.hidden, toggle.hidden, results.hidden] = [!left.length, !left.length, !max];
}

async function check(row: Row, { signal } = running): Promise<void> {
  row.show(1);
  try {
    row.marks = await marked(row.handIn.work, signal, (step) => row.show(step));
    if (row.marks.author) row.tellFrom(rows);
    unsaved = rows.length > 0;
  } catch {
    if (!signal.aborted) {
      stop();
      say(trouble, `A download failed. ${await remedy("try again")}`);
    }
  }
  row.show();
  follow();
}

function save(): void {
  download("class.csv", csvOf([HEADINGS, ...rows.map(({ cells }) => cells)]));
  unsaved = false;
}

function clear(): void {
  if (unsaved && !confirm("Clear the table? It has not been saved.")) return;
  [rows.length, unsaved] = [0, false];
  body.replaceChildren();
  stop();
  choose.focus();
}

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

export class LiveClass extends Widget {
  open(): void {
    const words = el("p", { role: "status" }, status, trouble);
    this.replaceChildren(el("div", { className: "intake" }, ...intake, picker), words, results);
    onFileDropped(this.closest("main") ?? this, addFiles);
  }
}

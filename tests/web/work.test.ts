import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import {
  imported,
  importedBefore,
  noteDownload,
  notesOn,
  undone,
} from "../../snippets/features/share/imported";
import { faultIn, referenceMeant } from "../../snippets/features/workbench/names";
import { NAMING } from "../../snippets/kinds/cabinet/names";
import { Hung } from "../../snippets/page/failures";
import { carried } from "../../snippets/page/work/carrying";
import { fromFirstRelease } from "../../snippets/page/work/first-release";
import { Browser, DONE, pageOf, zipWith } from "./browser";

const [JET, GUN, MINE] = ["game/jet.py", "game/gun.py", "game/mine.py"];
const FILES = { [JET]: '"""Jet."""\nA = 1\n\nB = 2\n\nC = 3', [GUN]: "RELOAD = 12\n\nSPEED = 9" };
const jet = (...swaps) => swaps.reduce((text, [a, b]) => text.replace(a, b), FILES[JET]);

function change({ work }, path, old, text) {
  return work.type(path, work.text(path).replace(old, text), DONE);
}

test("an edit is in force with what a release has changed, and only a true clash is offered", async () => {
  const browser = new Browser();
  const old = await browser.workbench(FILES);
  await change(old, JET, "A = 1\n\nB = 2", "A = 5\n\nB = 6");
  const { work, edits } = await browser.workbench({ [JET]: jet(["Jet", "The jet"], ["2", "7"]) });
  const merged = jet(["Jet", "The jet"], ["1", "5"], ["2", "6"]);
  expect(edits.texts).toEqual({ [JET]: `${merged}\n` });
  work.type(JET, `${merged}\nD = 4`, DONE);
  const [offer, ...others] = work.offers(JET);
  expect([offer.text, others]).toEqual([`${merged.replace("6", "7")}\nD = 4`, []]);
  work.answer(JET, offer, true, DONE);
  expect([work.text(JET), work.offers(JET)]).toEqual([offer.text, []]);
});

test("two tabs agree on files that either has changed or added, even on two releases", async () => {
  const browser = new Browser();
  const old = await browser.workbench(FILES);
  const fresh = await browser.workbench({ ...FILES, [JET]: jet(["Jet", "New"]) });
  change(fresh, JET, "1", "5");
  change(old, JET, "3", "7");
  old.work.replace({ [MINE]: "" }, "typed", DONE);
  browser.deliver();
  const both = [
    ["1", "5"],
    ["3", "7"],
  ];
  expect(old.edits.texts).toEqual({ [JET]: `${jet(...both)}\n`, [MINE]: "\n" });
  expect(fresh.edits.texts).toEqual({ [JET]: `${jet(...both, ["Jet", "New"])}\n`, [MINE]: "\n" });
});

test("typing is one version until much is typed over, and Reset loses none", async () => {
  const browser = new Browser();
  const tab = await browser.workbench(FILES);
  for (const text of ["4", "45", "456"]) tab.work.type(JET, jet(["1", text]), DONE);
  tab.work.type(JET, "pasted over", DONE);
  await tab.work.replace({ [JET]: FILES[JET] }, "reset", DONE);
  const { work, edits } = await browser.workbench(FILES);
  await work.document(JET).recall();
  const earlier = [...work.document(JET).earlier(work.text(JET))].map(({ text }) => text);
  expect([edits.texts, earlier]).toEqual([{}, ["pasted over", jet(["1", "456"])]]);
});

test("an editor finds its work after its symbol has moved to another file", async () => {
  const store = await new Browser().store();
  const [before, after] = [pageOf(store, "loop/"), pageOf(store, "loop/")];
  before.work.addEditor("game/a.py:A", "A = 1");
  before.work.addEditor("game/a.py:GONE", "GONE = 1");
  before.work.type("game/a.py:A", "A = 2", DONE);
  before.work.type("game/a.py:GONE", "GONE = 2", DONE);
  after.work.addEditor("game/b.py:A", "# Why\nA = 1");
  expect(after.edits.texts).toEqual({ "game/b.py:A": "# Why\nA = 2\n" });
  expect(after.work.strays().map((stray) => stray.current.text)).toEqual(["GONE = 2"]);
});

test("what is typed on each of two links is offered afterwards, and the reader's own stays", async () => {
  const tab = await new Browser().workbench(FILES);
  change(tab, JET, "3", "8");
  for (const number of ["5", "6"]) {
    tab.work.visit({ [JET]: jet(["Jet", "Theirs"]) });
    change(tab, JET, "1", number);
    expect(tab.edits.texts[JET]).not.toContain("8");
  }
  tab.work.visit();
  expect(tab.work.text(JET)).toBe(jet(["3", "8"]));
  const offered = (n) => jet(["3", "8"], ["Jet", "Theirs"], ["1", n]);
  expect(tab.work.offers(JET).map(({ text }) => text)).toEqual([offered("6"), offered("5")]);
});

test("work from two pages joins in one file, and the newer from one page replaces its older", async () => {
  const base = 'SHARES = {"laser": 2}';
  const { work, store } = await new Browser().workbench({ [JET]: base });
  const carry = (page, item) =>
    store.add(carried(store, page, JET, base, base.replace("}", `, ${item}}`)));
  carry("weaver/", '"weaver": 1');
  carry("rapid/", '"rapid": 3');
  carry("weaver/", '"weaver": 4');
  expect(work.text(JET)).toBe('SHARES = {"laser": 2, "rapid": 3, "weaver": 4}');
  work.replace({ [JET]: base }, "reset", DONE);
  carry("weaver/", '"weaver": 4');
  expect([work.text(JET), work.offers(JET)]).toEqual(['SHARES = {"laser": 2, "weaver": 4}', []]);
});

async function downloaded() {
  const tab = await new Browser().workbench(FILES);
  change(tab, GUN, "12", "5");
  tab.work.replace({ [MINE]: "X = 1" }, "typed", DONE);
  const sent = tab.work.changes();
  noteDownload(tab.work, "id", sent);
  const bring = (texts, id = "id") => {
    const [{ work, store }, zip] = [tab, zipWith(texts, id)];
    const notes = Object.entries(notesOn(work, zip)).map((note) => store.newNote(...note));
    if (!importedBefore(work, zip)) store.add([...imported(work, zip), ...notes]);
    return tab.work.changes();
  };
  return { tab, sent, bring };
}

test("an import undoes and deletes what the zip has, and keeps what was done here since", async () => {
  const { tab, bring } = await downloaded();
  change(tab, JET, "1", "4");
  expect(bring({ "game/new.py": "" })).toEqual({ [JET]: jet(["1", "4"]), "game/new.py": "" });
});

test("a download that comes back unchanged only offers a line that has been changed since", async () => {
  const { tab, sent, bring } = await downloaded();
  change(tab, GUN, "5", "7");
  const here = tab.work.changes();
  expect(bring(sent)).toEqual(here);
  expect(tab.work.offers(GUN).map(({ text }) => text)).toEqual([sent[GUN]]);
});

test("Undo import keeps what has been typed since", () => {
  const before = { edited: "A = 1", untouched: "A = 1", added: null };
  const after = { edited: "A = 2", untouched: "A = 2", added: "" };
  const now = { ...after, edited: "A = 2\nB = 3", added: "C = 4" };
  expect(undone(before, after, now)).toEqual({
    ...now,
    edited: "A = 1\nB = 3",
    untouched: "A = 1",
  });
});

test.each(["id", "a friend's", ""])("a zip brings its own edits, and no more", async (id) => {
  const { tab, sent, bring } = await downloaded();
  tab.work.replace({ [MINE]: null, [GUN]: FILES[GUN], "game/new.py": "Y = 1" }, "reset", DONE);
  change(tab, JET, "1", "4");
  change(tab, GUN, "9", "8");
  const here = tab.work.changes();
  expect(bring(sent, id)).toEqual({ ...here, ...sent, [GUN]: "RELOAD = 5\n\nSPEED = 8" });
});

test.each(["id", "a friend's", ""])("a second import of a zip changes nothing", async (id) => {
  const { tab, sent, bring } = await downloaded();
  const zip = { ...sent, [JET]: jet(["1", "4"]) };
  bring(zip, id);
  change(tab, JET, "4", "5");
  tab.work.replace({ [MINE]: null, [GUN]: FILES[GUN] }, "reset", DONE);
  expect([bring(zip, id), tab.work.offers(JET)]).toEqual([{ [JET]: jet(["1", "5"]) }, []]);
});

test("lines that give way to a zip's are offered, and what it deletes stays if worked on", async () => {
  const { tab, bring } = await downloaded();
  change(tab, GUN, "5", "6");
  change(tab, MINE, "1", "2");
  const gun = (ticks) => FILES[GUN].replace("12", ticks);
  expect(bring({ [GUN]: gun("7") })).toEqual({ [GUN]: gun("7"), [MINE]: "X = 2" });
  expect(tab.work.offers(GUN).map(({ text }) => text)).toEqual([gun("6")]);
});

test("a file that is started while a link is open is the reader's own", async () => {
  const { work } = await new Browser().workbench(FILES);
  work.visit({ "game/theirs.py": "Y = 1" });
  work.replace({ [MINE]: "" }, "typed", DONE);
  work.type(MINE, "X = 1", DONE);
  work.type("game/theirs.py", "Y = 2", DONE);
  work.visit();
  expect([work.changes(), work.offers(MINE)]).toEqual([{ [MINE]: "X = 1" }, []]);
});

test("each import of one folder brings what has changed there since the last", async () => {
  const { tab, sent, bring } = await downloaded();
  bring({ ...sent, [MINE]: "X = 2", "game/new.py": "" });
  change(tab, JET, "1", "4");
  const here = { ...sent, [JET]: jet(["1", "4"]) };
  expect(bring({ ...sent, [MINE]: "X = 3" })).toEqual({ ...here, [MINE]: "X = 3" });
  expect(tab.work.offers(MINE)).toEqual([]);
  expect(bring(sent)).toEqual(here);
});

test("what was typed on a link and then kept is not offered again", async () => {
  const tab = await new Browser().workbench(FILES);
  tab.work.visit({ [JET]: jet(["3", "8"]) });
  change(tab, JET, "1", "5");
  tab.work.keepVisit();
  change(tab, JET, "5", "6");
  expect([tab.work.text(JET), tab.work.offers(JET)]).toEqual([jet(["3", "8"], ["1", "6"]), []]);
});

test("an import that finds no room changes nothing, and holds back no later save", async () => {
  const browser = new Browser();
  const { work, store } = await browser.workbench(FILES);
  const zip = zipWith({ [JET]: "a", [MINE]: "b" });
  browser.full = true;
  expect(await store.addIfRoom(imported(work, zip))).toBe("no room");
  expect([work.changes(), store.allSaved]).toEqual([{}, true]);
  browser.full = false;
  expect(await store.addIfRoom(imported(work, zip))).toBe("saved");
  for (const each of [work, (await browser.workbench(FILES)).work]) {
    expect(each.changes()).toEqual({ [JET]: "a", [MINE]: "b" });
  }
});

test("what a full browser refused is saved with the next change that it takes", async () => {
  const browser = new Browser();
  const tab = await browser.workbench(FILES);
  browser.full = true;
  expect(await tab.work.replace({ [JET]: "a", [GUN]: "b" }, "imported", DONE)).toBe(false);
  expect([tab.store.refused, browser.disk.size]).toEqual([true, 0]);
  browser.full = false;
  await tab.work.type(MINE, "c", DONE);
  expect(tab.store.refused).toBe(false);
  const { work } = await browser.workbench(FILES);
  expect(work.changes()).toEqual({ [JET]: "a", [GUN]: "b", [MINE]: "c" });
});

test("the text that last worked, and an edit that hung, are known after a reload", async () => {
  const browser = new Browser();
  const tab = await browser.workbench(FILES);
  change(tab, JET, "1", "2");
  tab.edits.good = { [JET]: [tab.edits.texts[JET]] };
  tab.work.noteHealth();
  change(tab, JET, "2", "10**10**10");
  tab.edits.stop(new Hung("Stopped.", { reference: JET, first: 1, line: 2 }));
  tab.work.noteHealth();
  const { edits } = await browser.workbench(FILES);
  expect(edits.opening()).toEqual(tab.edits.opening());
  expect([edits.good[JET], edits.stopped.size]).toEqual([[`${jet(["1", "2"])}\n`], 1]);
});

test("what is known of many files is saved once, and not again for each", async () => {
  const browser = new Browser();
  const tab = await browser.workbench(FILES);
  await tab.work.replace({ [JET]: "a", [GUN]: "b" }, "imported", DONE);
  tab.edits.good = { [JET]: ["a\n"], [GUN]: ["b\n"] };
  const written = vi.spyOn(browser.disk, "set");
  tab.work.noteHealth();
  expect(written).toHaveBeenCalledTimes(2);
});

test("the first release's edits merge with a later one, and its open tab overwrites nothing", async () => {
  const sample = new URL("../stored/local-storage.json", import.meta.url);
  const items = JSON.parse(readFileSync(sample, "utf8"));
  const files = {};
  const keys = Object.keys(items).filter((key) => /workbench\/.*py$/.test(key));
  const later = (text) => `# New\n${text.replace('"""', '"""Reworded. ')}\n\n\nLAST = 1`;
  const saved = (key) => [key.split(":")[3], JSON.parse(items[key])];
  for (const [path, { base }] of keys.map(saved)) if (base) files[path] = later(base);
  const tab = await new Browser().workbench(files);
  const migrate = () => tab.store.add(fromFirstRelease(tab.store, Object.entries(items)));
  migrate();
  for (const [path, { base, text }] of keys.map(saved)) {
    expect(tab.edits.texts[path]).toBe(`${base ? later(text) : text}\n`);
  }
  expect(fromFirstRelease(tab.store, Object.entries(items))).toEqual([]);

  const [path, edit] = saved(keys[0]);
  change(tab, path, "LAST = 1", "LAST = 2");
  items[keys[0]] = JSON.stringify({ ...edit, text: edit.text.replace("\n\n", "\n\nOLD = 1\n") });
  migrate();
  expect(tab.work.text(path)).toMatch(/OLD = 1.*LAST = 2/s);
});

test.each([
  [" boss ", "game/boss.py", ""],
  ["sim\\Boss.py", "game/sim/Boss.py", ""],
  ["my boss.py", "game/my boss.py", "“ ”"],
  ["größe", "game/größe.py", "“ö”"],
  ["2nd.py", "game/2nd.py", "starts with a digit"],
  ["class", "game/class.py", "own words"],
  ["map.txt", "game/map.txt", "only Python files"],
  ["ice.py.py", "game/ice.py", ""],
  ["JET.py", "game/JET.py", "mistaken for game/jet.py"],
  ["jet/wing.py", "game/jet/wing.py", "mistaken for game/jet.py"],
])("a new file named %s is %s, or is told what is wrong", (typed, path, words) => {
  const fault = faultIn(referenceMeant(typed, NAMING), [JET], NAMING);
  expect([referenceMeant(typed, NAMING), Boolean(fault)]).toEqual([path, Boolean(words)]);
  expect(fault).toContain(words);
});

test("a link's attempt at an exercise is kept whole, and the reader's own is in its history", async () => {
  const tab = pageOf(await new Browser().store(), "exercises/feel/");
  tab.work.addEditor(JET, FILES[JET], undefined, true);
  change(tab, JET, "1", "5");
  tab.work.visit({ [JET]: jet(["3", "8"]) });
  tab.work.keepVisit();
  const earlier = [...tab.work.document(JET).earlier(tab.work.text(JET))].map(({ text }) => text);
  expect([tab.work.text(JET), earlier]).toEqual([jet(["3", "8"]), [jet(["1", "5"])]]);
});

test("what was typed on a link's program is offered whole, and not mixed with the reader's", async () => {
  const tab = await new Browser().workbench({ [MINE]: "" });
  tab.work.type(MINE, "OWN = 1", DONE);
  tab.work.visit({ [MINE]: "STARTER = 1" });
  change(tab, MINE, "1", "2");
  tab.work.visit();
  const offered = tab.work.offers(MINE).map(({ text }) => text);
  expect([tab.work.text(MINE), offered]).toEqual(["OWN = 1", ["STARTER = 2"]]);
});

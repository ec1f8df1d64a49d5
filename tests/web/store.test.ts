/** What the store reads, how it ages, and saving, restoring and deleting all of it. */

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { byHome, described, leftovers, sizeOf } from "../../snippets/features/backup/inventory";
import { needsChoice, newTo, restored } from "../../snippets/features/backup/restoring";
import { packed, unpacked } from "../../snippets/features/backup/saved-work";
import { NAMING } from "../../snippets/kinds/program/names";
import { carried } from "../../snippets/page/work/carrying";
import { WorkDocument } from "../../snippets/page/work/document";
import { isContents, isVersion } from "../../snippets/page/work/entries";
import { Media } from "../../snippets/page/work/media";
import { MediaPast } from "../../snippets/page/work/media-past";
import { DAY } from "../../snippets/page/work/past";
import { Browser, DONE } from "./browser";

const [HOME, JET, MINE] = ["workbench/", "game/jet.py", "game/mine.py"];
const SOURCE = "A = 1\n\nB = 2\n\nC = 3";
const FILES = { [JET]: SOURCE };
const PICTURE = "QUJD".repeat(25_000);

afterEach(() => vi.useRealTimers());

const settled = () => new Promise((resolve) => setImmediate(resolve));
const write = ({ work }, path, text, reason = "typed") =>
  work.replace({ [path]: text }, reason, DONE);
const stored = (browser) => [...browser.disk.values()];

async function history({ work }, path) {
  await work.document(path).recall();
  return [...work.document(path).earlier(work.text(path))].map(({ text }) => text);
}

async function restore({ store }, file, choice?) {
  const [mine, { entries }] = [await store.everything(), await unpacked(file)];
  await store.addIfRoom(restored(store, mine, entries, choice));
  return needsChoice(mine, entries);
}

async function pictures(store, home) {
  const media = new Media(store, home);
  await media.read();
  return Object.fromEntries(media.files);
}

/** As 0.4.1 stored them, an hour apart and ending now. */
function longHistory(count) {
  const browser = new Browser();
  for (let i = 0; i < count; i++) {
    browser.disk.set(`v${i}`, {
      ...{ version: 2, id: `v${i}`, revision: 0, time: Date.now() - (count - i) * 3_600_000 },
      ...{ page: HOME, reference: JET, base: SOURCE, text: `${SOURCE}\n# ${i}`, reason: "typed" },
      follows: i ? { [`v${i - 1}`]: 0 } : {},
    });
  }
  return browser;
}

test("a start and a key read no history and no media, and History reads one file's", async () => {
  const browser = new Browser();
  const old = await browser.workbench(FILES);
  for (let i = 0; i < 30; i++) for (const path of [JET, MINE]) await write(old, path, `X = ${i}`);
  await old.store.add(new Media(old.store, "program-a/").notes([["a.png", PICTURE]]));
  browser.read = [];
  const tab = await browser.workbench(FILES);
  await tab.work.type(JET, "X = 29 ", DONE);
  const texts = ["X = 27", "X = 27", "X = 28", "X = 28", "X = 29", "X = 29"];
  expect(
    browser.read
      .filter(isVersion)
      .map(({ text }) => text)
      .sort(),
  ).toEqual(texts);
  expect(browser.read.filter(isContents)).toEqual([]);
  expect(tab.work.document(JET).hasEarlier("X = 29 ")).toBe(true);
  browser.read = [];
  expect(await history(tab, JET)).toHaveLength(30);
  expect(new Set(browser.read.map(({ reference }) => reference))).toEqual(new Set([JET]));
});

test("how a file started and what a page brought are known without its past", async () => {
  const browser = new Browser();
  const old = await browser.workbench(FILES);
  await write(old, MINE, "first", "started");
  await old.store.add(carried(old.store, "feel/", JET, SOURCE, SOURCE.replace("1", "5")));
  for (let i = 0; i < 9; i++) for (const path of [JET, MINE]) await write(old, path, `X = ${i}`);
  const { work } = await browser.workbench(FILES);
  expect(work.document(MINE).versions.find((v) => v.reason === "started").text).toBe("first");
  expect(work.document(JET).versions.find((v) => v.carried).carried.page).toBe("feel/");
  expect([work.text(MINE), work.offers(MINE)]).toEqual(["X = 8", []]);
});

test("20,000 versions thin out with age, and an old copy of one does not come back", {
  timeout: 60_000,
}, async () => {
  const browser = longHistory(20_000);
  const forgotten = stored(browser).slice(0, 5_000);
  await browser.workbench(FILES);
  browser.read = [];
  const tab = await browser.workbench(FILES);
  expect(browser.read).toHaveLength(3);
  const kept = (await history(tab, JET)).map((text) => 19_999 - Number(text.split("# ")[1]));
  expect(kept.slice(0, 50)).toEqual(Array.from({ length: 50 }, (_, i) => i + 1));
  expect(kept.length).toBeLessThan(120);
  const gap = (age, i) => (age - (kept[i - 1] ?? 0)) / 24 <= (age < 29 * 24 ? 1 : 30);
  expect([kept.every(gap), kept.at(-1) > 19_000]).toEqual([true, true]);

  expect(newTo(await tab.store.everything(), forgotten)).toEqual([]);
  await restore(
    tab,
    new Blob([
      JSON.stringify({ format: "upriver-work", version: 1, entries: forgotten, records: null }),
    ]),
  );
  expect([tab.work.text(JET), tab.work.offers(JET)]).toEqual([`${SOURCE}\n# 19999`, []]);
});

test("a later day's typing thins the past, and spares what a Reset replaced", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: 1000 * DAY });
  const browser = new Browser();
  const old = await browser.workbench(FILES);
  await write(old, JET, "precious");
  await write(old, JET, SOURCE, "reset");
  for (let i = 0; i < 200; i++) await write(old, JET, `X = ${i}`);
  expect(stored(browser)).toHaveLength(202);
  vi.setSystemTime(1003 * DAY);
  await write(await browser.workbench(FILES), JET, "later");
  await settled();
  expect(stored(browser).length).toBeLessThan(60);
  expect(await history(await browser.workbench(FILES), JET)).toContain("precious");
});

test("two tabs' edits merge from where they parted, though that has gone to the past", async () => {
  const browser = new Browser();
  await write(await browser.workbench(FILES), JET, `${SOURCE}\n\nD = 4`);
  const [one, other] = [await browser.workbench(FILES), await browser.workbench(FILES)];
  await write(other, JET, `${SOURCE.replace("1", "7")}\n\nD = 4`);
  for (let i = 0; i < 9; i++) await write(one, JET, SOURCE.replace("2", `2${i}`));
  const { work } = await browser.workbench(FILES);
  expect([work.text(JET), work.offers(JET)]).toEqual(["A = 7\n\nB = 28\n\nC = 3", []]);
});

test("equal media are kept and saved once, and go with the last file that has them", async () => {
  const browser = new Browser();
  const store = await browser.store();
  const homes = Array.from({ length: 8 }, (_, i) => `program-${i}/`);
  for (const home of homes)
    await store.addIfRoom(new Media(store, home).notes([["a.png", PICTURE]]));
  const later = await browser.store();
  const file = await packed(later, null);
  expect(stored(browser).filter(isContents)).toHaveLength(1);
  expect(Math.max(file.size, sizeOf(await later.everything()))).toBeLessThan(1.1 * PICTURE.length);
  const elsewhere = await new Browser().workbench(FILES);
  await restore(elsewhere, file);
  expect(await pictures(elsewhere.store, homes[7])).toEqual({ "a.png": PICTURE });

  const kept = byHome(await later.everything());
  for (const home of homes.slice(1)) await later.erase(kept.get(home));
  expect(await pictures(await browser.store(), homes[0])).toEqual({ "a.png": PICTURE });
  await later.erase(kept.get(homes[0]));
  expect(stored(browser)).toEqual([]);
});

test("a picture that another tab adds is read when it is looked for", async () => {
  const browser = new Browser();
  const [one, other] = [await browser.store(), await browser.store()];
  await one.addIfRoom(new Media(one, "p/").notes([["a.png", PICTURE]]));
  browser.deliver();
  const [media, told] = [new Media(other, "p/"), vi.fn()];
  other.onChange(told, new AbortController().signal);
  expect(media.files.size).toBe(0);
  await settled();
  expect([told.mock.calls.length, media.files.get("a.png")]).toEqual([1, PICTURE]);
});

test("saving waits for the store to load, and holds what a full browser refused", async () => {
  const browser = new Browser();
  const tab = await browser.workbench(FILES);
  await write(tab, JET, "kept");
  const texts = async (store) =>
    (await unpacked(await packed(store, null))).entries.map((e) => e.text);
  expect(await texts(browser.opening())).toEqual(["kept"]);
  browser.full = true;
  await write(tab, MINE, "refused");
  expect(await texts(tab.store)).toEqual(["kept", "refused"]);
});

test("a saved file survives other line endings and layouts, and a faulty one is refused", async () => {
  const tab = await new Browser().workbench(FILES);
  await write(tab, JET, "très\u2028]}\n");
  await tab.store.add(new Media(tab.store, "p/").notes([["a.png", PICTURE]]));
  const text = await (await packed(tab.store, "{}")).text();
  const read = (changed) => unpacked(new Blob([changed]));
  const whole = await read(text);
  expect([whole.entries.length, whole.records]).toEqual([3, "{}"]);
  expect(await read(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(whole);
  expect(await read(JSON.stringify(JSON.parse(text), null, 2))).toEqual(whole);
  for (const [faulty, words] of [
    ["", "not a file from"],
    [text.slice(0, -9), "cut off"],
    [text.slice(0, -3), "cut off"],
    [text.replace('"base"', '"bass"'), "damaged"],
    [text.replace("QUJD", "QUJE"), "damaged"],
    [text.replace(/\n.*/, ""), "damaged"],
    [text.replace('"version":2', '"version":3'), "newer Upriver"],
  ]) {
    await expect(read(faulty)).rejects.toThrow(words);
  }
});

async function twoPeople() {
  const [me, them] = [await new Browser().workbench(FILES), await new Browser().workbench(FILES)];
  await write(me, MINE, "import pygame\nmine = 1");
  await write(me, JET, SOURCE.replace("1", "5"));
  await write(them, MINE, "import pygame\ntheirs = 2");
  await me.store.add(new Media(me.store, HOME).notes([["a.png", "bWluZQ=="]]));
  await them.store.add(new Media(them.store, HOME).notes([["a.png", PICTURE]]));
  await me.store.add([
    me.store.newNote("program-a", {}),
    ...new Media(me.store, "program-a/").notes([["b.png", "Yg=="]]),
  ]);
  return { me, them, file: await packed(them.store, null) };
}

test("Keep both leaves the reader's text in force, and offers another person's whole", async () => {
  const { me, file } = await twoPeople();
  expect(await restore(me, file, "keep both")).toBe(true);
  expect(me.work.changes()).toEqual({
    [MINE]: "import pygame\nmine = 1",
    [JET]: SOURCE.replace("1", "5"),
  });
  expect(me.work.offers(MINE).map(({ text }) => text)).toEqual(["import pygame\ntheirs = 2"]);
  expect(await pictures(me.store, HOME)).toEqual({ "a.png": "bWluZQ==", "a (2).png": PICTURE });
  expect(newTo(await me.store.everything(), (await unpacked(file)).entries)).toEqual([]);
});

test("to keep both of a restored text repeats only the lines that clash", async () => {
  const source = { [JET]: "A = 1\nB = 2\ncount += 1" };
  const [me, them] = [await new Browser().workbench(source), await new Browser().workbench(source)];
  await write(me, JET, "A = 5\nB = 2\ncount += 1");
  await write(them, JET, "A = 7\nB = 3\ncount += 1  # once");
  await restore(me, await packed(them.store, null), "keep both");
  await me.work.answer(JET, me.work.offers(JET)[0], "both", DONE);
  expect(me.work.text(JET)).toBe("A = 5\nA = 7\nB = 3\ncount += 1  # once");
});

test("Replace gives each editor the file's text, and loses nothing of the reader's", async () => {
  const { me, them, file } = await twoPeople();
  await restore(me, file, "replace");
  expect([me.work.changes(), me.work.offers(MINE)]).toEqual([them.work.changes(), []]);
  expect(await history(me, MINE)).toEqual(["import pygame\nmine = 1"]);
  expect(await pictures(me.store, HOME)).toEqual({ "a.png": PICTURE });
  expect(new Media(me.store, HOME).deleted).toEqual(new Map([["a (2).png", "bWluZQ=="]]));
  expect(await pictures(me.store, "program-a/")).toEqual({ "b.png": "Yg==" });
});

test("one's own later work restores unasked, and work since they parted is offered", async () => {
  const [here, there] = [
    await new Browser().workbench(FILES),
    await new Browser().workbench(FILES),
  ];
  for (const number of ["5", "6"]) {
    await write(there, JET, SOURCE.replace("1", number));
    expect(await restore(here, await packed(there.store, null))).toBe(false);
    expect(here.work.changes()).toEqual(there.work.changes());
  }
  await write(there, JET, SOURCE);
  await write(here, JET, "A = 6\n\nB = 2\n\nC = 9");
  await restore(here, await packed(there.store, null), "keep both");
  expect(here.work.text(JET)).toBe("A = 6\n\nB = 2\n\nC = 9");
  expect(here.work.offers(JET).map(({ text }) => text)).toEqual(["A = 1\n\nB = 2\n\nC = 9"]);
});

test("deleting needs no room, reaches each tab, and lets through what had been refused", async () => {
  const browser = new Browser();
  const [one, other] = [await browser.workbench(FILES), await browser.workbench(FILES)];
  await write(one, MINE, "big");
  browser.full = true;
  expect(await write(one, JET, "waiting")).toBe(false);
  browser.deliver();
  const doomed = (await other.store.everything()).filter(({ reference }) => reference === MINE);
  expect(await other.store.erase(doomed)).toBe(true);
  browser.full = false;
  browser.deliver();
  await settled();
  for (const tab of [one, other, await browser.workbench(FILES)]) {
    expect([tab.edits.texts, tab.store.refused]).toEqual([{ [JET]: "waiting\n" }, false]);
  }
});

test("a picture whose name another takes is kept, whether or not it had been deleted", async () => {
  const { store } = await new Browser().workbench(FILES);
  const media = new Media(store, HOME);
  const write = (files) => store.add(media.notes(Object.entries(files)));
  await write({ "ship.png": "MQ==", "star.png": "Mg==" });
  media.delete("ship.png");
  await write({ "star.png": null, "ship.png": "Mg==" });
  await write({ "ship.png": "Mw==" });
  expect([...media.files]).toEqual([["ship.png", "Mw=="]]);
  expect(Object.fromEntries(media.deleted)).toEqual({
    "ship (2).png": "MQ==",
    "ship (3).png": "Mg==",
  });
});

/** A tab that has a picture open. Its contents are any text, in place of Base64. */
async function drawingIn(browser, path = "a.png") {
  const store = await browser.store();
  const media = new Media(store, HOME);
  await media.read();
  const past = new MediaPast(store, { home: HOME, media }, path);
  const earlier = async () => {
    await past.recall();
    return past.earlier(media.keyOf(path)).map(({ text }) => past.contentsOf(text));
  };
  return { store, media, past, earlier };
}

test("two days of strokes leave a short history, which keeps how the picture began", async () => {
  vi.useFakeTimers();
  const browser = new Browser();
  const { store, media, past } = await drawingIn(browser);
  await store.add(media.notes([["a.png", "first"]]));
  for (let stroke = 0; stroke < 400; stroke++) {
    past.write(`stroke ${stroke}`);
    await vi.advanceTimersByTimeAsync(stroke === 299 ? 2 * DAY : 9000); // seven to a version
  }
  const later = await drawingIn(browser);
  const earlier = await later.earlier();
  expect([[...later.media.files], later.media.deleted.size]).toEqual([
    [["a.png", "stroke 399"]],
    0,
  ]);
  expect([earlier[0], earlier.at(-1)]).toEqual(["stroke 397", "first"]);
  expect(earlier.length).toBeLessThan(23);
  expect(stored(browser).filter(isContents)).toHaveLength(earlier.length + 1);
});

test("Your work tells a picture's earlier versions from it, and deletes only those", async () => {
  const browser = new Browser();
  const { store, media, past } = await drawingIn(browser);
  const start = (reference, reason) =>
    new WorkDocument(store, { page: HOME, reference }, null).set("A = 1", reason);
  await store.add([...start("a.py", "started"), ...start("b.py", "imported")]);
  await store.add([...start("c.py", "typed"), ...media.notes([["a.png", "blank"]])]);
  past.write("drawn");
  const words = async () => described(await store.everything());
  expect(await words()).toBe("1 edited file, 2 unedited files, 1 media file and 1 earlier version");
  await store.erase(leftovers(await store.everything()));
  expect(await words()).toBe("1 edited file, 2 unedited files and 1 media file");
  expect(await pictures(await browser.store(), HOME)).toEqual({ "a.png": "drawn" });
  expect(NAMING.pattern.test(`program/a.png:${Date.now()}`)).toBe(false);
});

test("two tabs' strokes are both kept, through a rename and in a file of saved work", async () => {
  const [browser, elsewhere] = [new Browser(), new Browser()];
  const { store, media, past } = await drawingIn(browser);
  await store.add(media.notes([["a.png", "blank"]]));
  const other = await drawingIn(browser);
  vi.useFakeTimers();
  for (const [tab, contents] of [
    [past, "mine"],
    [other.past, "theirs"],
  ]) {
    await vi.advanceTimersByTimeAsync(100);
    tab.write(contents);
  }
  browser.deliver();
  const moved = media.notes(Object.entries({ "a.png": null, "b.png": "theirs" }));
  await store.add([...moved, ...past.movedTo("b.png")]);
  vi.useRealTimers();
  await restore(await drawingIn(elsewhere), await packed(store, null));
  expect(await (await drawingIn(elsewhere, "b.png")).earlier()).toContain("mine");
  expect(await (await drawingIn(elsewhere, "b.png")).earlier()).toContain("blank");
  expect(await (await drawingIn(elsewhere)).earlier()).toEqual([]);
});

test("without its leftovers, the work is the same and has no history", async () => {
  const browser = new Browser();
  const tab = await browser.workbench(FILES);
  for (let i = 0; i < 9; i++) for (const path of [JET, MINE]) await write(tab, path, `X = ${i}`);
  await write(tab, MINE, null);
  const media = new Media(tab.store, HOME);
  await tab.store.add(media.notes([["a.png", PICTURE]]));
  media.delete("a.png");
  await tab.store.erase(leftovers(await tab.store.everything()));
  expect(stored(browser).map(({ text }) => text)).toEqual(["X = 8"]);
  expect([tab.work.changes(), await history(tab, JET)]).toEqual([{ [JET]: "X = 8" }, []]);
});

test("in any order of typing and clearing, tabs agree, and only what was cleared goes", {
  timeout: 60_000,
}, () => {
  const actions = fc.constantFrom("type", "type", "paste", "deliver", "reopen", "clear", "trim");
  const steps = fc.array(fc.tuple(actions, fc.nat(1)), { maxLength: 25, size: "max" });
  const property = fc.asyncProperty(steps, async (all) => {
    const browser = new Browser();
    const tabs = [await browser.workbench(FILES), await browser.workbench(FILES)];
    let typed = [];
    for (const [i, [action, which]] of all.entries()) {
      const [{ work, store }, word] = [tabs[which], `word_${i}_`];
      const line = `${work.text(JET)}\n${word} = 0`;
      if (action === "type") await work.type(JET, line, DONE);
      if (action === "paste") await write(tabs[which], JET, line);
      if (action === "type" || action === "paste") typed.push(word);
      if (action === "deliver") browser.deliver();
      if (action === "reopen") tabs[which] = await browser.workbench(FILES);
      if (action === "trim") await store.erase(leftovers(await store.everything()));
      if (action === "clear") await store.erase(await store.everything());
      if (action === "clear") typed = [];
      await settled();
    }
    browser.deliver();
    await settled();
    const { work } = await browser.workbench(FILES);
    const shown = [work.text(JET), ...work.offers(JET).map(({ text }) => text)].join("\n");
    for (const word of typed) expect(shown).toContain(word);
    for (const tab of tabs) expect(tab.work.text(JET)).toBe(work.text(JET));
  });
  return fc.assert(property, { seed: 22, numRuns: 300 });
});

test("a database of 0.4.1 is rewritten whole, or with no room opens as it is", async () => {
  const sample = new URL("../stored/24e1294/browser.json", import.meta.url);
  const old = JSON.parse(readFileSync(sample, "utf8")).databases[0].stores.work.map(
    (row) => row.value,
  );
  for (const full of [true, false]) {
    const browser = Object.assign(new Browser(), {
      full,
      disk: new Map(old.map((e) => [e.id, e])),
    });
    await browser.store();
    const store = await browser.store();
    expect(new Set(stored(browser).map(({ version }) => version))).toEqual(new Set([full ? 2 : 3]));
    const now = new Map((await store.everything()).map((entry) => [entry.id, entry]));
    for (const { version, ...entry } of old) {
      const [, home, path] = /^file:(.*?):(.*)/.exec(entry.id) ?? [];
      if (!home) expect(now.get(entry.id)).toMatchObject(entry);
      else
        expect(
          (await pictures(store, home))[path] ?? new Media(store, home).deleted.get(path) ?? null,
        ).toBe(entry.value?.deleted ?? entry.value);
    }
  }
});

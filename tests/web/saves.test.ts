/** A game's saves: where they are kept, who can reach them, and how they are saved and restored. */

import assert from "node:assert/strict";
import { test } from "vitest";
import { byHome, described } from "../../snippets/features/backup/inventory";
import { needsChoice, restored } from "../../snippets/features/backup/restoring";
import { packed, unpacked } from "../../snippets/features/backup/saved-work";
import { homeOf, keepHighScore } from "../../snippets/features/share/player/saves";
import { Saves, withChanges } from "../../snippets/page/work/saves";
import { Browser } from "./browser";

const HOME = "program-1/";
const file = (text: string) => ({ content: btoa(text), over: "" });

async function opened(browser: Browser, home = HOME) {
  const store = await browser.store();
  const saves = new Saves(store, home);
  await saves.read();
  return Object.assign(saves, { kept: store });
}

async function holding(text: string) {
  const browser = new Browser();
  const saves = await opened(browser);
  saves.change({ best: file(text) });
  await saves.write();
  return { browser, saves, store: saves.kept };
}

test("saves are read by their own game alone, and the last is stored as the tab closes", async () => {
  const { browser, saves } = await holding("1");
  for (const text of "23") saves.change({ best: file(text), other: file(text) });
  saves.change({ other: null });
  await saves.write();
  assert.deepEqual((await opened(browser, "program-2/")).files, {});
  assert.deepEqual(browser.read, []);
  assert.deepEqual((await opened(browser)).files, { best: file("3") });
  await saves.clear();
  assert.equal(browser.disk.size, 0);
});

test("with no room they last for the visit, and hold up none of the reader's work", async () => {
  const browser = Object.assign(new Browser(), { full: true });
  const saves = await opened(browser);
  saves.change({ best: file("1") });
  await new Promise(setImmediate);
  assert.deepEqual([saves.files, saves.refused], [{ best: file("1") }, true]);
  assert.ok(saves.kept.allSaved);
});

test("what comes out of the sandbox is held to the shape and the size of saves", () => {
  const files = { best: file("1") };
  assert.deepEqual(withChanges(files, { a: 5, b: { content: {}, over: "" } }), files);
  assert.deepEqual(withChanges(files, { a: file("x".repeat(3e6)) }), files);
  for (const content of ["not Base64!!", "abcde", "a===", "ab=c"]) {
    assert.deepEqual(withChanges(files, { a: { content, over: "" } }), files);
  }
});

test("they are listed with their program, and a restore asks before it replaces them", async () => {
  const { entries } = await unpacked(await packed((await holding("500")).store, null));
  assert.equal(described(byHome(entries).get(HOME)), "1 saved file");
  for (const [choice, best] of Object.entries({ "keep both": "0", replace: "500" })) {
    const { browser, store } = await holding("0");
    const mine = await store.everything();
    assert.ok(needsChoice(mine, entries));
    await store.add(restored(store, mine, entries, choice));
    assert.deepEqual((await opened(browser)).files, { best: file(best) });
  }
});

test("a sent game is known by all of its code and media, and by nothing that it can claim", () => {
  const game = { name: "program", title: "A", files: { a: "1", b: "2" } };
  const others = [
    { game, media: {} },
    { game, media: { c: "3" } },
    { game: { ...game, files: { a: "1" } }, media: { b: "2" } },
    { game: { ...game, files: { a: '1""b""2' } }, media: {} },
    { game: { ...game, name: "yours" }, media: {} },
  ];
  assert.equal(new Set(others.map(homeOf)).size, others.length);
  const merged = {
    game: { ...game, files: { a: "later" } },
    media: {},
    asSent: { b: "2", a: "1" },
  };
  assert.equal(homeOf(merged), homeOf(others[0]));
});

test("a cabinet's best score is kept", async () => {
  const saves = await opened(new Browser());
  const said = [0, 1900, 20, undefined].map((score) => keepHighScore(saves, score));
  assert.deepEqual(said, ["", "High score: 1,900.", "High score: 1,900.", ""]);
});

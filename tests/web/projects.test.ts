/** What is taken from a pygame project, and which of its files is run. */

import { expect, test } from "vitest";
import { checkRoom } from "../../snippets/kinds/program/limits";
import { mainsOf } from "../../snippets/kinds/program/main-file";
import { read, remarksOn } from "../../snippets/kinds/program/reading";
import { filesIn, zipOf } from "../../snippets/page/files/intake";

const LOOP = "import pygame\npygame.display.set_mode((9, 9))\nwhile True:\n    pass\n";

const zipped = async (files: Parameters<typeof zipOf>[0]) =>
  new File([await zipOf(files)], "a.zip");

/** A zip in which one file says that it is this large. */
async function withHuge(path: string, code: string) {
  const zip = await zipped({ "main.py": code, "a.png": "", [path]: "" });
  Object.assign((await filesIn(zip)).get(path), { size: 150_000_000 });
  return zip;
}

test("a file is a text only if its editor would give the program the same to read", async () => {
  const { texts, media } = await read([
    await zipped({
      "main.py": "open('.best')",
      "windows.csv": "\ufeff1,2\r\n",
      "old.txt": Uint8Array.of(0xe9),
      "wide.txt": Uint8Array.of(0xff, 0xfe, 65, 0),
      "scores.dat": "\r\u0001",
      "level.json": "0".repeat(250_000),
      ".best": "1",
      ".env": "SECRET=1",
      ".git/HEAD": "",
    }),
  ]);
  expect(texts).toEqual({ "main.py": "open('.best')", "windows.csv": "1,2\n" });
  const kept =
    ".as-brought/main.py .as-brought/windows.csv .best level.json old.txt scores.dat wide.txt";
  expect(Object.keys(media).sort()).toEqual(kept.split(" "));
});

test("a file over the limit refuses its zip only if the code names it", async () => {
  const brought = await read([await withHuge("music/old.wav", "load('music/new.wav')")]);
  expect(remarksOn(brought)).toMatch(/Left out.*100 MB: `music\/old.wav`/);
  const used = read([await withHuge("music/new.wav", "load('music/new.wav')")]);
  await expect(used).rejects.toThrow(/100 MB, and this would have 151 MB.*`music\/new.wav`\.$/);
});

test("a module with an odd name refuses its zip only if there is no other", async () => {
  const brought = await read([await zipped({ "main.py": LOOP, "a: b.py": "" })]);
  expect(brought.passedOver).toEqual(["a: b.py"]);
  await expect(read([await zipped({ "a: b.py": LOOP })])).rejects.toThrow("named a: b.py");
});

test("too many files are refused by the name of their folder", () => {
  const sizes = new Map(Array.from({ length: 2000 }, (_, n) => [`frames/${n}.png`, 50_000]));
  checkRoom(sizes);
  expect(() => checkRoom(sizes.set("main.py", 0))).toThrow(/2,001 files.*`frames\/`\.$/);
});

test.each([
  [{ "tut2.py": LOOP, "tut13.py": LOOP, "button.py": "import pygame" }, "tut13.py tut2.py"],
  [{ "level_editor.py": LOOP, "part9/game9.py": LOOP }, "part9/game9.py level_editor.py"],
  [{ "run.py": "from src.jet import Jet\nJet().run()", "src/jet.py": LOOP }, "run.py"],
  [{ "game.py": LOOP, "setup.py": LOOP, "resize.py": "import os\nresize()" }, "game.py"],
  [{ "notes.py": "" }, "notes.py"],
])("the files that could start a game are given, with the likeliest first", (texts, mains) => {
  expect(mainsOf(texts).join(" ")).toBe(mains);
});

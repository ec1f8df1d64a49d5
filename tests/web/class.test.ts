/** Check a class: who handed in what, and the spreadsheet. */

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { csvOf } from "../../snippets/kinds/program/class/csv";
import { handInsIn, linksIn } from "../../snippets/kinds/program/class/hand-ins";
import { zipOf } from "../../snippets/page/files/intake";

vi.hoisted(() => {
  vi.stubGlobal("matchMedia", () => ({}));
  vi.stubGlobal("addEventListener", () => {});
});

const GAME = "import pygame\nwhile True:\n    print('é')\n";
const zipped = async (name, files) => new File([await zipOf(files)], name);
const stored = (name) => new File([readFileSync(`tests/stored/24e1294/${name}`)], name);

test("links are found among the words of chat and mail, and get no neighbour's name", () => {
  const link = (data) => `https://school.example/up/play/#play=3.My+game.${data}`;
  const text = `Ada: ${link("aaa")}, thanks\r\n${link("bbb")}\n> b2bb\n${link("ccc")}

    Cy, 10:32\n<${link("ddd").replace("#play=", "%23play%3D")}> ${link("eee")} - Eve`;
  const found = linksIn(text, 3);
  expect(found.map(({ name, source }) => [name, source])).toEqual([
    ["Ada", "Link 3, beside “Ada”"],
    ["Link 4", "Link 4"],
    ["Link 5", "Link 5"],
    ["Link 6", "Link 6, under “Cy, 10:32”"],
    ["Eve", "Link 7, beside “Eve”"],
  ]);
  expect(found[1].work).toMatch(/^play=3.My\+game.bbb\n> b2bb/);
  expect(linksIn("Sorry, the dog ate it. #play")).toEqual([]);
});

test("a file is read under any name, and in any usual encoding", async () => {
  const windows = GAME.replaceAll("\n", "\r\n");
  for (const bytes of [
    `\ufeff${GAME}`,
    Buffer.from(`\ufeff${windows}`, "utf16le"),
    Buffer.from(windows, "latin1"),
  ]) {
    const [{ work }] = await handInsIn(new File([bytes], "homework.txt"));
    expect(work.edits).toEqual({ "program/river.py": GAME });
  }
});

test("a pupil's folder is one hand-in, and a class's zip is one for each game", async () => {
  const folder = {
    "Ada/river.py": `import art\n${GAME}`,
    "Ada/art.py": "RED = 1\n",
    "Ada/jet.png": "\0",
  };
  const [own, another] = await handInsIn(await zipped("Archive.zip", folder));
  expect([own.name, Object.keys(own.work.media), another]).toEqual([
    "Archive.zip",
    ["jet.png"],
    undefined,
  ]);
  expect(own.source).toMatch(/^Ada\/river.py/);
  const inner = new Uint8Array(await (await zipOf({ "main.py": GAME })).arrayBuffer());
  const others = { "Ben/river.py": "", "cy.py": Buffer.from(GAME, "latin1"), "Di.zip": inner };
  const all = await handInsIn(await zipped("9B.zip", { ...folder, ...others }));
  expect(all.map(({ name }) => name)).toEqual(["Ada/river.py", "Ben/river.py", "cy.py", "Di.zip"]);
});

test("in a class's zip, nobody goes missing", async () => {
  const names = async (files) =>
    (await handInsIn(await zipped("9B.zip", files))).map((h) => h.name);
  const photo = "\xff\xd8\0";
  const ada = { "9B/Ada/river.py": GAME, "9B/Ada/jet.png": photo };
  const all = await names({
    ...ada,
    "9B/Ben/screen.jpg": photo,
    "9B/cy.py": `import art\nload("pew.wav")\n${GAME}`,
    "9B/art.py": "RED = 1\n",
    "9B/pew.wav": photo,
    "9B/di.py": "",
    "9B/eve.txt": GAME,
    "9B/Flo/upriver-project.json": "{}",
    "9B/Flo/game/__main__.py": GAME,
  });
  expect(all).toEqual(["Ada/river.py", "cy.py", "Flo/", "Ben/screen.jpg", "di.py", "eve.txt"]);
  expect(await names({ ...ada, "9B/ben.jpg": photo })).toEqual(["Ada/river.py", "ben.jpg"]);
  expect(await names({ "src/main.py": GAME, "README.md": "" })).toEqual(["9B.zip"]);
});

test("a file that holds a link is read as that link", async () => {
  const [{ work }] = await handInsIn(new File(["https://school.example/#play=3.A.b"], "ada.txt"));
  expect(work).toBe("play=3.A.b\n");
});

test("saved work of an earlier release gives the course's file alone", async () => {
  const [{ work }] = await handInsIn(stored("saved-work.json"));
  expect(Object.keys(work.edits)).toEqual(["program/river.py"]);
  expect(work.edits["program/river.py"]).toContain("backlog");
});

test("what holds no game says so", async () => {
  const files = [
    new File(["\xff\xd8\0"], "me.jpg"),
    new File(["PK"], "cut.zip"),
    await zipped("a.zip", { "a.txt": "" }),
  ];
  const found = await Promise.all(files.map((file) => handInsIn(file)));
  expect(found.map(([{ work }]) => work.message)).toEqual([
    "This is not a Python file, and holds none.",
    "This zip is damaged, or was cut off.",
    "This is not a Python file, and holds none.",
  ]);
});

test("no cell is a formula, whichever separator the spreadsheet expects", () => {
  const row = ["=1+1", " +1", "-2", "@A1", 'Zoë "Z"', "a;=b", "x, -1", "12"];
  expect(csvOf([row], "en")).toBe(
    `\ufeff"'=1+1","' +1","'-2","'@A1","Zoë ""Z""","a;'=b","x, -1","12"\r\n`,
  );
  expect(csvOf([["a", "b"]], "de")).toBe('\ufeff"a";"b"\r\n');
});

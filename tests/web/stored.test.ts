/** The pictures, sounds and notes that earlier releases stored. tests/stored/README.md has more. */

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { restored } from "../../snippets/features/backup/restoring";
import { unpacked } from "../../snippets/features/backup/saved-work";
import { settingsIn } from "../../snippets/kinds/program/makers/sound";
import { Media } from "../../snippets/page/work/media";
import { MediaPast } from "../../snippets/page/work/media-past";
import { Browser } from "./browser";

vi.mock("../../snippets/page/preferences", () => ({})); // which listens to the window

function fromTheDatabase(commit: string) {
  const { databases } = JSON.parse(readFileSync(`tests/stored/${commit}/browser.json`, "utf8"));
  const disk = new Map(databases[0].stores.work.map(({ value }) => [value.id, value]));
  return Object.assign(new Browser(), { disk }).store();
}

async function fromTheFile(commit: string) {
  const file = new File([readFileSync(`tests/stored/${commit}/saved-work.json`)], "work.json");
  const store = await new Browser().store();
  await store.addIfRoom(restored(store, [], (await unpacked(file)).entries));
  return store;
}

async function program(store, name: string) {
  const run = store.all().find(({ value }) => value?.name === name).id;
  const folder = { home: `${run}/`, media: new Media(store, `${run}/`) };
  await folder.media.read();
  return { run, ...folder };
}

test.each([fromTheDatabase, fromTheFile])(
  "0.6.0's made media open with their past",
  async (open) => {
    const store = await open("2400201");
    const folder = await program(store, "pond");
    const versionsOf = async (path: string) => {
      const past = new MediaPast(store, folder, path);
      await past.recall();
      const earlier = past
        .earlier(folder.media.keyOf(path))
        .map(({ text }) => past.contentsOf(text));
      return [folder.media.files.get(path), ...earlier];
    };
    expect([...folder.media.files.keys()]).toEqual(["coin.wav", "frog.png"]);
    expect([...folder.media.deleted.keys()]).toEqual([]);
    expect((await versionsOf("frog.png")).map((png) => atob(png).length)).toEqual([87, 82, 74]);
    expect((await versionsOf("coin.wav")).map(settingsIn)).toMatchObject([
      { wave: "square", hz: 1050, seconds: 0.1 },
      { wave: "square", hz: 1050, seconds: 0.3 },
    ]);
    expect([...folder.media.changed]).toEqual(["coin.wav", "frog.png"]);
    expect(store.note("read:chapters/handling/")).toBe(true);
  },
);

test("a picture that 0.5.0 imported with its program is no change, until it is replaced", async () => {
  const store = await fromTheDatabase("95d0164");
  const { run, media } = await program(store, "Counter");
  expect([...media.changed]).toEqual([]);
  await store.add([store.newNote(run, { name: "Renamed", deleted: false })]);
  expect([...media.changed]).toEqual([]);
  await store.add(media.notes([["dot.png", "QUJD"]]));
  expect(media.changed).toContain("dot.png");
});

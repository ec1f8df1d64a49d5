/** The pixel editor's tools, and the lines that use a file. */

import { expect, test } from "vitest";
import { fill, line, resized } from "../../snippets/kinds/program/makers/drawing";
import { linesFor } from "../../snippets/kinds/program/makers/preview";

/** A dot is clear, and so is a comma, which has a colour under it. */
const PIXELS = { ".": 0, ",": 0x00ffffff, "#": 0xff000000, o: 0xff0000ff };
const drawingOf = (...rows: string[]) => ({
  ...{ width: rows[0].length, height: rows.length, key: -1 },
  data: Uint32Array.from(rows.join(""), (letter) => PIXELS[letter]),
});

test("a stroke has no gaps, and does not come round the edge", () => {
  const drawing = drawingOf("....", "....", "....");
  line(drawing, [-2, -2], [2, 2], PIXELS.o);
  line(drawing, [3, 0], [9, 0], PIXELS.o);
  expect(drawing).toEqual(drawingOf("o..o", ".o..", "..o."));
});

test("the eraser leaves the colour under a pixel that is clear already", () => {
  const drawing = drawingOf("#,#");
  line(drawing, [0, 0], [2, 0], 0);
  expect(drawing).toEqual(drawingOf(".,."));
});

test("a fill takes all that looks clear, and stops at a diagonal and at the edge", () => {
  const drawing = drawingOf(".#..", "#.,.", ".#..");
  for (const _ of "twice") fill(drawing, [3, 0], PIXELS.o);
  expect(drawing).toEqual(drawingOf(".#oo", "#ooo", ".#oo"));
});

test("resizing keeps the top left corner", () => {
  expect(resized(drawingOf("#,o", "o##"), 2, 3)).toEqual(drawingOf("#,", "o#", ".."));
});

test("the lines have a name that Python takes, and the program's own for its window", () => {
  const { load, draw } = linesFor("../art/2 Frogs.png", "win = pygame.display.set_mode(SIZE)");
  expect(load).toBe('_2_frogs_image = pygame.image.load("../art/2 Frogs.png")');
  expect(draw).toBe("win.blit(_2_frogs_image, (100, 100))");
});

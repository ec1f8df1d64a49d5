import fc from "fast-check";
import { expect, test } from "vitest";
import { suggestedChange } from "../../snippets/page/prose/suggestion";
import { diffLines, visible } from "../../snippets/page/work/diff";
import { merge } from "../../snippets/page/work/merge";
import { keepBoth } from "../../snippets/page/work/merging/keep-both";

const def = (...lines) => ["def f():", ...lines].join("\n  ");

test.each([
  ["neighbouring lines", "a = 1\nb = 2", "a = 9\nb = 2", "a = 1\nb = 8", "a = 9\nb = 8"],
  ["a number and its comment", "a = 1  # x", "a = 0.5  # x", "a = 1  # y z", "a = 0.5  # y z"],
  ["two new lines", "{\n}", '{\n "b": f,\n}', '{\n "a": f,\n}', '{\n "a": f,\n "b": f,\n}'],
  ["two new items", '{"l": 2}', '{"l": 2, "b": 1}', '{"l": 2, "a": 3}', '{"l": 2, "a": 3, "b": 1}'],
  ["a line beside a changed one", "a\nz", "a\nb\nz", "c\nz", "c\nb\nz"],
  ["one addition that holds the other", "a", "a\nb\nc", "a\nb", "a\nb\nc"],
  [
    "two keys",
    def("return s"),
    def('s["a"] = 1', "return s"),
    def('s["b"] = 1', "return s"),
    def('s["b"] = 1', 's["a"] = 1', "return s"),
  ],
  [
    "rows with no comma",
    "{\n 1: 1,\n}",
    "{\n 1: 1,\n 2: 2\n}",
    "{\n 1: 1,\n 3: 3  # c\n}",
    "{\n 1: 1,\n 3: 3,  # c\n 2: 2\n}",
  ],
  [
    "two rows of a table",
    "{\n 1: 1,\n 2: 2}",
    "{\n 1: 5,\n 2: 2}",
    "{\n 1: 1,\n 2: 6}",
    "{\n 1: 5,\n 2: 6}",
  ],
  [
    "two new tables",
    "return s",
    "return {**s, 1: 1}",
    "return {**s, 2: 2}",
    "return {**s, 2: 2, 1: 1}",
  ],
  ["two spellings", "x = s", "x = {**s, 1: 1}", "x = s | {2: 2}", "x = {**s, 2: 2, 1: 1}"],
  ["the same, swapped", "x = s", "x = s | {2: 2}", "x = {**s, 1: 1}", "x = s | {1: 1, 2: 2}"],
  ["two named arguments", "f(x)", "f(x, a=1)", "f(x, b=2)", "f(x, b=2, a=1)"],
  [
    "two imports",
    "from m import a",
    "from m import a, b",
    "from m import a, c",
    "from m import a, c\nfrom m import a, b",
  ],
  ["a return and a line", def("a"), def("a", "b"), def("a", "return"), def("a", "b", "return")],
  [
    "two clauses",
    "if a:\n b",
    "if a:\n b\nelif c:\n d",
    "if a:\n b\nelse:\n e",
    "if a:\n b\nelif c:\n d\nelse:\n e",
  ],
  [
    "a move and a change",
    "a = 1\nb = 2\nc",
    "a = 5\nb = 2\nc",
    "b = 2\nc\na = 1",
    "b = 2\nc\na = 5",
  ],
  ["a dropped name and a new use", "A = 1\nb", "A = 1\nb\nf(A)", "b\nc", "A = 1\nb\nc\nf(A)"],
  ["rows of a map", "#..\n#..\n#..", "#x.\n#..\n#..", "#..\n#..\n#.y", "#x.\n#..\n#.y"],
  [
    "lines of a style",
    "a {\n b: 1;\n c: 2;\n}",
    "a {\n b: 5;\n c: 2;\n}",
    "a {\n b: 1;\n c: 6;\n}",
    "a {\n b: 5;\n c: 6;\n}",
  ],
  ["two new styles", "", "a {\n b: 1;\n}", "c {\n b: 2;\n}", "c {\n b: 2;\n}\na {\n b: 1;\n}"],
  ["half-typed code", "a = 1\nb = 2", "a = f(\nb = 2", "a = 1\nb = 8", "a = f(\nb = 8"],
])("%s merge with no clash", (_, base, ours, theirs, text) => {
  expect(merge(ours, base, theirs)).toEqual({ text, alternatives: [] });
});

test.each([
  ["one number", "a = 0.84", "a = 0.92", "a = 0.5"],
  ["one new name", "x", "x\na = 1", "x\na = 2"],
  ["one new key", '{"l": 2}', '{"l": 2, "a": 1}', '{"l": 2, "a": 3}'],
  ["one sum", "a = b", "a = b + 1", "a = b * 2"],
  ["a line that one side has deleted", "a\nb = 1\nc", "a\nb = 2\nc", "a\nc"],
  [
    "one formula",
    def("return 120 + 120 * roll - 10 * level"),
    def("return max(120 + 120 * roll - 10 * level, 64)"),
    def("return 120 + 120 * roll - min(10 * level, 56)"),
  ],
  ["one call's arguments", "f(\n 1,\n 2,\n)", "f(\n 5,\n 2,\n)", "f(\n 1,\n 6,\n)"],
  ["a table that one has replaced", "x = s", "x = s | {1: 1}", "x = {2: 2}"],
  ["a name that one has dropped", def("x = 1", "g(x)"), def("x = 1", "x = 2", "g(x)"), def("g(1)")],
  ["the next argument", "f(a)", "f(a, b)", "f(a, c)"],
  ["one new function", "a", `${def("b")}\na`, `${def("c")}\na`],
  ["a block that would be left empty", def("a", "b"), def("a"), def("b")],
  ["a block that one has indented", def("a"), def("a", "b"), def("  a", "  c")],
  [
    "a function, with a line that only one needs",
    def("return x"),
    def("return 1"),
    def("x = 5", "return x + 2"),
  ],
  [
    "a function that one has taken a name from",
    def("x = 1", "b"),
    def("x = 1", "b", "c(x)"),
    def("b"),
  ],
  [
    "a signature and its caller",
    "def f(a):\n a\nf(1)",
    "def f(a):\n a + 1\nf(1)",
    "def f(a, b):\n a + b\nf(1, 2)",
  ],
  [
    "an empty file, as two programs",
    '"""Yours."""',
    '"""Yours."""\na = 1\nb = 1',
    '"""Yours."""\na = 2\nc = 1',
  ],
])(
  "two changes to %s clash: ours holds, and theirs is the alternative",
  (_, base, ours, theirs) => {
    expect(merge(ours, base, theirs)).toEqual({ text: ours, alternatives: [theirs] });
  },
);

test.each([
  ["a = 1\nz", "a = 2\nz", "a = 1\na = 2\nz"],
  [def("a(1)", "return"), def("a(2)", "b", "return"), def("a(1)", "a(2)", "b", "return")],
  ["K = {\n 1: 1,\n 2: 2\n}", "K = {\n 1: 1,\n 2: 3\n}", "K = {\n 1: 1,\n 2: 2,\n 2: 3,\n}"],
  ["f(\n 1,\n)", "f(\n 2,\n)", "f(\n 1,\n)\nf(\n 2,\n)"],
])("Keep both puts what is offered below %j", (held, offered, both) => {
  expect(keepBoth(held, offered)).toBe(both);
});

test("each clash can be decided apart from the others, and from what merged", () => {
  const [base, ours, theirs] = ["1\n-\n1\n1", "2\n-\n2\n1", "3\n-\n3\n3"];
  expect(merge(ours, base, theirs)).toEqual({
    text: "2\n-\n2\n3",
    alternatives: ["3\n-\n2\n3", "2\n-\n3\n3"],
  });
});

test("every word that either side has added is in the merge or in an alternative", () => {
  const base = ["a = 1", "b = f(a, 2)", "", "c = [3]", "", "d = 4"];
  const changes = fc.array(fc.tuple(fc.nat(5), fc.constantFrom("over", "after", "within")));
  const changed = (side, list) => {
    const lines = [...base];
    for (const [i, [at, how]] of list.entries()) {
      const word = `${side}${i}`;
      if (how === "after") lines.splice(at, 0, `${word} = 0`);
      else lines[at] = how === "over" ? word : `${lines[at]}, ${word}`;
    }
    return lines.join("\n");
  };
  const property = fc.property(changes, changes, (a, b) => {
    const [ours, theirs] = [changed("our", a), changed("their", b)];
    const { text, alternatives } = merge(ours, base.join("\n"), theirs);
    const words = (...texts) => texts.join(" ").match(/(our|their)\d+/g) ?? [];
    expect(words(text)).toEqual(expect.arrayContaining(words(ours)));
    expect(words(text, ...alternatives)).toEqual(expect.arrayContaining(words(theirs)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a suggestion that undoes another leaves the reader's own changes alone", () => {
  const [old, made] = [
    "def gap():\n    return 1 - min(x)\n",
    "def gap():\n    return max(1 - x)\n",
  ];
  const [make, undo] = [made, old].map((text) => ({ reference: "r", old, new: text }));
  const whole = (most, gap) => `MOST = ${most}\n\n${gap.trimEnd()}`;
  const press = (suggestion, held) => {
    const [after, before] = suggestedChange(suggestion, [make, undo], whole(40, old), held);
    return merge(after, before, held);
  };
  for (const held of [old, made]) {
    expect(press(make, whole(55, held))).toEqual({ text: whole(55, made), alternatives: [] });
    expect(press(undo, whole(55, held))).toEqual({ text: whole(55, old), alternatives: [] });
  }
});

test("a diff shows two lines round each change, and a gap between", () => {
  const [before, after] = ["a1234567b", "A1234567B"].map((text) => [..."...", ...text].join("\n"));
  expect(diffLines(before, after).join("|")).toBe(" .| .|-a|+A| 1| 2|⋯| 6| 7|-b|+B");
});

test("no character can hide in a diff, and a tab is only an indent", () => {
  expect(visible("\ta é\u202e\f\r\u00a0\u2028b")).toBe(
    "\ta é\\u{202e}\\u{c}\\u{d}\\u{a0}\\u{2028}b",
  );
});

// The edits that are proposed for a program. Whether one passes is for mending.test.mjs.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { PROBLEMS, programsOf } from "../../benches/mutants.mjs";
import { readCpp } from "../../www/runner/edits/cpp.ts";
import { propose } from "../../www/runner/edits/index.ts";
import { applied } from "../../www/runner/edits/proposal.ts";
import { readPython } from "../../www/runner/edits/python.ts";
import { atomsOf } from "../../www/runner/edits/tree.ts";
import { WIRTH } from "../puzzles.mjs";
import { SEEDED } from "./stores.mjs";

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const CLUES = { moves: STEPS, isOrdered: false, input: "2 2 1\nSD\nX.\n", expected: "YES\nNO\n" };
const MILD = { least: 0, most: 5 };

const read = (text, isPython) => (isPython ? readPython(text) : readCpp(text, false));
const editsOf = (text, isPython, clues = {}, band = MILD) =>
  propose(read(text, isPython), { ...CLUES, ...clues }, band).map(({ edit }) => edit);
const [C, PYTHON] = ["global-flag-on-entry.c", "nested-function.py"].map(
  (file) => programsOf("hdoj-1010", file)[0].source,
);

test("a condition is split as the compiler reads it", () => {
  const atoms = (text, isPython) =>
    atomsOf(read(text, isPython).nodes.find(({ isTest }) => isTest)).map(({ text }) => text);
  assert.deepEqual(atoms("void f() { if (x<1||y<1||x>n||y>m) g(); }"), [
    "x<1",
    "y<1",
    "x>n",
    "y>m",
  ]);
  assert.deepEqual(atoms("void f() { if (x>=0 and not v[x] or y) g(); }"), [
    "x>=0",
    "not v[x]",
    "y",
  ]);
  assert.deepEqual(atoms("if not a[x] and x < n or y not in s: pass\n", true), [
    "not a[x]",
    "x < n",
    "y not in s",
  ]);
});

test("each slip is undone by a mild edit, which names its kind, its variable and its line", () => {
  for (const [right, find, replace, kind, name, line] of [
    [C, "x >= n || y < 0 || y >= m", "x > n || y < 0 || y > m", "changed", undefined, 9],
    [C, "    maze[x][y] = '.';\n", "", "never-undone", "maze", 21],
    [C, "        found = 0;\n", "", "not-reset", "found", 48],
    [C, "        found = 0;", "        int found = 0;", "changed", undefined, 48],
    [C, '"YES"', '"Yes"', "changed", undefined, 50],
    [PYTHON, "    visited[sx][sy] = True\n", "", "start-unmarked", "visited", 31],
    [PYTHON, "return dfs(sx, sy, 0)", "dfs(sx, sy, 0)", "dropped-result", "dfs", 32],
    [
      PYTHON,
      "= False\n        return False",
      "= False\n            return False",
      "misplaced",
      undefined,
      29,
    ],
    [PYTHON, "[[False] * m for _ in range(n)]", "[[False] * m] * n", "changed", undefined, 14],
  ]) {
    const wrong = right.replace(find, replace);
    const edit = editsOf(wrong, right === PYTHON).find((one) => applied(wrong, one) === right);
    assert.deepEqual(
      [edit?.cause.kind, edit?.cause.name, edit?.cause.line],
      [kind, name, line],
      find,
    );
  }
});

test("a table of moves is held to the piece's, however it is written", () => {
  const repaired = (text, clues, isPython) =>
    editsOf(text, isPython, clues)
      .filter(({ cause }) => cause.kind === "moves")
      .map((edit) => applied(text, edit));
  for (const [wrong, right, isPython] of [
    [
      "int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, 1};",
      "int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};",
    ],
    ["int d[4][2] = {0,1, 0,-1, 1,0, 1,1};", "int d[4][2] = {0,1, 0,-1, 1,0, -1,0};"],
    [
      "int d[5][2] = {{0,0}, {0,1}, {0,1}, {1,0}, {-1,0}};",
      "int d[5][2] = {{0,0}, {0,1}, {0,-1}, {1,0}, {-1,0}};",
    ],
  ]) {
    assert.ok(repaired(wrong, {}, isPython).includes(right), wrong);
    assert.deepEqual(repaired(right, {}, isPython), []);
  }
  const table = (moves) => `M = [${moves.map((move) => `(${move.join(", ")})`).join(", ")}]\n`;
  assert.deepEqual(repaired(table(WIRTH.slice(0, 7)), { moves: WIRTH }, true), [table(WIRTH)]);
  const turned = table([...WIRTH.slice(1), WIRTH[0]]);
  assert.deepEqual(repaired(turned, { moves: WIRTH }, true), []);
  assert.ok(repaired(turned, { moves: WIRTH, isOrdered: true }, true).includes(table(WIRTH)));
});

test("no edit of any right program points to a bare brace or an empty line", () => {
  for (const { file, source } of PROBLEMS.flatMap((problem) => programsOf(problem)).filter(
    ({ mutation }) => !mutation,
  )) {
    const edits = editsOf(source, file.endsWith(".py"));
    assert.ok(edits.length > 50, file);
    for (const { cause } of edits)
      assert.match(source.split("\n")[cause.line - 1], /[^\s{}]/, `${file} ${cause.kind}`);
  }
});

test("a garbled source gets edits that lie inside it, or none", () => {
  const cuts = fc.array(
    fc.tuple(fc.nat(1200), fc.nat(30), fc.constantFrom("", "(", "}", "\n", "中", '"')),
    { maxLength: 4 },
  );
  const property = fc.property(fc.boolean(), cuts, (isPython, spoils) => {
    const text = spoils.reduce(
      (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length),
      isPython ? PYTHON : C,
    );
    for (const { changes } of editsOf(text, isPython, {}, { least: 0, most: 2.5 }))
      for (const { from, to } of changes) assert.ok(from >= 0 && from <= to && to <= text.length);
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});

// Reading an order of moves, from a program's text and from an attribute.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { MAX_PROGRAM_LENGTH, readArrays } from "../../www/state/direction-arrays.ts";
import { describeFaults } from "../../www/state/directions.ts";
import { offerMovesText, otherPuzzleIn, takeMovesText } from "../../www/state/moves-text.ts";
import { Store } from "../../www/state/store.ts";
import { WIRTH } from "../puzzles.mjs";
import { linked, opened, puzzleNamed, SAMPLE, SEEDED } from "./stores.mjs";

const MAZE = puzzleNamed("maze").moves;
const xs = (moves) => moves.map(([x]) => x);
const ys = (moves) => moves.map(([, y]) => y);
const each = (moves, spell) => moves.map(spell).join(", ");
const lines = (moves, spell) => moves.map(spell).join("\n");
const plus = (name, by) => (by === 0 ? name : `${name} ${by < 0 ? "-" : "+"} ${Math.abs(by)}`);
const wrapped = (numbers) =>
  `${numbers.slice(0, 3)},\n    ${numbers.slice(3, 6)},\n    ${numbers.slice(6)}`;
const eightIfs = (moves) =>
  lines(
    moves,
    ([x, y]) =>
      `if ((to.x = ${plus("at.x", x)}) >= 0 && (to.y = ${plus("at.y", y)}) < H) {\n  list.add(new Point(to));\n}`,
  );

/** The ways in which programs write their moves. */
const STYLES = {
  "C, two arrays": (m) => `int dx[8] = {${xs(m)}};\nint dy[8] = {${ys(m)}};`,
  "C, one declaration": (m) => `const int dx[]={${xs(m)}},dy[]={${ys(m)}};`,
  "dy first": (m) => `int dy[] = {${ys(m)}};\nint dx[] = {${xs(m)}};`,
  "columns first": (m) => `int dc[] = {${ys(m)}};\nint dr[] = {${xs(m)}};`,
  "C, a table": (m) => `int dir[8][2] = {${each(m, (move) => `{${move}}`)}};`,
  "C, a flat table": (m) => `int dir[8][2] = {${m}};`,
  "C, a table of two rows": (m) => `int dir[2][8] = {{${xs(m)}},\n {${ys(m)}}};`,
  "C, counting from 1": (m) => `int dx[9] = {0,${xs(m)}}, dy[9] = {0,${ys(m)}};`,
  "C++, pairs": (m) => `vector<pair<int,int>> d{${each(m, (move) => `make_pair(${move})`)}};`,
  "a comment on each move": (m) =>
    `int d[][2] = {\n${m.map((move, index) => `  {${move}}, // ${index}: (9, 9)\n`).join("")}};`,
  "plus signs and spaces": (m) =>
    `{${each(xs(m), (x) => (x > 0 ? ` +${x}` : `- ${-x}`))}} {${ys(m)}}`,
  Java: (m) =>
    `static int[] xMove = new int[] { ${xs(m)} };\nstatic int[] yMove = new int[] { ${ys(m)} };`,
  "Java, points": (m) => `Point[] moves = {${each(m, (move) => `new Point(${move})`)}};`,
  "Python, tuples": (m) => `MOVES = [${each(m, (move) => `(${move})`)}]  # (x, y)`,
  "Python, one assignment": (m) => `dx, dy = [${xs(m)}], [${ys(m)}]`,
  "Python, one assignment with dy first": (m) => `n = 8\ndy, dx = (${ys(m)}), (${xs(m)})`,
  "JavaScript, the column first": (m) => `[${each(m, ([x, y]) => `{dc: ${y}, dr: ${x}}`)}]`,
  "Python, bare tuples": (m) => `dx = ${xs(m)}\ndy = ${ys(m)}`,
  "JavaScript, objects": (m) => `const moves = [${each(m, ([x, y]) => `{ x: ${x}, y: ${y} }`)}];`,
  "two lines of numbers": (m) => `${xs(m).join(" ")}\r\n${ys(m).join("\t")}\r\n`,
  "full-width marks": (m) => `｛${xs(m).join("，")}｝｛${ys(m).join("，")}｝`.replaceAll("-", "−"),
  "an attribute": (m) => m.join(" "),
  "wrapped arrays": (m) => `int dx[8] = {${wrapped(xs(m))}};\nint dy[8] = {${wrapped(ys(m))}};`,
  "braces on their own lines": (m) =>
    `int dy[8] =\r\n${" ".repeat(40)}{\r\n\t${ys(m)}\r\n};\r\nint dx[8] =\r\n{\r\n\t${xs(m)}\r\n};`,
  "a number on each line": (m) =>
    `dx = [\n${xs(m).join(",\n")},\n]\ndy = [\n${ys(m).join(",\n")}\n]`,
  "a flat table with a move on each line": (m) => `int dir[8][2] = {\n${m.join(",\n")}\n};`,
  "wrapped lines with no brackets": (m) => `${wrapped(xs(m))}\n${wrapped(ys(m))}`,
  "arrays after a maze's": (m) =>
    `int dx[] = {0,0,1,-1}, dy[] = {1,-1,0,0};\nint kx[] = {${xs(m)}}, ky[] = {${ys(m)}};`,
  "a table after a king's": (m) =>
    `int ax[] = {0,0,1,-1,1,1,-1,-1}, ay[] = {1,-1,0,0,1,-1,1,-1};\nint d[8][2] = {${m}};`,
  "arrays filled in one by one": (m) =>
    lines(m, ([x, y], index) => `horizontal[${index}] = ${y}; vertical[${index}] = ${x};`),
  "a statement for each pair": (m) =>
    `init(8, 8);\n${lines(m, (move) => `moves.add(new Point(${move}));`)}\nsolve(0, 0);`,
  "eight ifs": eightIfs,
  "eight calls": (m) => lines(m, ([x, y]) => `go(board, ${plus("a", x)}, ${plus("b", y)}, n + 1)`),
  "eight cases that each say it twice": (m) =>
    lines(
      m,
      ([x, y], index) =>
        `case ${index}: if (!g[${plus("*r", x)}][${plus("*c", y)}]) {\n*r += ${x};\n*c += ${y};\n}`,
    ),
  "a statement for each coordinate": (m) =>
    lines(m, ([x, y]) => `to.col = ${plus("col", y)};\nto.row = ${plus("row", x)};\nkeep(to);`),
  "a whole program": (m) =>
    `#include <cstdio>\n/* try {1,-1,1} */\nint board[8][8] = {0}, days[] = {31,28,31};\nint dx[] = {${xs(m)}};\nint dy[] = {${ys(m)}};\nint main() { dfs(0, 0, 1); }`,
};

for (const [name, spell] of Object.entries(STYLES)) {
  test(`any order is read from ${name}`, () =>
    fc.assert(
      fc.property(fc.shuffledSubarray(WIRTH, { minLength: 8 }), (moves) => {
        assert.deepEqual(readArrays(spell(moves), WIRTH).pairs, moves);
      }),
      SEEDED,
    ));
}

test("a maze's moves are read from one array of overlapping pairs, and from letters", () => {
  for (const text of ["int d[5] = {0, 1, 0, -1, 0};", "rdlu", "R, D, L, U"])
    assert.equal(readArrays(text, MAZE).pairs.join(" "), "0,1 1,0 0,-1 -1,0", text);
});

test("text that holds no order says what it lacks", () => {
  assert.deepEqual(readArrays("int main() {}", WIRTH), { fault: "nothing" });
  assert.deepEqual(readArrays(`{${xs(WIRTH)}}`, WIRTH), { fault: "one-array" });
  assert.deepEqual(readArrays(`{${xs(WIRTH)}} {1,2,-1}`, WIRTH), {
    fault: "lengths",
    lengths: [8, 3],
  });
  const lostComma = `{2,1,-1,-2 -2,-1,1,2} {${ys(WIRTH)}}`;
  assert.deepEqual(readArrays(lostComma, WIRTH), { fault: "lengths", lengths: [7, 8] });
  assert.deepEqual(readArrays("1,".repeat(MAX_PROGRAM_LENGTH), WIRTH), { fault: "too-long" });
});

test("any text gives whole numbers or a fault", () => {
  const piece = fc.constantFrom(..."{}[](),;=-+ \n012x:#", "dx", "/*", "//", "-2", "99999999999");
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 80, size: "max" }), (text) => {
      const { fault, pairs } = readArrays(text, MAZE);
      assert.ok(fault || pairs.every((pair) => pair.length === 2 && pair.every(Number.isInteger)));
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

// It must be the first test here to load the core.
test("faulty directions are refused even if they are set before the core has loaded", async () => {
  const store = new Store(puzzleNamed("maze"));
  const loading = store.load(SAMPLE);
  store.configure({ directions: "RDLR" }, ["directions"]);
  assert.equal(store.state.settings.directions.length, 4);
  await loading;
  assert.equal(store.state.settings.directions, undefined);
  assert.match(
    store.state.refusals.directions.message,
    /\(0,1\) is repeated, and \(-1,0\) is missing/,
  );
});

test("a repeated, an illegal and a missing move are each named", async () => {
  await opened({ size: "8x8" });
  const faults = (directions) => describeFaults("tour", directions);
  assert.equal(
    faults(WIRTH.with(3, [2, 1])).en,
    "The directions must list each move once: (2,1) is repeated, and (-2,1) is missing.",
  );
  assert.match(faults(WIRTH.with(6, [2, 2])).zh, /\(2,2\) 不是合法的走法，还缺少 \(1,-2\)。/);
  assert.equal(faults(WIRTH.toReversed()), undefined);
});

test("x can be the column, and faulty text is kept without changing the search", async () => {
  const { store } = await opened(SAMPLE);
  takeMovesText(store, { text: "{0,1,0,-1} {1,0,-1,0}", isXColumn: true });
  assert.equal(linked(store).directions, "1,0 0,1 -1,0 0,-1");
  takeMovesText(store, { text: "{0,1,0,1} {1,0,-1,0}" });
  assert.equal(linked(store).directions, "1,0 0,1 -1,0 0,-1");
  assert.equal(store.state.movesText.text, "{0,1,0,1} {1,0,-1,0}");
});

test("the two arrays may be pasted one after the other, and a board is not taken for them", async () => {
  const { store } = await opened({ size: "8x8" });
  assert.equal(offerMovesText(store, "S..\n...\n..."), false);
  for (const part of [xs, ys]) assert.equal(offerMovesText(store, `{${part(WIRTH)}}`), true);
  assert.deepEqual(store.state.settings.directions, WIRTH);
});

test("a maze's moves are read from four calls, and from among a knight's arrays", () =>
  fc.assert(
    fc.property(fc.shuffledSubarray([...MAZE], { minLength: 4 }), (moves) => {
      for (const text of [
        lines(moves, ([x, y]) => {
          const [a, b] = [plus("a", x), plus("b", y)];
          return `if (!seen[${a}][${b}])\n  dfs(${a}, ${b}, t + 1);`;
        }),
        `${STYLES.Java(WIRTH)}\n${STYLES["C, one declaration"](moves)}`,
      ])
        assert.deepEqual(readArrays(text, MAZE).pairs, moves, text);
    }),
    SEEDED,
  ));

test("a slip among moves that are written out is kept, and two orders are not guessed between", () => {
  const slipped = WIRTH.with(3, [2, 1]);
  assert.deepEqual(readArrays(eightIfs(slipped), WIRTH).pairs, slipped);
  assert.deepEqual(readArrays(eightIfs([...WIRTH, ...WIRTH]), WIRTH).pairs, WIRTH);
  const other = [...WIRTH.slice(2), ...WIRTH.slice(0, 2)];
  assert.deepEqual(readArrays(eightIfs([...WIRTH, ...other]), WIRTH), { fault: "several-orders" });
});

test("x is the column where a program's subscripts say so", async () => {
  const { store } = await opened({ size: "8x8" });
  const swapped = WIRTH.map(([x, y]) => [y, x]);
  for (const [use, directions] of [
    ["seen[to.y * W + to.x] = true;", swapped],
    ["seen[nx][ny] = true;", WIRTH],
    ["seen[ny][nx] = true;", swapped],
    ["", WIRTH],
  ]) {
    offerMovesText(store, `${eightIfs(WIRTH)}\n${use}`);
    assert.deepEqual(store.state.settings.directions, directions, use);
  }
});

test("one puzzle's moves, pasted into the other, are pointed to their own", async () => {
  const [{ store }, knight] = [await opened(SAMPLE), await opened({ size: "8x8" })];
  for (const spell of Object.values(STYLES)) {
    const text = spell(WIRTH);
    if (text.includes("{0,0,1,-1}")) continue;
    assert.match(otherPuzzleIn(store.puzzle, text).en, /Knight's tour/, text);
  }
  assert.equal(offerMovesText(store, eightIfs(WIRTH)), true);
  assert.equal(store.state.settings.directions, undefined);
  assert.match(otherPuzzleIn(knight.store.puzzle, STYLES.Java(MAZE)).en, /Maze/);
  assert.equal(otherPuzzleIn(store.puzzle, STYLES.Java(MAZE)), undefined);
});

test("a paste on the page keeps what x counts, and another order puts the arrays away", async () => {
  const { store } = await opened(SAMPLE);
  takeMovesText(store, { text: "", isXColumn: true });
  offerMovesText(store, "int dx[] = {0,1,0,-1}, dy[] = {1,0,-1,0};");
  const { directions } = store.state.settings;
  assert.deepEqual([store.state.movesText.isXColumn, directions[0]], [true, [1, 0]]);
  store.choose({ directions, all: true });
  assert.match(store.state.movesText.text, /dx/);
  store.choose({ directions: directions.toReversed() });
  assert.deepEqual(store.state.movesText, { text: "", isXColumn: true });
});

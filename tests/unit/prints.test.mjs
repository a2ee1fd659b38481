// A search that a program in any language has printed.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { GridwalkError } from "../../www/api/error.ts";
import { detailOf } from "../../www/workbench/diagnosis/event.ts";
import { printedDiagnosis } from "../../www/workbench/prints/diagnose.ts";
import { SEEDED } from "./stores.mjs";

const { signal } = new AbortController();
const INPUT = "2 2 4\nS.\n.D\n0 0 0\n";
const WALK = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 2],
  [1, 1],
];
const read = (text, input = INPUT) => printedDiagnosis("hdoj-1010", input, text, signal);
const printed = (line, walk = WALK) => walk.map(([x, y], depth) => line(x, y, depth)).join("\n");
const usual = (x, y, depth) => `@ ${x} ${y} ${depth}`;

test("prints give the same evidence, however they are spelt and counted", async () => {
  for (const text of [
    `${printed(usual)}\nYES\n`,
    `${INPUT}${printed(usual)}\nYES\nPress any key to continue . . .`.replaceAll("\n", "\r\n"),
    `${printed((x, y, depth) => `${x},${y} ${depth}`)}\n\n\nYES`,
    `${printed((x, y, depth) => `${x + 1}\t${y + 1}\t${depth + 1}`)}\nYES`,
    `${printed((x, y, depth) => `dfs(x=${x}, y=${y}, left=${4 - depth})`)}\nYES`,
    `${printed((x, y, depth) => `（${x}，${y}）；${depth}`)}\nYES`,
  ])
    assert.deepEqual(detailOf(await read(text)).evidence, { kind: "off-board", path: WALK }, text);
});

test("of several cases, the first wrong one is traced", async () => {
  const text = `${printed(usual, WALK.slice(0, 2))}\nYES\n@ 0 0 0\nNO\n`;
  const { traced } = await read(text, "2 2 1\nSD\n..\n2 2 2\nS.\n.D\n0 0 0\n");
  assert.deepEqual([traced.evidence.kind, traced.search.calls.length], ["gave-up", 1]);
});

test("prints that begin on the start are not read as a winning walk from the end", async () => {
  for (const [input, text] of [
    ["2 2 1\nDS\n..\n", "@ 0 1 0\n@ 1 1 1\nNO"],
    ["3 3 2\nD.S\n...\n...\n", "@ 0 2 0\n@ 1 2 1\n@ 2 2 2\nNO"],
    ["3 3 2\nD..\n.S.\n...\n", "@ 1 1 0\n@ 2 1 1\n@ 2 2 2\nNO"],
  ]) {
    const { search, evidence } = (await read(text, input)).traced;
    assert.deepEqual([search.isReversed, evidence.kind], [false, "move-not-tried"], text);
  }
});

test("prints with no answer after them are a trace, and no evidence", async () => {
  const { traced } = await read(printed(usual));
  assert.deepEqual([traced.search.calls.length, traced.evidence], [5, undefined]);
});

test("prints that cannot be a search are refused, with the place and the cause", async () => {
  await assert.rejects(read("YES"), /no line has a row/);
  await assert.rejects(read("@ 0 0 0\n@ 0 1 1\n\n@ 1 1 3"), /line 4: the depth goes from 1 to 3/);
  await assert.rejects(read("@ 9 0 0\n@ 40 7 1"), /do not read as a walk/);
  await assert.rejects(
    read("@ 0 0 0\n@ 0 0 0\nNO\nNO", "2 2 1\nSD\n..\n2 2 2\nS.\n.D\n0 0 0\n"),
    /has several cases/,
  );
});

test("any text is read or refused in words", async () => {
  const line = fc.oneof(
    fc.string(),
    fc.constantFrom("YES", "NO"),
    fc
      .array(fc.integer({ min: -1, max: 2 }), { minLength: 3, maxLength: 3 })
      .map((numbers) => usual(...numbers)),
  );
  const anyText = fc.asyncProperty(
    fc.array(line),
    fc.constantFrom("hdoj-1010", undefined),
    (lines, problem) =>
      printedDiagnosis(problem, INPUT, lines.join("\n"), signal).then(
        ({ traced }) => assert.ok(traced),
        (error) => assert.ok(error instanceof GridwalkError, error),
      ),
  );
  await fc.assert(anyText, { ...SEEDED, numRuns: 60 });
});

// The stress test as the page drives it, through the real WebAssembly.

import makeBindings from "built:bindings";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const PROBLEM = "hdoj-1010";
const core = makeBindings();
core.initSync({ module: readFileSync("www/generated/core_bg.wasm") });

test("it asks for a run of the test file, and explains the output in both languages", () => {
  const { is, input, cases } = core.stress(PROBLEM, []);
  assert.equal(is, "waiting");
  assert.equal(input.match(/^\d/gm).length, cases + 1);

  const { diagnosis, exhibit, advice } = core.stress(PROBLEM, ["no\n".repeat(cases)]).examined;
  assert.deepEqual([diagnosis.saidYes, diagnosis.isUnexplained], [false, false]);
  assert.deepEqual(exhibit, {
    maze: "SD\n..",
    steps: 1,
    isYes: true,
    input: "2 2 1\nSD\n..\n0 0 0\n",
  });
  assert.deepEqual(
    advice.map(({ mistake, title }) => [mistake, title.en, title.zh]),
    [
      ["parity", "the parity test cuts good walks", "奇偶剪枝剪掉了正解"],
      ["letter-case", "the letters' case", "大小写不对"],
    ],
  );
});

test("the slow file holds eight orientations of each maze that it lists", () => {
  const { text, cases, savings } = core.slowFile(PROBLEM);
  assert.deepEqual([cases, text.match(/^6 6 /gm).length], [48, 8 * savings.length]);
});

test("an unknown problem is refused", () => {
  const isRefusal = ({ kind, sentence }) => kind === "input" && sentence.en.includes("poj-1");
  assert.throws(() => core.stress("poj-1", []), isRefusal);
  assert.throws(() => core.slowFile("poj-1"), isRefusal);
});

// From a program's runs to its trace and the evidence, with no compiler.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withCore } from "../../www/api/core.ts";
import { openSearch, seek } from "../../www/api/trace.ts";
import { detailOf } from "../../www/workbench/diagnosis/event.ts";
import { RecordedTrace } from "../../www/workbench/diagnosis/trace/recorded.ts";
import { drawnSearch } from "../../www/workbench/diagnosis/trace/scene.ts";
import {
  callSentence,
  evidenceSentence,
  markOf,
} from "../../www/workbench/diagnosis/trace/sentences.ts";
import { WIRTH } from "../puzzles.mjs";
import { countingProgram, diagnosisOf, LINES, mazeProgram, tourProgram } from "./stand-ins.mjs";

const STYLES = [{}, { base: 1, isSwapped: true }, { testsOnEntry: true }, { isReversed: true }];
const plain = (text) => text.replaceAll("\u00a0", " ");
const hdoj = (traits, input) => diagnosisOf(mazeProgram(traits), "hdoj-1010", input);

async function wins({ board }, walk) {
  const path = Uint32Array.from(walk, ([row, col]) => row * board.cols + col);
  const { legal, answer } = await withCore((core) => core.play(board, path, 1000));
  return legal === path.length && answer.path?.length === path.length;
}

for (const [bug, kind, line] of [
  ["bounds", "off-board", LINES.call],
  ["walls", "wall", LINES.call],
  ["start-unmarked", "revisit", LINES.call],
  ["early", "accepted-wrongly", LINES.accepted],
  ["strict", "gave-up", LINES.pruned],
  ["lost", "answer-lost", LINES.accepted],
  ["skips", "never-searched", undefined],
]) {
  test(`the bug "${bug}" ends in ${kind}, in any style`, async () => {
    for (const style of STYLES) {
      const diagnosis = await hdoj({ bug, ...style });
      const { evidence } = detailOf(diagnosis);
      assert.deepEqual([evidence?.kind, evidence?.line], [kind, line], JSON.stringify(style));
      const search = drawnSearch(diagnosis.traced);
      if (search.evidence.missed) assert.ok(await wins(search, search.evidence.missed));
      assert.doesNotMatch(evidenceSentence(search, "en"), /undefined|NaN/);
      assert.match(evidenceSentence(search, "zh"), /^[^a-z]*(`dfs`[^a-z]*)?$/);
    }
  });
}

test("a right program passes, whatever its style, and its probes are no evidence", async () => {
  for (const style of [...STYLES, { startsBeside: true }]) {
    assert.deepEqual(Object.keys(detailOf(await hdoj(style))), ["verdict", "cases", "mistakes"]);
    const { traced, verdict } = await hdoj(style, "3 4 5\nS.X.\n..X.\n...D\n0 0 0\n");
    const { nodes, fault, evidence } = drawnSearch(traced);
    assert.deepEqual([verdict, fault, evidence], ["passed", undefined, undefined]);
    assert.equal(nodes.filter(({ isWin }) => isWin).length, 1);
    assert.equal(
      nodes.some(({ offence }) => offence),
      style.testsOnEntry === true,
    );
  }
});

test("a missing move, a leap and a stale flag are told apart", async () => {
  const evidence = async (bug, input) =>
    JSON.parse(JSON.stringify((await hdoj({ bug }, input)).traced.evidence));
  const untried = await evidence("three-moves", "2 3 1\nDS.\n...\n0 0 0\n");
  assert.deepEqual(untried, {
    kind: "move-not-tried",
    hint: "lacks-move",
    call: 0,
    isAnsweredAnyway: false,
    missed: [
      [0, 1],
      [0, 0],
    ],
  });
  assert.equal((await evidence("leap", "2 4 1\nS...\n...D\n0 0 0\n")).kind, "bad-move");
  const stale = await evidence("stale", "2 2 1\nSD\n..\n2 2 2\nSD\n..\n0 0 0\n");
  assert.deepEqual(stale, { kind: "accepted-wrongly", call: 0, isAnsweredAnyway: true });
});

test("the evidence is one sentence, and a line with its values", async () => {
  const { traced } = await hdoj({ bug: "strict" }, "2 2 2\nS.\n.D\n0 0 0\n");
  const search = drawnSearch(traced);
  assert.match(
    plain(evidenceSentence(search, "en")),
    /^At \(0, 0\), after 0 of 2 steps, it gave up.*line 12\. The dotted/,
  );
  assert.deepEqual(markOf(search, search.fault, []), {
    line: 12,
    note: "a=0 b=0 c=0",
    isFault: false,
  });
  assert.equal(markOf(search, search.fault, Array(12).fill("  } // for")), undefined);
  assert.match(plain(callSentence(search, search.fault, "en")), /^On \(0, 0\).*returns at line 12/);
});

test("a wrong count is traced to the walk that is extra, missed or not counted", async () => {
  const kindOf = async (bug) =>
    detailOf(await diagnosisOf(countingProgram(bug), "luogu-p1605")).evidence?.kind;
  assert.equal(await kindOf(), undefined);
  assert.equal(await kindOf("start-unmarked"), "revisit");
  assert.match(await kindOf("never-unmarks"), /gave-up|move-not-tried/);
  assert.equal(await kindOf("sets-one"), "answer-lost");
});

test("a slow program is given its calls on each cell, and its order of moves", async () => {
  const { verdict, traced } = await hdoj({ bug: "no-pruning" });
  assert.equal(verdict, "slow");
  assert.equal(traced.evidence, undefined);
  assert.equal(
    traced.heat.reduce((sum, calls) => sum + calls),
    traced.search.total,
  );
  assert.deepEqual(traced.order.directions, [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]);
});

test("a tour with its board written in needs no judge, and is replayed as the teaching search is", async () => {
  const { observed, traced } = await diagnosisOf(tourProgram(8, [2, 3], WIRTH), "hdoj-1010");
  assert.equal(observed.basis.kind, "tour");
  const { puzzle, rows, cols, start } = traced.search.board;
  assert.deepEqual([puzzle, rows, cols, start], ["tour", 8, 8, 10]);
  assert.deepEqual([traced.order.directions, traced.order.isOnlyFit], [WIRTH, true]);

  const { spec, nodes } = drawnSearch(traced);
  const recorded = new RecordedTrace(spec, nodes);
  const ours = await openSearch(spec, { rules: [], order: "plain", directions: WIRTH });
  for (const goal of [["call", 500], ["retreat"], ["over", 45], ["call", 77], ["over", 50]]) {
    await Promise.all([seek(recorded, goal), seek(ours, goal)]);
    for (const member of ["call", "path", "pathCalls", "retreated"])
      assert.deepEqual(recorded.moment()[member], ours.moment()[member], `${goal} ${member}`);
    assert.deepEqual(recorded.heat(), ours.heat());
  }
  ours.close();
});

test("a tour that needs no judge, and misses a tour, is shown where", async () => {
  const { traced } = await diagnosisOf(tourProgram(5, [1, 1], WIRTH.slice(0, 6)), undefined);
  assert.match(traced.evidence.kind, /gave-up|move-not-tried/);
  assert.ok(await wins(drawnSearch(traced), traced.evidence.missed));
  assert.equal(
    (await diagnosisOf(tourProgram(4, [1, 1], WIRTH), undefined)).traced.evidence,
    undefined,
  );
});

test("an input that is not the judge's is run all the same, and its fault is named", async () => {
  const { printout, basis } = (await hdoj({}, "2 2 1\nSD\n.\n0 0 0\n")).observed;
  assert.equal(printout.output, "YES\n");
  assert.match(basis.refusal.en, /line 3/);
});

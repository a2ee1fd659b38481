// The verdict on a run, what the event says of it, and how it is worded.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withCore } from "../../www/api/core.ts";
import { diagnose } from "../../www/runner/conductor/diagnose.ts";
import { detailOf } from "../../www/workbench/diagnosis/event.ts";
import { lackSentence } from "../../www/workbench/diagnosis/lack-words.ts";
import { lineMarksOf } from "../../www/workbench/diagnosis/line-marks.ts";
import { riskSentences } from "../../www/workbench/diagnosis/risk-words.ts";
import { movesText } from "../../www/workbench/diagnosis/savings.ts";
import { explanationOf, headlineOf } from "../../www/workbench/diagnosis/summary.ts";
import { drawnSearch } from "../../www/workbench/diagnosis/trace/scene.ts";
import { OwnInput } from "../../www/workbench/program/own-input.ts";
import { WIRTH } from "../puzzles.mjs";
import { altered } from "./altered.mjs";
import {
  countingProgram,
  diagnosisOf,
  mazeProgram,
  toolchainOf,
  tourProgram,
} from "./stand-ins.mjs";

const YES = "2 2 1\nSD\n..\n0 0 0\n";
const UNSET = { kind: "unset", line: 4, name: "wall" };
const HEADER = { kind: "missing-header", line: 2, name: "<cstring>" };
const STRAY = { kind: "stray-read", line: 9, name: undefined };

const hdoj = (toolchain, input) => diagnosisOf(toolchain, "hdoj-1010", input);
const headline = (diagnosis) => headlineOf(diagnosis, "en");

function explanation(diagnosis) {
  const trace = diagnosis.traced && { watching: { search: drawnSearch(diagnosis.traced) } };
  return explanationOf({ diagnosis, trace }, "en");
}

test("each way to end has its verdict, and its line is no cause", async () => {
  for (const [kind, verdict] of [
    ["division", "crash"],
    ["memory", "crash"],
    ["timed-out", "slow"],
    ["flooded", "wrong"],
  ])
    for (const input of [YES, undefined]) {
      const ended = altered(mazeProgram(), () => ({ ending: { kind, line: 7 } }));
      const detail = detailOf(await hdoj(ended, input));
      assert.deepEqual([detail.verdict, detail.cause], [verdict, undefined], kind);
    }
});

test("the event has the verdict and the calls beside its other keys", async () => {
  const diagnosis = await hdoj(mazeProgram({ bug: "strict" }), YES);
  const { evidence, ...detail } = detailOf(diagnosis);
  assert.equal(evidence.kind, "gave-up");
  assert.deepEqual(detail, {
    verdict: "wrong",
    input: YES,
    expected: "YES\n",
    actual: "NO\n",
    mistakes: [],
    calls: 1,
  });
  assert.equal((await hdoj(mazeProgram(), YES)).verdict, "passed");
  assert.equal((await hdoj(mazeProgram(), "2 2 1\nSD\n.\n0 0 0\n")).verdict, "finished");
  const starved = altered(mazeProgram(), () => ({ isStarved: true }));
  assert.equal((await hdoj(starved, "\n")).verdict, "needs-input");
});

test("a risk from the build or from any one run turns a pass into at-risk", async () => {
  let runs = 0;
  const risky = altered(countingProgram(), () => (++runs === 9 ? { risks: [UNSET, UNSET] } : {}), {
    risks: [HEADER],
  });
  const diagnosis = await diagnosisOf(risky, "luogu-p1605");
  assert.deepEqual(diagnosis.observed.warnings.risks, [HEADER, UNSET]);
  const { verdict, cause } = detailOf(diagnosis);
  assert.deepEqual([verdict, cause], ["at-risk", { line: 2 }]);
  assert.deepEqual(
    lineMarksOf({ diagnosis, source: "" }).map(({ line }) => line),
    [2, 4],
  );
});

test("a harmless stray read, or a risk on line ends that the judge has not, still passes", async () => {
  const program = altered(mazeProgram(), ({ input }) =>
    /[ \r]\n/.test(input) ? { risks: [STRAY] } : { strayLine: 9 },
  );
  const diagnosis = await hdoj(program);
  assert.deepEqual([diagnosis.verdict, diagnosis.observed.warnings.strayLine], ["passed", 9]);
});

test("an output that depends on a stray index is not quoted, and the index leads", async () => {
  const wrong = (risks) => hdoj(altered(mazeProgram({ bug: "strict" }), () => ({ risks })));
  const [plain, stray] = [await wrong([UNSET]), await wrong([UNSET, STRAY])];
  assert.match(headline(plain), /NO/);
  assert.equal(detailOf(plain).cause, undefined);
  assert.match(headline(stray), /^What it does depends on an index outside an array, at line 9/);
  assert.doesNotMatch(headline(stray), /NO/);
  assert.deepEqual(
    [stray.observed.warnings.risks, detailOf(stray).cause],
    [[STRAY, UNSET], undefined],
  );
  assert.deepEqual(detailOf(await wrong([{ ...STRAY, kind: "stray-write" }])).cause, { line: 9 });
});

test("a stray index in another run is not made the cause of a failure", async () => {
  let runs = 0;
  const program = altered(mazeProgram({ bug: "strict" }), () =>
    runs++ === 1 ? { risks: [STRAY] } : {},
  );
  const diagnosis = await hdoj(program);
  assert.deepEqual(
    [diagnosis.observed.warnings.risks, detailOf(diagnosis).cause],
    [[STRAY], undefined],
  );
  assert.match(headline(diagnosis), /NO/);
});

test("a note from the build changes no verdict, and is no cause", async () => {
  const notes = [{ kind: "too-new", line: 3, name: "auto" }];
  const diagnosis = await hdoj(altered(mazeProgram(), undefined, { notes }), YES);
  const { verdict, cause } = detailOf(diagnosis);
  assert.deepEqual(
    [verdict, cause, diagnosis.observed.warnings.notes],
    ["passed", undefined, notes],
  );
});

test("what the page lacks is cannot-tell, in the build or in a run", async () => {
  const lack = { name: "numpy", line: 1 };
  const crashed = () => ({ lack, ending: { kind: "exception" } });
  for (const program of [
    altered(mazeProgram(), crashed),
    altered(mazeProgram(), undefined, { lack }),
  ])
    for (const problem of ["hdoj-1010", undefined]) {
      const diagnosis = await diagnosisOf(program, problem);
      assert.deepEqual(diagnosis.observed.basis, { kind: "lack", lack });
      assert.equal(detailOf(diagnosis).verdict, "cannot-tell");
    }
});

test("a program is built for its judge, and for none once it turns out to need none", async () => {
  const platforms = async (program, problem) => {
    const seen = [];
    const build = (_source, _language, platform) => seen.push(platform) && program.build();
    await diagnosisOf({ ...program, build }, problem);
    return seen;
  };
  assert.deepEqual(await platforms(countingProgram(), "luogu-p1605"), ["linux"]);
  const tour = tourProgram(5, [1, 1], WIRTH);
  assert.deepEqual(await platforms(tour, "hdoj-1010"), ["old-windows", "any"]);
});

test("an own input has the judge's time, and waiting on the clock gets no allowance", async () => {
  const run = (source, language, milliseconds, input = YES) => {
    const program = altered(mazeProgram(), (request) =>
      request.watch || milliseconds <= request.milliseconds
        ? { milliseconds }
        : { milliseconds: request.milliseconds, ending: { kind: "timed-out" } },
    );
    const job = { source, language, problem: "hdoj-1010", input };
    return withCore((core) => diagnose(core, program, job, { onProgress() {} }));
  };
  assert.equal((await run("", "c", 2100)).verdict, "slow");
  assert.equal((await run("", "python", 3100)).verdict, "slow");
  const outsideLimits = await run("", "c", 2100, "1 8 7\nS......D\n0 0 0\n");
  assert.deepEqual(
    [outsideLimits.verdict, outsideLimits.observed.warnings.overtime],
    ["passed", undefined],
  );
  const close = await run("srand(time(0)); // clock()", "c", 1300);
  assert.deepEqual([close.verdict, close.observed.warnings.overtime.limit], ["passed", 1000]);
  const waiting = "int main() {\n  while (clock() < 1.3 * CLOCKS_PER_SEC);";
  const { verdict, cause } = detailOf(await run(waiting, "c", 1300));
  assert.deepEqual([verdict, cause], ["at-risk", { line: 2 }]);
  assert.equal((await run(waiting, "c", 900)).verdict, "passed");
});

test("a failure on an own input that the judge would not give says so", async () => {
  const crashing = altered(mazeProgram(), () => ({ ending: { kind: "division", line: 7 } }));
  const wide = "2 7 1\nSD.....\n.......\n0 0 0\n";
  assert.match(
    explanation(await hdoj(crashing, wide)),
    /^This input is outside the problem's limits/,
  );
  assert.doesNotMatch(explanation(await hdoj(crashing, YES)), /outside/);
});

test("a test in which an input always comes late is slow, but not one that is late once", async () => {
  const late = (times) => {
    let runs = 0;
    const change = () => (++runs > 3 && runs <= 3 + times ? { milliseconds: 2500 } : {});
    return diagnosisOf(altered(countingProgram(), change), "luogu-p1605");
  };
  assert.equal((await late(Infinity)).verdict, "slow");
  const once = await late(1);
  assert.deepEqual([once.verdict, once.observed.warnings.overtime], ["passed", undefined]);
});

test("of a slow input the slow case is traced, and no endless loop is claimed", async () => {
  const hard = "6 6 35\nS.....\n......\n......\n......\n......\n.....D\n";
  const diagnosis = await hdoj(mazeProgram({ bug: "no-pruning" }), `2 2 1\nSD\n..\n${hard}${YES}`);
  assert.equal(diagnosis.verdict, "slow");
  assert.equal(diagnosis.traced.input, `${hard}0 0 0\n`);
  assert.ok(diagnosis.traced.heat);

  const stops = (isTraced) =>
    altered(mazeProgram(), ({ watch }) =>
      isTraced || !watch ? { ending: { kind: "timed-out" } } : {},
    );
  assert.doesNotMatch(explanation(await hdoj(stops(false), YES)), /loop/);
  assert.match(explanation(await hdoj(stops(true), YES)), /only 3 calls.* a loop that takes/);
  const hangsFirst = altered(
    toolchainOf(["x", "y"], () => {}),
    () => ({ ending: { kind: "timed-out" } }),
  );
  assert.doesNotMatch(explanation(await hdoj(hangsFirst, YES)), /0 calls/);
});

test("Run uses an input that is in view, and an offered one loses nothing that was typed", () => {
  const input = new OwnInput();
  input.judge = { id: "a" };
  input.isOpen = true;
  assert.deepEqual([input.text, input.forRun], ["", undefined]);
  input.type("mine");
  assert.equal(input.forRun, "mine");
  input.offer("linked");
  assert.deepEqual([input.forRun, input.typed], ["linked", { a: "mine" }]);
  input.offer(undefined);
  assert.deepEqual([input.text, input.forRun], ["mine", undefined]);
  input.judge = { id: "a" };
  assert.deepEqual([input.isOpen, input.forRun], [true, "mine"]);
});

/** A solution of CSES 1689. `startOf` takes x and y from 0, and `at` gives the square of a call. */
function csesProgram(startOf, at) {
  return toolchainOf(["a", "b", "k"], (tokens, print, traced) => {
    const board = Array.from({ length: 8 }, () => Array(8).fill(0));
    const free = ([a, b]) =>
      WIRTH.map(([i, j]) => [a + i, b + j]).filter(([a, b]) => board[a]?.[b] === 0);
    let isDone = false;
    const go = traced((a, b, k) => {
      board[a][b] = k;
      isDone = k === 64;
      for (const next of free([a, b]).sort((one, other) => free(one).length - free(other).length))
        if (!isDone) go(...next, k + 1);
      if (!isDone) board[a][b] = 0;
      return 13;
    });
    go(...startOf(...tokens.splice(0).map((token) => token - 1)), 1);
    for (const row of board.keys()) print(board.map((_, col) => at(board, row, col)).join(" "));
  });
}

test("a tour's calls are drawn as its board is printed, whichever argument is the row", async () => {
  const [xFirst, yFirst] = [(x, y) => [x, y], (x, y) => [y, x]];
  const [rowFirst, colFirst] = [(board, r, c) => board[r][c], (board, r, c) => board[c][r]];
  for (const [startOf, at, isRight] of [
    [xFirst, rowFirst, false],
    [yFirst, colFirst, false],
    [yFirst, rowFirst, true],
    [xFirst, colFirst, true],
  ])
    for (const input of ["2 1\n", "1 1\n"]) {
      const diagnosis = await diagnosisOf(csesProgram(startOf, at), "cses-1689", input);
      const printed = diagnosis.observed.printout.output.split("\n").map((line) => line.split(" "));
      const { point, depth } = diagnosis.traced.search.calls.at(-1);
      assert.equal(Number(printed[point[0]][point[1]]), depth + 1);
      if (isRight || input === "1 1\n") assert.equal(diagnosis.verdict, "passed");
      else assert.match(explanation(diagnosis), /stands on \(1,\s0\), but the start is \(0,\s1\)/);
    }
});

test("one risk on several lines is one sentence", () => {
  const write = (line) => ({ kind: "stray-write", line });
  const risks = [
    write(13),
    STRAY,
    write(19),
    UNSET,
    { ...UNSET, line: 6 },
    { ...UNSET, name: "n" },
  ];
  const places = (language) => riskSentences(risks, language).map((text) => text.split(/[:：]/)[0]);
  assert.deepEqual(places("en"), ["Line 13, line 19", "Line 9", "Line 4, line 6", "Line 4"]);
  assert.equal(places("zh")[0], "第 13 行、第 19 行");
});

test("a lack that is no name of the program's is put in words", () => {
  for (const [name, words] of [
    ["try", /lacks C\+\+ exceptions/],
    ["a (381 MB)", /memory .*`a` alone takes 381 MB/],
    ["size_t (64 bits)", /`size_t` 64 bits/],
    ["recursion > 900", /more than 900 calls deep/],
    ["recursion", /recursion this deep/],
    ["numpy", /lacks `numpy`, so/],
  ])
    assert.match(lackSentence({ name }, "en"), words);
});

test("a move is written in the order of a square's name", () => {
  assert.equal(movesText({ coordinates: "letters" }, [[-1, -2]]), "(-2,-1)");
  assert.equal(movesText({ coordinates: "0" }, [[-1, -2]]), "(-1,-2)");
});

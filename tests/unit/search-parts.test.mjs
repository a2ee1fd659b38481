// What the search view works out for itself: lines, the whole tree and the forecast's words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { forecastSearch, whyLost } from "../../www/api/forecast.ts";
import { openSearch, seek } from "../../www/api/trace.ts";
import { forecastText } from "../../www/figure/forecast/card.ts";
import { listingOf } from "../../www/figure/listing.ts";
import { linesOf } from "../../www/figure/search/lines.ts";
import { lineageOf, wholeTreeOf } from "../../www/figure/search/whole-tree.ts";
import { callsOf, timeOf } from "../../www/words/estimates.ts";
import { WIRTH } from "../puzzles.mjs";
import { puzzleNamed, SAMPLE } from "./stores.mjs";

const [maze, tour] = ["maze", "tour"].map(puzzleNamed);
const plain = (text) => text.replaceAll("\u00a0", " ");
const BARE = { rules: [], order: "" };
const PLAIN = { rules: [], order: "plain" };
const { signal } = new AbortController();

async function momentsOf(spec, setting) {
  const trace = await openSearch(spec, setting);
  const moments = [];
  while (!moments.at(-1)?.isLast) {
    await seek(trace, ["call", moments.length + 1]);
    moments.push(trace.moment());
  }
  trace.close();
  return moments;
}

async function allLines(puzzle, spec, setting) {
  const moments = await momentsOf(spec, setting);
  return moments.flatMap((moment, index) =>
    linesOf(puzzle, spec, setting, moment, moments[index + 1]),
  );
}

test("the lines of a search are those that its program runs", async () => {
  const spec = await maze.parse({ maze: "S.D", steps: "3" });
  const lines = await allLines(maze, spec, { ...BARE, rules: ["door"] });
  assert.deepEqual(
    lines.map(({ kind, path }) => `${kind} ${path.at(-1)}`).join(", "),
    "enter 0, mark 0, bounds 0, bounds 0, try 0, enter 1, mark 1, bounds 1, bounds 1, try 1, " +
      "enter 2, decide 2, taken 1, unmark 1, stuck 1, bounds 0, unmark 0, stuck 0",
  );
});

test("a search that fails tests each direction once in each call, and takes off each mark", async () => {
  const spec = await tour.parse({ size: "3x5", start: "1,1" });
  const setting = { ...PLAIN, directions: WIRTH };
  const lines = await allLines(tour, spec, setting);
  const count = (...kinds) => lines.filter(({ kind }) => kinds.includes(kind)).length;
  const calls = (await momentsOf(spec, setting)).length;
  assert.deepEqual(
    [count("enter"), count("mark"), count("unmark"), count("try"), count("bounds", "taken", "try")],
    [calls, calls, calls, calls - 1, 8 * calls],
  );
});

test("every line that is stepped to is in the listing, in each language", async () => {
  for (const [puzzle, attributes, setting] of [
    [maze, SAMPLE, { ...BARE, rules: ["distance"] }],
    [maze, SAMPLE, { ...BARE, all: true }],
    [tour, { size: "3x4", start: "1,1" }, { ...PLAIN, rules: ["stranded", "dead-ends"] }],
    [tour, { size: "3x4", start: "1,1" }, { rules: [], order: "warnsdorff", all: true }],
  ]) {
    const spec = await puzzle.parse(attributes);
    const kinds = (await allLines(puzzle, spec, setting))
      .map(({ kind }) => kind)
      .filter((kind) => kind !== "decide");
    const decisions = (await momentsOf(spec, setting)).map((moment) =>
      puzzle.teaching.lineOf(spec, moment),
    );
    for (const language of ["cpp", "java", "py"]) {
      const names = listingOf(puzzle.teaching.recipe(spec, setting), language).shown.flatMap(
        ({ names }) => names,
      );
      const missing = [...new Set([...kinds, ...decisions])].filter(
        (name) => !names.includes(name),
      );
      assert.deepEqual(missing, [], `${puzzle.name} in ${language}`);
    }
  }
});

test("the whole tree has each call under its caller, and no two leaves in one place", async () => {
  const spec = await tour.parse({ size: "3x5", start: "1,1" });
  const tree = await wholeTreeOf(await openSearch(spec, PLAIN), signal);
  assert.deepEqual(
    tree.nodes.map((_, index) => lineageOf(tree, index).map((at) => tree.nodes[at].cell)),
    (await momentsOf(spec, PLAIN)).map(({ path }) => [...path]),
  );
  const leaves = tree.nodes.filter(
    (_, index) => !tree.nodes.some(({ parent }) => parent === index),
  );
  assert.equal(new Set(leaves.map(({ x }) => x)).size, leaves.length);
  assert.equal(
    await wholeTreeOf(
      await openSearch(await tour.parse({ size: "8x8", start: "1,1" }), PLAIN),
      signal,
    ),
    undefined,
  );
});

test("an estimate never reads as a count, and has a time", () => {
  const said = (calls, exact) => plain(callsOf({ calls, exact }, "en"));
  assert.deepEqual(
    [said(8_250_733, true), said(8_250_733, false), said(1.63e16, false), said(1e300, false)],
    [
      "8,250,733 calls",
      "about 8,300,000 calls",
      "about 1.6 × 10¹⁶ calls",
      "an estimated 10³⁰⁰ calls or more",
    ],
  );
  assert.deepEqual(
    [1e7, 1e8, 1.63e16].map((calls) => timeOf(calls, "en")),
    [undefined, "1 second", "5 years"],
  );
});

test("the forecast says when the search is lost, why, and what that costs", async () => {
  const say = async (attributes, setting, language = "en") => {
    const spec = await tour.parse(attributes);
    const forecast = await forecastSearch(spec, setting, {});
    const path = forecast.path && forecast.lostPath;
    const firstLoss = path && { path, why: await whyLost(spec, path, {}) };
    const { lead = "", text } = forecastText({
      puzzle: tour,
      spec,
      setting,
      forecasting: { forecast, firstLoss },
      call: 1,
      language,
    });
    return plain(`${lead} ${text}`.trim());
  };
  const hopeless = [
    { size: "8x8", start: "1,2" },
    { ...PLAIN, directions: WIRTH },
  ];
  assert.match(
    await say(...hopeless),
    /^The search will be lost at call 11\. .*\(1, 8\).* about \d\.\d × 10¹⁶ calls: \d years at 100 million a second\.$/,
  );
  assert.match(await say(...hopeless, "zh"), /^搜索会在第 11 次调用走入绝境。[^a-z]*10¹⁶[^a-z]*$/);
  assert.equal(
    await say({ size: "8x8", start: "1,1" }, { rules: [], order: "warnsdorff" }),
    "This search never takes a wrong step, and needs 64 calls.",
  );
  assert.equal(
    await say({ size: "4x4", start: "1,1" }, PLAIN),
    "There is no solution, and the search needs 2,223 calls to learn that.",
  );
  assert.match(
    forecastText({ forecasting: { forecast: "undecided" }, language: "en" }).text,
    /^No forecast/,
  );
});

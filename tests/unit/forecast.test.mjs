import { test } from "node:test";
import { expect } from "@playwright/test";
import { branchSize, forecastSearch, whyLost } from "../../www/api/forecast.ts";
import { openSearch, seek } from "../../www/api/trace.ts";
import { WIRTH } from "../puzzles.mjs";

const PLAIN = { rules: [], order: "" };
const board = (side, start) => ({ puzzle: "tour", rows: side, cols: side, start });

test("a forecast has the call of each step, and the path on which the search is lost", async () => {
  const spec = board(5, 0);
  const { path, pathCalls, lostAt, lostPath } = await forecastSearch(
    spec,
    { ...PLAIN, all: true },
    { isHeavy: true },
  );
  const trace = await openSearch(spec, PLAIN);
  const pathAt = async (call) => {
    await seek(trace, ["call", call]);
    return trace.moment().path;
  };
  expect(await pathAt(lostAt)).toEqual(lostPath);
  expect(pathCalls).toHaveLength(25);
  for (const [step, call] of pathCalls.entries())
    expect(await pathAt(call)).toEqual(path.slice(0, step + 1));
});

test("the squares that lose Wirth's search from (1,2) are named", async () => {
  const spec = board(8, 1);
  const { path, lostPath } = await forecastSearch(spec, { ...PLAIN, directions: WIRTH }, {});
  const { reason, explanation, cuts } = await whyLost(spec, lostPath, {});
  expect([reason.kind, [...reason.cells], cuts]).toEqual(["bottleneck", [7], []]);
  expect(explanation.en).toMatch(/^\(1,8\) has only one way left.*the other colour\.$/);
  expect(await whyLost(spec, path.slice(0, 11), {})).toBeUndefined();
});

test("a branch ends at its first solution, unless all are wanted", async () => {
  const [spec, top] = [board(5, 12), Uint32Array.of(12)];
  const pruned = { ...PLAIN, rules: ["stranded", "dead-ends"] };
  for (const setting of [pruned, { ...pruned, all: true }]) {
    const trace = await openSearch(spec, setting);
    await seek(trace, ["call", Infinity]);
    expect(await branchSize(spec, setting, top)).toEqual({ calls: trace.call(), exact: true });
  }
  await expect(branchSize(spec, PLAIN, Uint32Array.of(0, 1))).rejects.toThrow("never takes");
});

test("a search for all solutions can travel from one to the next", async () => {
  const trace = await openSearch(board(5, 0), { ...PLAIN, all: true });
  for (const solutions of [1, 2]) {
    await seek(trace, ["solution"]);
    expect(trace.moment()).toMatchObject({ found: true, solutions, isLast: false });
  }
});

// What a first visit plays: the search's own moves, one cell at a time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { search } from "../../www/api/index.ts";
import { movesOf } from "../../www/app/opening.ts";
import { puzzleNamed } from "./stores.mjs";

const maze = puzzleNamed("maze");
const SETTING = { rules: maze.defaultRules, order: "" };
const movesFor = async (attributes) => movesOf(await maze.parse(attributes), SETTING);

test("the example backs up, makes each call once, and ends on the search's solution", async () => {
  const moves = await movesFor(maze.example);
  const running = await search({ maze: maze.example.maze, steps: Number(maze.example.steps) });
  const { call, answer } = await running.seek(Infinity);
  running.close();
  const changes = moves.slice(1).map(({ path }, index) => path.length - moves[index].path.length);
  assert.deepEqual(new Set(changes), new Set([1, -1]));
  assert.equal(changes.filter((change) => change === 1).length, call - 1);
  assert.deepEqual(moves.at(-1).path, answer.path);
  assert.equal(
    moves.findIndex(({ deadEnd }) => deadEnd),
    changes.indexOf(-1),
  );
});

test("a search that never backs up, finds nothing or goes on too long has no opening", async () => {
  for (const attributes of [
    { maze: "S..D", steps: "3" },
    { maze: "S..D", steps: "5" },
    { maze: "S..X../.X..../....../..X.X./....../X...XD", steps: "24" },
  ])
    assert.equal(await movesFor(attributes), undefined);
});

test("a dead end that is a cut counts too", async () => {
  const moves = await movesFor({ maze: "S.X./..X./...D", steps: "5" });
  assert.equal(moves.find(({ deadEnd }) => deadEnd).deadEnd.cut, "distance");
});

// Mazes of the kinds that people draw, asked for their hardest lengths, in wasm.

import { readFileSync } from "node:fs";
import { THIS_TREE, withScript } from "./harness.mjs";

const SIDES = [16, 18, 20, 24, 28, 32];
const MAZES_OF_EACH = 3;
const TIME_LIMIT_MS = 2000;

let seed = 11;
function below(bound) {
  seed = (seed * 48271) % 2147483647;
  return seed % bound;
}

function scatter(grid, walls) {
  for (let wall = 0; wall < walls; wall++) grid[below(grid.length)][below(grid.length)] = "X";
}

/** Rooms, `across` each way, with one doorway between each two neighbours. */
function rooms(grid, across) {
  const edges = Array.from({ length: across + 1 }, (_, at) =>
    at === 0 ? -1 : Math.floor((at * grid.length) / across),
  );
  const lines = edges.slice(1, -1);
  for (const line of lines) for (const at of grid.keys()) grid[line][at] = grid[at][line] = "X";
  for (const line of lines)
    for (let room = 0; room < across; room++) {
      const doorway = () => edges[room] + 1 + below(edges[room + 1] - edges[room] - 1);
      grid[line][doorway()] = grid[doorway()][line] = ".";
    }
}

const KINDS = {
  fewWalls: (grid) => scatter(grid, 1 + below(5)),
  scattered: (grid) => scatter(grid, grid.length ** 2 / 10),
  pillars(grid) {
    const gap = 3 + below(3);
    for (let row = 2; row < grid.length - 1; row += gap)
      for (let col = 2; col < grid.length - 1; col += gap) grid[row][col] = "X";
  },
  twoDoorways(grid) {
    const [wall, half] = [grid[5 + below(grid.length - 10)].fill("X"), grid.length / 2];
    wall[below(half)] = wall[half + below(half)] = ".";
  },
  plus(grid) {
    const middle = grid.length / 2;
    for (let at = 2; at < grid.length - 1; at++) grid[middle][at] = grid[at][middle] = "X";
  },
  fourRooms: (grid) => rooms(grid, 2),
  nineRooms: (grid) => rooms(grid, 3),
};

function drawn(side, draw) {
  const grid = Array.from({ length: side }, () => Array(side).fill("."));
  draw(grid);
  let parity = 0;
  for (const end of "SD") {
    let [row, col] = [below(side), below(side)];
    while (grid[row][col] !== ".") [row, col] = [below(side), below(side)];
    grid[row][col] = end;
    parity ^= (row + col) % 2;
  }
  return { maze: grid.map((row) => row.join("")), steps: side * side - parity };
}

/** Runs in the page. With `descends`, each maze is asked for ever shorter walks, down to a YES. */
async function decide({ puzzles, descends, timeLimitMs }) {
  const outcomes = [];
  for (const { maze, steps: most } of puzzles) {
    const outcome = { isDecided: true, slowest: 0 };
    for (let steps = most; steps > 0; steps -= 2) {
      const began = performance.now();
      const { verdict, reason } = await gridwalk.solve({ maze, steps }, { timeLimitMs });
      if (verdict === "unknown") outcome.isDecided = false;
      else outcome.slowest = Math.max(outcome.slowest, performance.now() - began);
      if (!descends || verdict !== "no" || reason.kind === "unreachable") break;
    }
    outcomes.push(outcome);
  }
  return outcomes;
}

async function shareRow(what, puzzles, descends) {
  const question = { puzzles, descends, timeLimitMs: TIME_LIMIT_MS };
  const outcomes = await withScript(THIS_TREE, decide, question);
  const decided = outcomes.filter(({ isDecided }) => isDecided).length;
  const slowest = Math.max(...outcomes.map(({ slowest }) => slowest)).toFixed(0);
  const value = (100 * decided) / puzzles.length;
  const detail = `${decided} of ${puzzles.length}; slowest ${slowest} ms`;
  return { what, value, unit: "%", detail, target: ">= 85%", met: value >= 85 };
}

export async function checks() {
  const sides = SIDES.flatMap((side) => Array(MAZES_OF_EACH).fill(side));
  const own = Object.values(KINDS).flatMap((draw) => sides.map((side) => drawn(side, draw)));
  const rows = [await shareRow("Drawn mazes whose longest walk is proved", own, true)];
  if (!process.env.GRIDWALK_DATA) return rows;
  const lines = readFileSync(`${process.env.GRIDWALK_DATA}/drawn.jsonl`, "utf8").trim().split("\n");
  const puzzles = lines.map((line) => JSON.parse(line).puzzle);
  return [...rows, await shareRow("drawn.jsonl, decided", puzzles, false)];
}

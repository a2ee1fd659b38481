// Knight's tour programs in JavaScript, as students write them, and what Run makes of them.

import { withCore } from "../../www/api/core.ts";
import { diagnose } from "../../www/runner/conductor/diagnose.ts";
import { WIRTH } from "../puzzles.mjs";
import { LINES, toolchainOf } from "./stand-ins.mjs";

/** Its time is up after these. They hold a few tours of 5 × 5. */
const MOST_CALLS = 50_000;

/**
 * `wants` is `first`, `closed`, `every` (it prints them) or `count`. `reads` names what it asks for:
 * `side` and `start`, which counts from `base`.
 */
export function knight(traits = {}) {
  const { wants = "first", order, bug, jumps = WIRTH, holes = [], reads = [], base = 0 } = traits;
  const { testsOnEntry, isSwapped, tells = "No solution", starts } = traits;
  const values = reads.reduce((sum, name) => sum + (name === "side" ? 1 : 2), 0);
  const main = (tokens, print, traced) => {
    const read = () => Number(tokens.shift() ?? 0);
    const rows = reads.includes("side") ? read() : (traits.side ?? 5);
    const cols = traits.cols ?? rows;
    const start = reads.includes("start")
      ? [read() - base, read() - base]
      : (traits.start ?? [0, 0]);
    const board = Array.from({ length: rows }, () => Array(cols).fill(0));
    for (const [x, y] of holes) board[x][y] = "#";
    const least = bug === "shut-edge" ? 1 : 0;
    const isFree = ([x, y]) => board[x]?.[y] === 0;
    if (!isFree(start)) return print("Off the board");
    const around = ([x, y]) => jumps.map(([down, right]) => [x + down, y + right]);
    const counted = { warnsdorff: isFree, "static-degree": ([x, y]) => y in (board[x] ?? []) }[
      order
    ];
    const degree = (point) => (counted ? around(point).filter(counted).length : 0);
    const goal = rows * cols - holes.length + ({ "never-accepts": 1, "one-short": -1 }[bug] ?? 0);
    const show = () => print(board.map((row) => row.join(" ")).join("\n"));
    let [found, isDone] = [0, false];
    const arrange = ([x, y, step]) => (isSwapped ? [y, x, step] : [x, y, step]);
    const dfs = traced((x, y, step) => {
      if (!isFree([x, y])) return LINES.pruned;
      board[x][y] = step;
      const closes = around([x, y]).some(([a, b]) => board[a]?.[b] === 1);
      if (step === goal && (wants !== "closed" || closes)) {
        found++;
        if (wants === "every") show();
        isDone = wants === "first" || wants === "closed";
      }
      const next = around([x, y]).filter(
        (to) => Math.min(...to) >= least && (testsOnEntry || isFree(to)),
      );
      for (const to of next.sort((one, other) => degree(one) - degree(other)))
        if (!isDone && (testsOnEntry || isFree(to))) dfs(...to, step + 1);
      if (!isDone && bug !== "never-unmarks") board[x][y] = 0;
      return LINES.end;
    }, arrange);
    for (const from of starts ?? [start]) if (!isDone) dfs(...from, 1);
    if (wants === "count") print(found);
    else if (isDone || (!found && !tells)) show();
    else if (!found) print(tells);
  };
  const toolchain = toolchainOf(["a", "b", "step"], main, MOST_CALLS);
  return {
    ...toolchain,
    async run(request) {
      const given = request.input.split(/\s+/).filter(Boolean).length;
      return { ...(await toolchain.run(request)), isStarved: given < values };
    },
  };
}

/** A solution of POJ 2488, which is right only if `jumps` are in dictionary order. */
export function firstTourProgram(jumps) {
  return toolchainOf(["x", "y"], (tokens, print, traced) => {
    const [cases, ...sides] = tokens.splice(0).map(Number);
    for (let number = 1; number <= cases; number++) {
      const [rows, cols] = sides.splice(0, 2);
      const walk = [];
      const nameOf = (x, y) => String.fromCharCode(65 + y) + (x + 1);
      const isWhole = () => walk.length === rows * cols;
      const dfs = traced((x, y) => {
        walk.push(nameOf(x, y));
        for (const [a, b] of jumps.map(([down, right]) => [x + down, y + right]))
          if (
            !isWhole() &&
            a >= 0 &&
            b >= 0 &&
            a < rows &&
            b < cols &&
            !walk.includes(nameOf(a, b))
          )
            dfs(a, b);
        if (!isWhole()) walk.pop();
        return LINES.end;
      });
      dfs(0, 0);
      print(`Scenario #${number}:\n${walk.join("") || "impossible"}\n`);
    }
  });
}

export function runAlone(toolchain, source = "", input = undefined, language = "c") {
  const job = { source, language, input };
  return withCore((core) => diagnose(core, toolchain, job, { onProgress() {} }));
}

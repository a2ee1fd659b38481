// Copies the code panel's programs, runs them, and holds them to the engine.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { search } from "../../dist/gridwalk.mjs";
import { copied, expect, pick, test } from "./fixtures.mjs";

const LANGUAGES = {
  "C++": [
    "main.cpp",
    "g++ -std=c++98 -pedantic-errors -Wno-long-long -Wall -Werror main.cpp -o main && ./main",
  ],
  Java: ["Main.java", "java Main.java"],
  Python: ["main.py", "python3 main.py"],
};
const RULES = ["distance", "parity", "door", "room", "reach", "colour", "dead-ends"];

const MAZES = (() => {
  let seed = 1010;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  return Array.from({ length: 80 }, () => {
    const [rows, cols] = [2 + below(3), 2 + below(4)];
    const cells = Array.from({ length: rows * cols }, () => (below(6) ? "." : "X"));
    const start = below(cells.length);
    cells[start] = "S";
    cells[(start + 1 + below(cells.length - 1)) % cells.length] = "D";
    return {
      maze: cells.join("").match(new RegExp(`.{${cols}}`, "g")),
      steps: below(cells.length + 2),
    };
  });
})();

const TOURS = [
  ["size=5x5&start=1,1", { rows: 5, cols: 5, start: [0, 0] }, "plain"],
  ["size=4x4", { rows: 4, cols: 4 }, "plain"],
  ["size=6x5&start=3,2", { rows: 6, cols: 5, start: [2, 1] }, "static-degree"],
  ["size=3x7&start=1,1", { rows: 3, cols: 7, start: [0, 0] }, "warnsdorff"],
  ["size=3x4&end=1,1", { rows: 3, cols: 4, end: [0, 0] }, "warnsdorff"],
  ["size=3x10&start=1,1&closed", { rows: 3, cols: 10, start: [0, 0], closed: true }, "warnsdorff"],
  [
    "size=5x5&holes=1,1&closed",
    { rows: 5, cols: 5, holes: [[0, 0]], closed: true },
    "static-degree",
  ],
];

const lastCall = async (puzzle, settings) => (await search(puzzle, settings)).seek(Infinity);

for (const [label, [file, command]] of Object.entries(LANGUAGES)) {
  async function run(page, open, fragment, input, info) {
    await page.goto("about:blank");
    await open(`${fragment}&view=search`);
    await pick(page.getByLabel("Programming language"), label);
    const cwd = info.outputPath();
    mkdirSync(cwd, { recursive: true });
    writeFileSync(`${cwd}/${file}`, await copied(page, "Copy the whole program"));
    const { status, stdout, stderr } = spawnSync("sh", ["-c", command], {
      cwd,
      input,
      encoding: "utf8",
    });
    expect(status, stderr).toBe(0);
    return {
      output: stdout.trim().split(/\s+/),
      calls: stderr.match(/\d+(?= calls)/g)?.map(Number),
    };
  }

  test(`the maze in ${label} gives the engine's answers and calls @toolchains`, async ({
    page,
    open,
  }, info) => {
    test.slow();
    const input = MAZES.map(
      ({ maze, steps }) => `${maze.length} ${maze[0].length} ${steps}\n${maze.join("\n")}\n`,
    );
    for (const rules of [[], ...RULES.map((rule) => [rule]), RULES]) {
      const ends = await Promise.all(MAZES.map((maze) => lastCall(maze, { rules })));
      const fragment = `#puzzle=maze&maze=SD&steps=1&rules=${rules.join("+") || "none"}`;
      expect(await run(page, open, fragment, `${input.join("")}0 0 0\n`, info), `${rules}`).toEqual(
        {
          output: ends.map(({ answer }) => answer.verdict.toUpperCase()),
          calls: ends.map(({ call }) => call),
        },
      );
    }
  });

  test(`the tour in ${label} gives the engine's answers and calls @toolchains`, async ({
    page,
    open,
  }, info) => {
    test.slow();
    for (const [attributes, puzzle, order] of TOURS) {
      const { answer, call } = await lastCall(puzzle, { order });
      const steps = Array.from(
        { length: puzzle.rows * puzzle.cols },
        (_, cell) => `${answer.path?.indexOf(cell) + 1}`,
      );
      expect(
        await run(page, open, `#puzzle=tour&${attributes}&order=${order}`, "", info),
        attributes,
      ).toEqual({
        output: answer.path ? steps : ["NO"],
        calls: [call],
      });
    }
  });
}

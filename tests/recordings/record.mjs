// Records the runs that tests/core/diagnosis.rs replays: `node tests/recordings/record.mjs`, after
// `cargo xtask build`. Each is a program of tests/students/ under the page's Clang, on one input.

import { readFileSync, writeFileSync } from "node:fs";
import { Diagnosing, initSync } from "../../www/generated/core.js";
import { loadClang } from "../unit/clang.mjs";

const INPUTS = {
  "correct.1": "3 4 5\nS.X.\n..X.\n...D\n",
  "start-unmarked.1": "3 3 4\n.SX\nX.D\n.XX\n",
  "never-unmarks.1": "2 4 7\nS..D\n....\n",
  "within-t.1": "3 3 4\n.SX\nX.D\n.XX\n",
  "state-kept.1": "2 2 1\nSD\n..\n3 3 4\n.SX\nX.D\n.XX\n",
};
/** The recordings stay small with the first calls of a few of the other cases. */
const SURVEYED = { cases: 3, calls: 12 };
const PACE = { allowance: 2, mostCallsASecond: 1e8, hasSmallStack: true };

initSync({ module: readFileSync("www/generated/core_bg.wasm") });
const clang = await loadClang();

for (const [name, cases] of Object.entries(INPUTS)) {
  const source = readFileSync(`tests/students/${name}.cpp`, "utf8");
  const own = `${cases}0 0 0\n`;
  const diagnosing = Diagnosing.start({ source, pace: PACE, problem: "hdoj-1010", input: own });
  diagnosing.giveBuild(await clang.build(source, "cpp", "old-windows"));
  const runs = [];
  for (let request = diagnosing.request(); request; request = diagnosing.request()) {
    const { input, watch } = request;
    const isSurvey = watch?.endsWhenFull && input !== own;
    if (isSurvey && runs.filter((run) => run.watch?.endsWhenFull).length > SURVEYED.cases) {
      diagnosing.giveRun({ ...runs[0].run, functions: [] });
      continue;
    }
    const limited = isSurvey ? { ...watch, most: SURVEYED.calls } : watch;
    const run = { ...(await clang.run({ ...request, watch: limited })), milliseconds: 1 };
    runs.push({ input, watch, run });
    diagnosing.giveRun(run);
  }
  const lines = runs.map((run) => JSON.stringify(run));
  writeFileSync(`tests/recordings/${name}.jsonl`, `${lines.join("\n")}\n`);
}

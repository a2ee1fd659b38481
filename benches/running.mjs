// From pressing Run to the evidence, with the toolchain loaded.

import { inEditor, languageOf } from "./editor.mjs";
import { programsOf } from "./mutants.mjs";
import { atMost, relative } from "./rows.mjs";

const PROBLEM = "hdoj-1010";
/** A program, the bug to find in it, and the target in seconds. Each toolchain is loaded by a program of one line. */
const PROGRAMS = [
  ["C", "global-flag-on-entry.c", /distance cut/, 3, "int main() {}"],
  ["`<iostream>`", "cin-slack-pruning.cpp", /no slack/, 6, "#include <iostream>\nint main() {}"],
  ["Python", "tuple-set.py", /./, 6, "pass"],
];

async function rowsFor([name, file, bug, seconds, opener]) {
  const { source } = programsOf(PROBLEM, file).find(({ mutation }) =>
    bug.test(mutation?.bug ?? ""),
  );
  return inEditor(async (run) => {
    const runs = [];
    for (const code of [opener, source, `\n${source}`])
      runs.push(await run(PROBLEM, languageOf(file), code));
    if (!runs[1].detail.evidence) throw new Error(`${file} gave no evidence`);
    const times = runs.map(({ milliseconds }) => milliseconds);
    const tasks = runs.flatMap(({ tasks }) => tasks);
    const [loading, first, second] = times;
    return [
      atMost(
        `Run to evidence, ${name}`,
        first / 1000,
        seconds,
        " s",
        `${(loading / 1000).toFixed(1)} s to load first`,
      ),
      relative(`Run again after an edit, ${name}`, second, 1, {
        name: "the first Run",
        milliseconds: first,
      }),
      atMost(
        `Long tasks: loading, running and tracing ${name}`,
        tasks.length,
        0,
        "",
        tasks.length > 0 ? `longest ${Math.max(...tasks)} ms` : "",
      ),
    ];
  });
}

export async function checks() {
  const rows = [];
  for (const program of PROGRAMS) rows.push(...(await rowsFor(program)));
  return rows;
}

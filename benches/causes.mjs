// How often Run finds the faulty line: `node benches/causes.mjs [NAME | FOLDER]`, after `cargo xtask build`.
//
// It runs the mutants whose path holds NAME, or the programs that FOLDER's index.jsonl lists as
// `{ file, problem, lines }`. It fails if fewer than 85% get their line, or any gets another.

import { existsSync, readFileSync } from "node:fs";
import { inEditor, languageOf } from "./editor.mjs";
import { causeOf, PROBLEMS, programsOf } from "./mutants.mjs";
import { median } from "./rows.mjs";

const TARGET = 0.85;

function programsIn(name = "") {
  if (!existsSync(`${name}/index.jsonl`))
    return PROBLEMS.flatMap((problem) =>
      programsOf(problem, name).map((program) => ({ ...program, problem })),
    );
  const read = (file) => readFileSync(`${name}/${file}`, "utf8");
  const rows = read("index.jsonl")
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row));
  return rows.map((row) => ({ ...row, source: read(row.file) }));
}

const isPython = ({ file }) => Number(file.endsWith(".py"));
// A change of toolchain takes seconds.
const programs = programsIn(process.argv[2])
  .filter(({ lines }) => lines?.length > 0)
  .sort((one, other) => isPython(one) - isPython(other));

const results = [];
await inEditor(async (run) => {
  for (const program of programs) {
    const { problem, file, index, source } = program;
    const language = languageOf(file);
    const { detail, first, milliseconds } = await run(problem, language, source);
    const [outcome, seconds] = [causeOf(detail, program), (milliseconds - first) / 1000];
    results.push({ language, outcome, seconds });
    const { verdict, cause } = detail ?? {};
    console.error(JSON.stringify({ file, index, outcome, verdict, line: cause?.line, seconds }));
  }
});

const table = {};
for (const language of new Set(results.map((result) => result.language))) {
  const own = results.filter((result) => result.language === language);
  table[language] = { "median seconds": median(own.map(({ seconds }) => seconds)).toFixed(1) };
  for (const { outcome } of own) table[language][outcome] = (table[language][outcome] ?? 0) + 1;
}
console.table(table);

const share = (pattern) =>
  results.filter(({ outcome }) => pattern.test(outcome)).length / results.length;
console.log(`The line was found for ${(100 * share(/mended|faulty/)).toFixed(1)}%`);
process.exitCode = share(/another/) > 0 || share(/mended|faulty/) < TARGET ? 1 : 0;

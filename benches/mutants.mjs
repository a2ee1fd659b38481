// The right programs in tests/mutants, and their mutants.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const MUTANTS = "tests/mutants";

export const PROBLEMS = readdirSync(MUTANTS);

/** In the mutant. Where a statement was taken out, the lines on either side of the gap. */
function mutatedLines(right, { find, replace }) {
  const first = right.slice(0, right.indexOf(find)).split("\n").length;
  return replace
    ? replace
        .trimEnd()
        .split("\n")
        .map((_, at) => first + at)
    : [first - 1, first];
}

/** A line counts if it is the faulty one, or that of a change which passes. */
export function causeOf(detail, { lines }) {
  if (detail?.cause?.mended) return "mended";
  if (!detail?.cause) return "no line";
  return lines.includes(detail.cause.line) ? "the faulty line" : "another line";
}

/** Those whose path holds `name`. The right program has the index 0, and no `mutation`. */
export function programsOf(problem, name = "") {
  const folder = join(MUTANTS, problem);
  const isPicked = (file) => !file.endsWith(".json") && join(folder, file).includes(name);
  const read = (file) => readFileSync(join(folder, file), "utf8");
  return readdirSync(folder)
    .filter(isPicked)
    .flatMap((file) =>
      [undefined, ...JSON.parse(read(file.replace(/\.\w+$/, ".json")))].map((mutation, index) => ({
        file,
        index,
        mutation,
        lines: mutation ? mutatedLines(read(file), mutation) : [],
        source: mutation ? read(file).replace(mutation.find, () => mutation.replace) : read(file),
      })),
    );
}

/** A label lists the kinds that fit. An empty one is for a fault that no kind describes, such as a crash. */
export function outcomeOf(detail, { source, mutation }) {
  if (!detail) return "did not run";
  if (!mutation) return "input" in detail ? "right, but accused" : "right, and passed";
  if (!("input" in detail)) return "not caught";
  const { evidence: kinds = [], line: lines = [] } = mutation;
  const { kind, line } = detail.evidence ?? {};
  if (!kind) return kinds.length === 0 ? "rightly no evidence" : "no evidence";
  if (!kinds.includes(kind)) return "another kind";
  const text = source.split("\n")[line - 1]?.trim();
  return kind !== "gave-up" || lines.includes(text) ? "right evidence" : "another line";
}

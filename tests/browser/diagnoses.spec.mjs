// A seeded sample of the programs that benches/causes.mjs runs.

import fc from "fast-check";
import { causeOf, outcomeOf, PROBLEMS, programsOf } from "../../benches/mutants.mjs";
import { expect, test } from "./fixtures.mjs";
import { languageOf, linkTo, RUN_MS, run } from "./running.mjs";

const SEED = 1010;

function sample(programs, size) {
  const some = fc.shuffledSubarray(programs, { minLength: size, maxLength: size });
  return fc.sample(some, { seed: SEED, numRuns: 1 })[0];
}

/** One right program and three mutants for each judge. */
const PROGRAMS = PROBLEMS.flatMap((problem) => {
  const programs = programsOf(problem).map((program) => ({ ...program, problem }));
  const right = programs.filter(({ mutation }) => !mutation);
  const mutants = programs.filter(({ mutation }) => mutation);
  return [...sample(right, 1), ...sample(mutants, 3)];
});

test("a sample of the mutants gets the right evidence and line, and no right program is accused @toolchains", async ({
  workbench,
  site,
}) => {
  test.setTimeout(10 * RUN_MS);
  const unexplained = [];
  const withNoLine = [];
  for (const program of PROGRAMS) {
    const { problem, file, index, source, mutation } = program;
    const name = `${problem}/${file} ${index}: ${mutation?.bug ?? "no bug"}`;
    const language = languageOf(file);
    const page = await workbench(language);
    await page.goto(linkTo(site, language, source, problem));
    await expect(page.locator(".result .waiting h3")).toBeVisible();
    const detail = await run(page, "Run", { seeksCause: true });
    expect.soft(causeOf(detail, program), name).not.toBe("another line");
    if (mutation && !detail.cause) withNoLine.push(name);
    const outcome = outcomeOf(detail, program);
    if (outcome === "no evidence") unexplained.push(name);
    else
      expect
        .soft(["right, and passed", "right evidence", "rightly no evidence"], name)
        .toContain(outcome);
  }
  // Neither may ever be wrong, but a few mutants have none.
  expect(withNoLine.length, withNoLine.join("\n")).toBeLessThanOrEqual(3);
  expect(unexplained.length, unexplained.join("\n")).toBeLessThanOrEqual(1);
});

// The right programs in tests/mutants, and their mutants.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const MUTANTS = "tests/mutants";

export const PROBLEMS = readdirSync(MUTANTS);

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
        source: mutation ? read(file).replace(mutation.find, () => mutation.replace) : read(file),
      })),
    );
}

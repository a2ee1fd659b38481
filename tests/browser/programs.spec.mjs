// Copying the code panel's program. tests/unit/listings.test.mjs runs every kind of it.

import { writeFileSync } from "node:fs";
import { search } from "../../dist/gridwalk.mjs";
import { button, copied, expect, pick, test } from "./fixtures.mjs";
import { run, scratch } from "./workshop.mjs";

test("the copied program follows the language, the setting and a free start @toolchains", async ({
  page,
  open,
}) => {
  const tour = await search({ rows: 3, cols: 4, end: [0, 0] }, { order: "warnsdorff" });
  const { call } = await tour.seek(Infinity);
  await open("#puzzle=tour&size=3x4&end=1,1&rules=none&order=warnsdorff&view=search");
  await button(page, "What to show: Code").click();
  await pick(page.getByLabel("Programming language"), "Python");
  const folder = scratch();
  writeFileSync(`${folder}/main.py`, await copied(page, "Copy the whole program"));
  expect(run("python3 main.py 2>&1", folder)).toMatch(new RegExp(`\\b${call} calls`));
});

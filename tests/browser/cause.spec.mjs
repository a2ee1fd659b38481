// The line and the change, at the student's own pace.

import { button, chooseFrom, copied, expect, test } from "./fixtures.mjs";
import { linkTo, outcome, program, RUN_MS, run, runLink } from "./running.mjs";

test.describe.configure({ timeout: 3 * RUN_MS });

const PROBLEM = "luogu-p1605";
const RIGHT = program(`${PROBLEM}/zero-based-grid.py`);
const WRONG = RIGHT.replace("0 <= nc", "0 < nc");
const LINE = WRONG.split("\n").findIndex((line) => line.includes("0 < nc")) + 1;
const TO_THE_END = { seeksCause: true };

const fault = (page) => page.locator(".cm-line.fault");
const change = (page) => page.locator(".mended");

test("the case comes first, then the line, and the change on request, on a phone", async ({
  workbench,
  site,
}) => {
  const page = await workbench("python");
  await page.setViewportSize({ width: 375, height: 667 });
  const stopped = await runLink(page, site, "python", WRONG, PROBLEM);
  expect([stopped.verdict, stopped.cause]).toEqual(["wrong", undefined]);
  await expect(page.getByText("The search for the line was stopped.")).toBeInViewport();
  await expect(fault(page)).toHaveCount(0);

  expect((await run(page, "Run", TO_THE_END)).cause).toEqual({ line: LINE, mended: RIGHT });
  for (const part of [fault(page), button(page, `line ${LINE}`), page.locator(".stage canvas")])
    await expect(part.last()).toBeInViewport({ ratio: 0.99 });
  await expect(change(page)).toHaveCount(0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(
    page
      .getByRole("region", { name: "Result" })
      .or(button(page, "Input"))
      .and(page.locator(":focus")),
  ).toHaveCount(1);
  await button(page, "Show the change").click();
  await expect(change(page)).toContainText("0 <= nc < m");
  await expect(change(page)).toBeInViewport({ ratio: 0.99 });

  await button(page, "Apply").click();
  await expect(page.locator(".cm-line", { hasText: "0 <= nc" })).toHaveCount(1);
  await expect(button(page, "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(fault(page)).toContainText("0 < nc");
  await button(page, "Apply").click();
  expect((await run(page)).verdict).toBe("passed");
});

test("a teacher's link gives the line, and withholds the change", async ({ workbench, site }) => {
  const page = await workbench("python");
  await page.goto(linkTo(site, "python", WRONG, PROBLEM));
  await button(page, "More ways").click();
  const link = await copied(page, "Copy a link that withholds the change");
  await page.keyboard.press("Escape");
  await page.goto(link);
  await expect(page).toHaveURL(/change=withheld|z=/);
  await chooseFrom(page, "More ways", "Show a wrong example");
  const { cause } = await run(page, "Run", TO_THE_END);
  expect(cause).toEqual({ line: expect.any(Number) });
  await expect(fault(page)).toContainText("y < m");
  await expect(page.getByText("The change is yours to find.")).toBeVisible();
  await expect(button(page, "Show the change")).toHaveCount(0);
});

test("a move that is missing from the table is drawn, also from a link", async ({
  workbench,
  page: reader,
  site,
}) => {
  const page = await workbench("python");
  const wrong = program("hdoj-1010/tuple-set.py").replace("(0, -1)]", "(0, 1)]");
  await page.goto(linkTo(site, "python", wrong));
  await expect(page.locator(".result .waiting h3")).toBeVisible();
  await run(page, "Run", TO_THE_END);
  await reader.goto(await copied(page, "Copy link"));
  for (const one of [page, reader]) {
    await expect(outcome(one)).toContainText("Wrong Answer");
    await expect(fault(one)).toContainText("STEPS =");
    await expect(one.locator(".move-table")).toContainText("Missing: (0, -1). Twice: (0, 1).");
    await expect(one.locator(".move-table .missing")).toBeInViewport();
  }
  await expect(reader.getByText("Press Run to see the change.")).toBeVisible();
});

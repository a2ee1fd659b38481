import { button, cell, colourIn, copied, drag, expect, test, verdict } from "./fixtures.mjs";
import { isTour } from "./puzzles.mjs";

test("a click starts the tour from that square, and its matrix is copied", async ({
  page,
  open,
}) => {
  await open();
  await page.getByRole("link", { name: "Knight's tour" }).click();
  await cell(page, 4, 6).click();
  await expect(verdict(page)).toContainText(
    /in [\d.]+ ms\s*The knight visits all 64 squares once, from \(4, 6\)/,
  );
  await expect.poll(() => colourIn(page, 4, 6, 0.5, 0.13)).toBe("#e69f00");
  const steps = (await copied(page, "Copy")).trim().split(/\s+/).map(Number);
  const path = steps.map((_, index) => steps.indexOf(index + 1));
  expect([path[0], isTour(path, 8, 8)]).toEqual([29, true]);
});

test("the start is dragged in one undo step, or set by keyboard", async ({ page, open }) => {
  await open("#puzzle=tour&size=8x8&start=1,1");
  await drag(page, [1, 1], [3, 3], [5, 2]);
  await expect(verdict(page)).toContainText("from (5, 2)");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(verdict(page)).toContainText("from (1, 2)");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(verdict(page)).toContainText("from (1, 1)");
});

test("an impossible board says why, and shows it", async ({ page, open }) => {
  await open("#puzzle=tour&size=5x6&start=1,1");
  await page.getByLabel("Kind of tour").selectOption("closed");
  await expect(verdict(page)).toContainText("one move from where it began");
  await page.getByLabel("Columns").fill("5");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("needs 13 squares of a colour that has only 12");
  await expect.poll(() => colourIn(page, 3, 4)).toBe("#c2410c");
});

// A teacher's list and a student's replies are not lost. tests/unit/own-list.test.mjs has the list's logic.

import { button, cell, expect, sentence, test } from "./fixtures.mjs";
import { share } from "./posts.mjs";

const MAZE = "puzzle=maze&maze=S.X./..X./...D";
const listOf = (...lines) => `#v=1&page=exercises&list=${encodeURIComponent(lines.join("\n"))}`;
const score = (page) => page.locator("gridwalk-exercises .bar").getByRole("status");
const rows = (page) => page.locator(".exercise-list li");

test("two tabs add to one list, a double click acts once, and a removal is undone", async ({
  page,
  site,
  context,
}) => {
  const other = await context.newPage();
  for (const [index, tab] of [page, other].entries()) {
    await tab.goto(`${site.url}#v=1&${MAZE}&steps=${5 + index}`);
    await share(tab, "Exercise");
  }
  for (const tab of [page, other]) await button(tab, "Add to my list").dblclick();
  await expect(rows(page)).toHaveText([/T = 5/, /T = 6/]);
  await button(page, "Remove exercise 1").dblclick();
  await expect(rows(other)).toHaveText([/T = 6/]);
  await button(page, "Undo the removal").click();
  await expect(rows(other)).toHaveText([/T = 5/, /T = 6/]);
});

test("replies come back after a link to a maze, to another list or to another site", async ({
  page,
  site,
}) => {
  await page.goto(site.url + listOf(`${MAZE}&steps=5&ask=exists`, `${MAZE}&steps=5&ask=walk`));
  await page.getByRole("button", { name: /^Yes/ }).click();
  await page.getByRole("button", { name: /^Exercise 2/ }).click();
  for (const [row, col] of [
    [2, 1],
    [3, 1],
    [3, 2],
    [3, 3],
    [3, 4],
  ])
    await cell(page, row, col).click();
  await expect(score(page)).toContainText("2 of 2");
  const otherList = listOf(`${MAZE}&steps=6&ask=exists`);
  for (const link of [`#v=1&${MAZE}&steps=7`, otherList, `?again${otherList}`]) {
    await page.goto(site.url + link);
    await expect(page.getByRole("button", { name: /^Exercise 2/ })).toHaveCount(0);
    await page.goBack();
    await expect(score(page)).toContainText("2 of 2");
  }
});

test("a point that was lost stays lost after a reload", async ({ page, site }) => {
  await page.goto(site.url + listOf("puzzle=maze&maze=S.D&steps=2&ask=walk"));
  await button(page, "Finish it").click();
  await button(page, "Start again").click();
  await page.reload();
  for (const col of [2, 3]) await cell(page, 1, col).click();
  await expect(sentence(page)).toContainText("You did it.");
  await expect(score(page)).toContainText("0 of 1");
});

for (const [article, tag] of [
  ["maze", ""],
  ["tour.zh", " @slow"],
]) {
  test(`replies in the article ${article} come back after a link${tag}`, async ({ page, site }) => {
    await page.goto(`${site.url}examples/${article}.html`);
    const exercises = page.locator("gridwalk-exercises");
    await exercises.locator(".replies button").first().click();
    const first = exercises.locator(".bar button").first();
    await expect(first).toHaveClass(/right|wrong/);
    const standing = await first.getAttribute("class");
    await page.getByRole("link", { name: "gridwalk", exact: true }).first().click();
    await expect(page.getByRole("grid")).toBeVisible();
    await page.goBack();
    await exercises.scrollIntoViewIfNeeded();
    await expect(first).toHaveClass(standing);
  });
}

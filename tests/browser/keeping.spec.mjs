// Work survives a reload, Back, a link and a second tab. tests/unit/work.test.mjs has the store's part.

import { deflateSync } from "node:zlib";
import { SAMPLE } from "../puzzles.mjs";
import { button, cell, expect, pasteInto, shownText, test } from "./fixtures.mjs";

const LIST = "1 2 1\nSD\n1 2 2\nSD\n0 0 0\n";
const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name }).first();
const cases = (page) => page.getByRole("listbox").getByRole("option");
const title = (page) => page.locator("article h2");

test("Back and Forward go through tabs and lessons, and keep the latest work", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  for (const name of ["Learn", "Backtracking", "Parity", "Maze"]) await tab(page, name).click();
  await cell(page, 1, 4).click();
  for (const name of ["Parity", "Backtracking", "Exactly T steps"]) {
    await page.goBack();
    await expect(title(page)).toHaveText(name);
  }
  await page.goBack();
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/wall/);
  await page.goForward();
  await expect(title(page)).toHaveText("Exactly T steps");
});

test("Undo still works after a reload, and after leaving the site and coming back", async ({
  page,
  open,
  site,
}) => {
  await open(SAMPLE);
  for (const col of [2, 4]) await cell(page, 1, col).click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(await shownText(page)).toHaveValue("3 4 5\nSXX.\n..X.\n...D");
  await page.goto(site.host("<!doctype html>Elsewhere"));
  await page.goBack();
  await button(page, "Undo").click();
  await expect(await shownText(page)).toHaveValue("3 4 5\nS.X.\n..X.\n...D");
});

for (const link of [
  "#v=1&puzzle=maze&maze=S..D&steps=3",
  "?again#v=1&puzzle=maze",
  "#v=1&puzzle=chess",
]) {
  test(`Back from the link ${link} brings back a list and a typo`, async ({ page, open }) => {
    await open(SAMPLE);
    await pasteInto(await shownText(page), LIST);
    await expect(cases(page)).toHaveCount(2);
    await page.keyboard.press("Control+Home");
    await page.keyboard.press("End");
    await page.keyboard.type("\n?");
    const typed = await (await shownText(page)).inputValue();
    await open(link);
    await expect(cases(page)).toHaveCount(0);
    const linked = await (await shownText(page)).inputValue();
    await page.goBack();
    await expect(cases(page)).toHaveCount(2);
    await expect(await shownText(page)).toHaveValue(typed);
    await page.goForward();
    await expect(await shownText(page)).toHaveValue(linked);
  });
}

test("a bare grid pasted at the end of a list goes on the board, and the list stays", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await pasteInto(await shownText(page), LIST);
  await expect(cases(page)).toHaveCount(2);
  await page.evaluate(() => navigator.clipboard.writeText("S.\n.D"));
  await page.keyboard.press("Control+v");
  await expect(await shownText(page)).toHaveValue("S.\n.D");
  await expect(cases(page)).toHaveCount(2);
});

for (const place of ["puzzle=maze", "page=lessons"]) {
  test(`a file can be dropped on the header of ${place}`, async ({ page, site }) => {
    await page.goto(`${site.url}#v=1&${place}`);
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "a.in"));
      return transfer;
    }, LIST);
    await tab(page, "Learn").dispatchEvent("drop", { dataTransfer });
    await expect(cases(page)).toHaveCount(2);
  });
}

test("a lesson keeps its moves, and that they were not the reader's own", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#v=1&page=lessons`);
  const question = page.locator(".your-turn");
  await button(question, "Finish it").click();
  await expect(page.locator(".reply")).toContainText("find it yourself");
  await tab(page, "Backtracking").click();
  await cell(question, 2, 1).click();
  await expect(question).toContainText("Step 1 of 8");
  await tab(page, "Exactly T").click();
  await expect(page.locator(".reply")).toContainText("find it yourself");
  await page.reload();
  await expect(page.locator(".reply")).toContainText("find it yourself");
  await page.goBack();
  await expect(question).toContainText("Step 1 of 8");
  await expect(page.locator(".solved")).toHaveCount(0);
});

test("lessons that are solved in two tabs add up", async ({ page, site, context }) => {
  const other = await context.newPage();
  await page.goto(`${site.url}#v=1&page=lessons&lesson=4`);
  await other.goto(`${site.url}#v=1&page=lessons&lesson=7`);
  await cell(page.locator(".your-turn"), 1, 3).click();
  await expect(page.locator(".reply")).toContainText("Right.");
  await cell(other.locator(".your-turn"), 1, 1).click();
  await expect(page.locator(".entry .solved")).toHaveText(["4", "7"]);
  await other.reload();
  await expect(other.locator(".entry .solved")).toHaveText(["4", "7"]);
});

test("Undo survives a slow reload, during which the address changes", async ({
  page,
  open,
  site,
}) => {
  await open("#v=1&puzzle=tour&size=8x8&start=1,1&view=search&order=plain");
  await cell(page, 1, 2).click();
  await expect(page).toHaveURL(/start=1,2/);
  await page.route(site.url, async (route) => {
    await page.waitForEvent("framenavigated");
    await route.continue();
  });
  await button(page, "Play").click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/start=1,1/);
});

test("a reload while a link is still opening keeps the other tabs' work", async ({
  page,
  open,
  site,
}) => {
  await open(SAMPLE);
  await cell(page, 1, 4).click();
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/wall/);
  // The link stands for a giant board: unpacking it lasts until the reload.
  await page.evaluate(() => {
    window.DecompressionStream = TransformStream.bind(null, {
      transform: () => new Promise(() => {}),
    });
  });
  await page.goto(`${site.url}#v=1&puzzle=tour&z=${deflateSync("size=5x5").toString("base64url")}`);
  await page.reload();
  await expect(cell(page, 5, 5)).toBeVisible();
  await page.goBack();
  await button(page, "Undo").click();
  await expect(await shownText(page)).toHaveValue("3 4 5\nS.X.\n..X.\n...D");
});

test("Back from a maze's link to the knight brings back one's own maze, and offers the other", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await cell(page, 1, 4).click();
  await tab(page, "Knight").click();
  await open("#v=1&puzzle=maze&maze=S..D&steps=3");
  await expect(await shownText(page)).toHaveValue(/S\.\.D/);
  await cell(page, 1, 2).click();
  await page.goBack();
  await tab(page, "Maze").click();
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/wall/);
  await button(page, "Undo").click();
  await expect(await shownText(page)).toHaveValue("3 4 5\nS.X.\n..X.\n...D");
  await button(page, "Bring it back").click();
  await expect(await shownText(page)).toHaveValue(/SX\.D/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an address that is newer than the tab's storage keeps its walls", async ({ page, open }) => {
  await open(SAMPLE);
  await cell(page, 1, 4).click();
  await page.waitForFunction(() => JSON.stringify(sessionStorage).includes("S.XX"));
  const older = await page.evaluate(() => ({ ...sessionStorage }));
  await cell(page, 1, 2).click();
  await expect(page).toHaveURL(/SXXX/);
  await page.addInitScript((older) => {
    sessionStorage.clear();
    Object.assign(sessionStorage, older);
  }, older);
  await page.reload();
  for (const row of ["SXXX", "S.XX", "S.X."]) {
    await expect(await shownText(page)).toHaveValue(`3 4 5\n${row}\n..X.\n...D`);
    await page.keyboard.press("Control+z");
  }
});

test("an address that the browser refuses is said to be out of date, until it is written", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many changes", "SecurityError");
    };
  });
  await cell(page, 1, 4).click();
  await expect(page.getByRole("alert")).toContainText("out of date");
  await page.evaluate(() => delete history.replaceState);
  await expect(page).toHaveURL(/S\.XX/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

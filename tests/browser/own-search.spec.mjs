// A reader's own directions, the forecast of their search, and what a teacher draws of it.

import { SAMPLE, WIRTH } from "../puzzles.mjs";
import {
  button,
  callOnShow as call,
  cell,
  chooseFrom,
  expect,
  inMenu,
  jump,
  pasteInto,
  pick,
  sentence,
  test,
} from "./fixtures.mjs";

const DX = "{2,1,-1,-2,-2,-1,1,2}";
const DY = "{1,2,2,1,-1,-2,-2,-1}";
const HOPELESS = `#v=1&puzzle=tour&size=8x8&start=1,2&view=search&directions=${WIRTH.join("+")}`;

const forecast = (page) => page.getByRole("region", { name: "Forecast" });
const arrays = (page) => page.getByRole("textbox", { name: /paste the arrays/ });
const openSetting = (page) => button(page, "My dx, dy").click();
const line = (page) => page.getByRole("group", { name: "Code" }).locator("[aria-current=step]");

for (const [press, viewport] of [
  ["click", { width: 1280, height: 800 }],
  ["tap", { width: 375, height: 667 }],
]) {
  test.describe(`by ${press}`, () => {
    test.use({ viewport, hasTouch: press === "tap" });

    test("pasted arrays and a start give when the search is lost, why, its cost and a cure", async ({
      page,
      open,
    }) => {
      await open("#v=1&puzzle=tour&size=8x8&start=1,1&view=search");
      await openSetting(page);
      await pasteInto(arrays(page), `${DX}\n${DY}`);
      await expect(page.getByText(/Read two arrays/)).toContainText("(2, 1) (1, 2) (-1, 2)");
      await cell(page, 1, 2)[press]();
      await expect(forecast(page)).toContainText(
        /lost at call 11\..*\(1,\s8\).*about \d\.\d\s×\s10¹⁶ calls: \d years/,
      );
      await page.getByRole("button", { name: /^Try “Warnsdorff.*64 calls/ })[press]();
      await expect(forecast(page)).toContainText("never takes a wrong step, and needs 64 calls");
    });
  });
}

test("arrays pasted anywhere on the page open that search, and the map of starts opens another", async ({
  page,
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await open("#v=1&puzzle=tour&size=8x8&start=1,2");
  for (const text of [DX, DY]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+v");
  }
  await expect(forecast(page)).toContainText("lost at call 11.");
  await page.reload();
  await expect(forecast(page)).toContainText("lost at call 11.");
  await chooseFrom(page, "What to show: Code", "Every start");
  await page.getByRole("button", { name: /^From \(1,\s1\): about 8,[1-4]00,000 calls/ }).click();
  await expect(forecast(page)).toContainText("lost at call 35.");
});

test("the forecast leads to the step that lost, to the solution and to the rule, and outlasts a faulty array", async ({
  page,
  open,
}) => {
  await open(`${HOPELESS}&at=2`);
  await button(page, "Go to call 11").click();
  await expect(call(page)).toHaveText("11");
  await expect(forecast(page)).toContainText("Lost since step 11.");
  await button(page, "Skip to its solution").click();
  await expect(sentence(page)).toContainText("worked out without running it");
  await expect(page.getByRole("gridcell", { name: /step 64/ })).toHaveCount(1);
  await button(page, "Back to the search").click();
  await expect(page.getByRole("gridcell", { name: /step 64/ })).toHaveCount(0);

  await openSetting(page);
  await pasteInto(arrays(page), `${DX}\n{1,2,2,1,-1,-2,-2,1}`);
  await expect(page.locator(".directions .error")).toContainText(
    "(2,1) is repeated, and (2,-1) is missing.",
  );
  await expect(page.locator(".picker .faulty")).toHaveText(["?", "1,8"]);
  await expect(forecast(page)).toContainText("Lost since step 11.");
  await pick(page.getByLabel("A well-known order"), "Clockwise from the top");
  await expect(arrays(page)).toHaveValue("");

  await open("#puzzle=maze&maze=.S./.../..D&steps=3&view=search&rules=none&directions=LRUD&at=2");
  await button(page, "Cut such branches").click();
  await expect(page).toHaveURL(/rules=distance/);
});

test("moves are picked on the piece, and the code and the race follow", async ({ page, open }) => {
  await open("#puzzle=maze&maze=S.D/.../...&steps=2&view=search&rules=none&race=none;parity");
  await openSetting(page);
  await page.getByRole("button", { name: /^Move \(0, 1\)/ }).click();
  await expect(sentence(page)).toContainText("It tries A first: (1, 2)");
  await openSetting(page);
  await expect(page.getByRole("group", { name: "Code" })).toContainText("{0, 1, -1, 0}");
  await button(page, "Race").click();
  await expect(page.getByRole("figure")).toHaveText([/✓ 3 /, /✓ 3 /]);
});

test("the search goes on after a solution, and counts", async ({ page, open }) => {
  await open("#puzzle=tour&size=5x5&start=1,1&view=search");
  await openSetting(page);
  await page.getByRole("switch", { name: /count them all/ }).click();
  await button(page, "Next solution").click();
  await expect(sentence(page)).toContainText("That is solution 1");
  await jump(page, "Go to the end");
  await expect(sentence(page)).toContainText("304 solutions");
});

test("stepping by line shows a failed bounds test and the stack, and keeps the call's number", async ({
  page,
  open,
}) => {
  await open(`${SAMPLE}&view=search&directions=URDL&panels=code+stack`);
  await inMenu(page, "Jumps and speed", () =>
    pick(page.getByLabel("Step", { exact: true }), "By line"),
  );
  for (const said of ["is marked as visited", "(0, 1) is off the board", "(1, 2) is free"]) {
    await button(page, "Step forward").click();
    await expect(sentence(page)).toContainText(said);
    await expect(call(page)).toHaveText("1");
  }
  await expect(line(page)).toContainText("visit(");
  await button(page, "Step forward").click();
  await expect(call(page)).toHaveText("2");
  await expect(page.getByRole("group", { name: "Stack" }).locator("span")).toHaveText([
    "visit(row = 1, col = 2, left = 4)",
    "visit(row = 1, col = 1, left = 5)",
  ]);

  await chooseFrom(page, "What to show: Code", "Stack");
  await jump(page, "Go to the end");
  const depth = page.getByRole("term").filter({ hasText: "Depth" }).locator("+ dd");
  await expect(sentence(page)).toContainText("Found.");
  await expect(depth).toHaveText("5 / 5");
  await button(page, "Step forward").click();
  await expect(depth).toHaveText("4 / 5");
});

test("the whole tree shows what its cuts saved, zooms, and seeks where it is clicked", async ({
  page,
  open,
}) => {
  await open(
    "#puzzle=maze&maze=S..X../.X..../....../..X.X./....../X...XD&steps=24&view=search&panels=tree",
  );
  await expect(page.getByText("The whole tree is drawn for a search of up to 2,500")).toBeVisible();
  await page.goto(`${page.url()}&rules=distance+parity+door+room+reach+colour+dead-ends`);
  const tree = page.getByRole("img", { name: "All 121 calls" });
  await page.getByRole("switch", { name: "Show the branches that were cut" }).click();
  // With no rules the search takes 4,117 calls.
  await expect(page.getByText(/would have cost 3,996 calls/)).toBeVisible();
  await tree.click();
  await expect(call(page)).not.toHaveText("1");
  for (let times = 0; times < 3; times++) await button(page.locator(".side"), "Zoom in").click();
  await expect(tree.getByText("1,1", { exact: true })).toHaveCount(1);
});

test("the last lesson's figures all follow the reader's arrays", async ({ page, site }) => {
  await page.goto(`${site.url}#v=1&page=lessons&lesson=8`);
  await expect(forecast(page)).toContainText("lost at call 11.");
  await pasteInto(arrays(page), `${DY}\n${DX}`);
  await expect(forecast(page)).not.toContainText("lost at call 11.");
  const orders = () =>
    page
      .locator("article > gridwalk-tour")
      .evaluateAll((all) => all.map(({ directions }) => directions));
  const swapped = Array(3).fill(WIRTH.map(([x, y]) => [y, x]).join(" "));
  await expect.poll(orders).toEqual(swapped);
  await page.reload();
  await expect.poll(orders).toEqual(swapped);
  await expect(arrays(page)).toHaveValue(`${DY}\n${DX}`);
});

import { SAMPLE } from "../puzzles.mjs";
import {
  button,
  callOnShow,
  cell,
  colourIn,
  enter,
  expect,
  goToCall,
  inMenu,
  jump,
  pick,
  sentence,
  test,
  verdict,
} from "./fixtures.mjs";

const counter = (page, name) =>
  page.locator(".counters div").filter({ hasText: name }).locator("dd");
const show = (page, panel) => inMenu(page, /^What to show/, () => button(page, panel).click());
const line = (page) => page.getByRole("group", { name: "Code" }).locator("[aria-current=step]");
const CHESSBOARD = "#v=1&puzzle=tour&size=8x8&start=1,1";

test("a cut is narrated, drawn, counted and marked in the code", async ({ page, open }) => {
  await open(SAMPLE);
  await button(page, "Watch the search").click();
  await expect(sentence(page)).toHaveText(
    "From (1, 1), with 5 steps left, there are 2 moves. It tries A first: (2, 1).",
  );
  await expect.poll(() => colourIn(page, 2, 1, 0.35, 0.5)).toBe("#e69f00");
  await jump(page, "Next cut");
  await expect(sentence(page)).toHaveText("Cut at (2, 2). The door is 3 steps away and 1 is left.");
  await expect.poll(() => colourIn(page, 2, 2)).toBe("#c2410c");
  await expect(line(page)).toContainText("distance > left");
  await expect(page.locator(".values")).toHaveText(/row = 2\s+col = 2\s+left = 1\s+distance = 3/);
  await expect(page.locator(".choice").first()).toContainText("1 cut");
  await expect(page).toHaveURL(/&view=search&at=5$/);

  await button(page, "Step forward").click();
  await expect(sentence(page)).toContainText("Backed up 1 step to (3, 2). From (3, 3)");
  await show(page, "Stack");
  await expect(counter(page, "Cuts")).toHaveText("1");
  await expect(counter(page, "Backed up")).toHaveText("1");
  await button(page, "Step back").click();
  await page.reload();
  await expect(sentence(page)).toContainText("Cut at (2, 2)");
});

test("a reload in the middle of a step keeps the call", async ({ page, open }) => {
  await open(`${SAMPLE}&view=search`);
  await jump(page, "Next cut");
  await expect(callOnShow(page)).toHaveText("5");
  await button(page, "Step forward").evaluate((step) => {
    step.click();
    // What is kept is what the page had as it was left, before the step arrived.
    dispatchEvent(new Event("pagehide"));
    Storage.prototype.setItem = Storage.prototype.removeItem = history.replaceState = () => {};
  });
  await page.reload();
  await expect(callOnShow(page)).toHaveText("6");
});

test("a rule is switched on, and explains its cut", async ({ page, open }) => {
  await open("#puzzle=maze&maze=S./.D&steps=3&view=search&rules=none");
  await expect(page.getByRole("switch", { checked: true })).toHaveCount(0);
  await page.getByRole("switch", { name: /distance is odd/ }).click();
  await expect(sentence(page)).toContainText("an even number of steps away and 3 are left");
  await expect(line(page)).toContainText("return false");
});

test("the jumps, the timeline and the call field all seek", async ({ page, open }) => {
  await open("#puzzle=tour&size=4x4&start=1,1&view=search&at=2&panels=stack");
  await expect(page.getByText("of 2,223").first()).toBeVisible();
  await jump(page, "Step over");
  await expect(callOnShow(page)).toHaveText("1,113");
  await jump(page, "Next dead end");
  await expect(sentence(page)).toContainText("no move");
  await jump(page, "Deepest");
  await expect(counter(page, "Depth")).toHaveText("15 / 16");
  await page.getByRole("slider").click();
  await expect(callOnShow(page)).toHaveText(/^1,1\d\d$/);
  await button(page, "Jumps and speed").click();
  await enter(page, "Go to call", 0);
  await expect(page.getByRole("alert")).toHaveText("Go to call: use a whole number, 1 or more.");
  for (let times = 0; times < 2; times++) await enter(page, "Go to call", 9999);
  await expect(sentence(page)).toContainText("Nothing is left to try");
  await expect(callOnShow(page)).toHaveText("2,223");
});

test("the tree folds finished subtrees, and a click on any node seeks to it", async ({
  page,
  open,
}) => {
  await open("#puzzle=tour&size=4x4&start=1,1&view=search&panels=tree");
  await button(page, "(3, 2), not tried yet").click();
  await expect(callOnShow(page)).toHaveText("1,113");
  await button(page, "(2, 3), call 2, finished after 1,111 calls").click();
  await expect(callOnShow(page)).toHaveText("2");
});

test("the heat map shows where the calls went", async ({ page, open }) => {
  await open("#puzzle=maze&maze=S..X./...XD&steps=5&view=search&rules=none&at=Infinity");
  await expect(sentence(page)).toContainText("Nothing is left");
  await show(page, "Heat map");
  await expect(page.getByText(/has the most: \d+/)).toBeVisible();
  await expect.poll(() => colourIn(page, 1, 3, 0.1, 0.1)).not.toBe("#f3efe4");
  expect(await colourIn(page, 1, 5, 0.1, 0.1)).toBe("#f3efe4");
});

test("a hopeless search runs at full speed under the true verdict, and can be paused and edited", async ({
  page,
  open,
}) => {
  await open("#puzzle=tour&size=9x9&start=1,2&view=search");
  await inMenu(page, "Jumps and speed", () =>
    pick(page.getByLabel("Speed", { exact: true }), "Full speed"),
  );
  await button(page, "Play").click();
  await expect(callOnShow(page)).toHaveText(/\d\d,\d{3},\d{3}/);
  await expect(verdict(page)).toContainText("NO");
  await button(page, "Pause").click();
  const paused = Number((await callOnShow(page).textContent()).replaceAll(",", ""));
  await button(page, "Step back").click();
  await expect(callOnShow(page)).toHaveText((paused - 1).toLocaleString("en"));
  await cell(page, 1, 1).click();
  await expect(callOnShow(page)).toHaveText("1");
  await expect(verdict(page)).toContainText("YES");
});

test("a quarter of a billion calls are run and rewound @slow", async ({ page, open }) => {
  await open(`${CHESSBOARD}&view=search&order=plain&panels=stack`);
  await jump(page, "Go to the end");
  await expect(page.getByText("of 251,825,408", { exact: false })).toBeVisible({ timeout: 50_000 });
  await button(page, "Step back").click();
  await expect(counter(page, "Depth")).toHaveText("63 / 64");
  await pick(page.getByLabel("Order of moves"), "Warnsdorff");
  await expect(page.getByText("of 64").first()).toBeVisible();
});

test("a range loops, announcing each step", async ({ page, embed }) => {
  await embed(`<script>calls = []; addEventListener("step", ({ detail }) => calls.push(detail.call));</script>
    <gridwalk-tour size="5x5" view="search" from="4" to="6" speed="8" autoplay loop controls="mini"></gridwalk-tour>`);
  await expect.poll(() => page.evaluate(() => calls.slice(0, 5))).toEqual([4, 5, 6, 4, 5]);
});

test("a retreat is shown step by step before the next call", async ({ page, open }) => {
  await open("#puzzle=maze&maze=S.D/.XX/.XX/.XX/.XX&steps=6&view=search&rules=none&at=5");
  await expect(sentence(page)).toContainText("Dead end at (5, 1)");
  await page.getByRole("grid").evaluate((grid) => {
    window.lengths = new Set();
    new MutationObserver(() =>
      lengths.add(grid.querySelectorAll("[aria-label*=step]").length),
    ).observe(grid, { attributes: true, subtree: true });
  });
  await button(page, "Step forward").click();
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/step 1/);
  expect(await page.evaluate(() => [...lengths])).toEqual(expect.arrayContaining([4, 3, 2]));
});

test("a jump that has nowhere to go says so, and stays", async ({ page, open }) => {
  await open(`${SAMPLE}&view=search&at=6&panels=tree`);
  await jump(page, "Next cut");
  await expect(page.getByRole("alert")).toHaveText("The search ends without another cut.");
  await expect(callOnShow(page)).toHaveText("6");
  await goToCall(page, 1);
  await button(page, "(1, 2), not tried yet").click();
  await expect(page.getByRole("alert")).toHaveText("The search ends before it tries (1, 2).");
  await expect(callOnShow(page)).toHaveText("1");
});

test("the call survives another view, and an edit that is undone", async ({ page, open }) => {
  await open(`${CHESSBOARD}&view=search`);
  await goToCall(page, 100);
  for (const view of ["Answer", "Watch the search"]) await button(page, view).click();
  await expect(callOnShow(page)).toHaveText("100");
  await cell(page, 3, 3).click();
  await expect(callOnShow(page)).toHaveText("1");
  await button(page, "Undo").click();
  await expect(callOnShow(page)).toHaveText("100");
});

test("the marked line stays in view when the language or the listing changes", async ({
  page,
  open,
}) => {
  await open(`${SAMPLE}&view=search&rules=parity+distance+door+room+reach+colour+dead-ends`);
  await expect(line(page)).toBeInViewport({ ratio: 0.9 });
  await inMenu(page, /^What to show/, () => pick(page.getByLabel("Programming language"), "Java"));
  await expect(line(page)).toBeInViewport({ ratio: 0.9 });
  await button(page, "中文").click();
  await expect(page.locator(".code [aria-current=step]")).toBeInViewport({ ratio: 0.9 });
});

test("a range past the end says so, and loops the whole search", async ({ page, embed }) => {
  await embed(
    `<gridwalk-maze maze="S.X./..X./...D" steps="5" view="search" from="50" to="60" speed="10" autoplay loop></gridwalk-maze>`,
  );
  await expect(page.getByText("The search ends at call 7, before call 50")).toBeVisible();
  await expect(callOnShow(page)).toHaveText(/^[2-6]$/);
});

test("a race opened from a link runs, and one that cannot end says that it has paused @slow", async ({
  page,
  open,
}) => {
  await open("#v=1&puzzle=tour&size=8x8&start=2,3&view=race");
  await expect(page.getByRole("figure").first()).toContainText(/\d,\d{3},\d{3} so far/);
  await expect(sentence(page)).toContainText(/Paused after 10 s.*is still going/, {
    timeout: 40_000,
  });
  await button(page, "Keep going").click();
  await expect(button(page, "Pause")).toBeVisible();
});

test("the playground's own maze makes a race worth watching", async ({ page, open }) => {
  await open();
  await button(page, "Race").click();
  await expect(sentence(page)).toContainText(
    "“All 7 rules” wins, with 22 calls. “No pruning” takes 614.",
  );
});

test("a board too large to search says so, and keeps its verdict", async ({ page, open }) => {
  await open("#puzzle=tour&size=129x129&start=1,2&view=search");
  await expect(page.getByRole("alert")).toContainText("128 x 128");
  await expect(verdict(page)).toContainText("NO");
});

test("the race runs each setting to its end, and runners can be changed", async ({
  page,
  open,
}) => {
  await open("#puzzle=maze&maze=S..X../.X..../....../..X.X./....../X...XD&steps=24&view=race");
  const runners = page.getByRole("figure");
  await expect(runners).toHaveText([
    /No pruning\s*✓ 4,117/,
    /Distance \+ parity\s*✓ 3,579/,
    /All 7 rules\s*✓ 121/,
  ]);
  const widths = await page
    .locator(".track span")
    .evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  expect(widths[2] / widths[0]).toBeCloseTo(Math.log(121) / Math.log(4117), 1);

  await page.getByRole("switch", { name: /enough cells, can no longer/ }).click();
  await button(page, "Add a runner").click();
  await expect(runners).toHaveText([/in reach\s*✓ 734/, /3,579/, /121/, /4,117/]);
  await expect(button(page, "Add a runner")).toHaveCount(0);
  const slider = page.getByRole("slider");
  await slider.press("Home");
  await expect(runners.last()).toContainText("1 so far");
  // The address follows an edit a moment later.
  await expect(page).toHaveURL(/race=([^&;]*;){3}/);
  await page.evaluate(() => (location.hash = location.hash.replace(/at=\d+|$/, "&at=1000")));
  await expect(runners).toHaveText([/✓ 734/, /1,000 so far/, /✓ 121/, /1,000 so far/]);
  await page.reload();
  await expect(runners).toHaveText([/✓ 734/, /1,000 so far/, /✓ 121/, /1,000 so far/]);
  await button(page, "Play").click();
  await expect(runners.last()).toContainText("✓ 4,117");
});

test("the knight's race defaults to the three orders", async ({ page, open }) => {
  await open("#puzzle=tour&size=6x6&start=1,1&view=race");
  await expect(page.getByRole("figure")).toHaveText([
    /Fixed order\s*✓ 177,048/,
    /Edges first\s*✓ 47 /,
    /Warnsdorff\s*✓ 36 /,
  ]);
});

test("typing a call pauses the player, and a click on the current view changes nothing", async ({
  page,
  open,
}) => {
  await open(`${CHESSBOARD}&view=search&autoplay&speed=30`);
  await expect(button(page, "Pause")).toBeVisible();
  await button(page, "Jumps and speed").click();
  await page.getByLabel("Go to call").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("5000\n", { delay: 80 });
  await page.keyboard.press("Escape");
  await button(page, "Watch the search").click();
  await expect(callOnShow(page)).toHaveText("5,000");
});

test("text pasted anywhere on the page is read, and its error is shown", async ({
  page,
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await open(`${SAMPLE}&view=search`);
  await page.evaluate(() => navigator.clipboard.writeText("2 2 2\nS.\nD"));
  await page.keyboard.press("Control+v");
  await expect(page.getByRole("alert")).toContainText("row 2 is too short");
});

test("runners that tie both win", async ({ page, open }) => {
  await open("#puzzle=tour&size=5x5&start=1,1&view=race");
  await expect(sentence(page)).toContainText("“Edges first” and “Warnsdorff” win, with 25 calls.");
});

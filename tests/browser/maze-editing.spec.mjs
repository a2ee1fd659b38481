import { DETOUR, HARD, SAMPLE } from "../puzzles.mjs";
import {
  button,
  cell,
  colourAt,
  colourIn,
  drag,
  enter,
  expect,
  openFile,
  openTools,
  pasteInto,
  sentence,
  shownText,
  test,
  typeInto,
  useTool,
  verdict,
} from "./fixtures.mjs";

const stepsField = (page) => page.getByRole("spinbutton", { name: /^T,/ });

test("the page opens solved, and a wall across the route draws a NO", async ({ page, open }) => {
  await open(DETOUR);
  await expect(sentence(page)).toContainText("exactly step 20");
  await expect(page.getByRole("gridcell", { name: /step \d+$/ })).toHaveCount(21);
  await drag(page, [3, 1], [3, 6]);
  await expect(sentence(page)).toContainText("cut the start off from the door");
  await expect(await shownText(page)).toHaveValue(/\nXXXXXX\n/);
  await expect.poll(() => colourIn(page, 3, 4)).toBe("#39424f");
  expect(await colourIn(page, 5, 1)).toBe("#f3efe4");
  expect(await colourIn(page, 1, 3)).not.toBe("#f3efe4");
});

test("a drag that starts on a wall erases, and is one undo step", async ({ page, open }) => {
  await open(SAMPLE);
  await expect(button(page, "Undo")).toBeHidden();
  await drag(page, [1, 3], [2, 3], [3, 3]);
  await expect(await shownText(page)).toHaveValue("3 4 5\nS...\n....\n...D");
  await button(page, "Undo").click();
  await expect(await shownText(page)).toHaveValue("3 4 5\nS.X.\n..X.\n...D");
  await button(page, "Redo").click();
  await expect(await shownText(page)).toHaveValue("3 4 5\nS...\n....\n...D");
});

test("the start and the door are dragged, past walls and each other", async ({ page, open }) => {
  await open(SAMPLE);
  await drag(page, [1, 1], [1, 4]);
  await drag(page, [3, 4], [1, 4]);
  await expect(await shownText(page)).toHaveValue("3 4 5\n..XS\n..XD\n....");
});

test("everything can be edited by keyboard", async ({ page, open }) => {
  await open(SAMPLE);
  await shownText(page);
  await page.getByRole("grid").focus();
  for (const key of ["ArrowRight", "Space", "ArrowDown", "s", "ArrowRight", "D"])
    await page.keyboard.press(key);
  await expect(await shownText(page)).toHaveValue("3 4 5\n.XX.\n.SD.\n....");
  await page.keyboard.press("Control+z");
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/wall/);
  await page.keyboard.press("?");
  await expect(page.getByText("Put the door here")).toBeVisible();
});

test("size, T, Clear and the examples change the maze", async ({ page, open }) => {
  await open(SAMPLE);
  await button(page, "One step more").click();
  await expect(sentence(page)).toContainText("an odd length, and T = 6 is even");
  await typeInto(stepsField(page), "3");
  await expect(sentence(page)).toContainText("shortest route has length 5");
  await shownText(page);
  await openTools(page);
  await enter(page, "Columns", 3);
  await expect(await shownText(page)).toHaveValue("3 3 3\nS.X\n..X\n..D");
  await button(page, "Remove all walls").click();
  await expect(await shownText(page)).toHaveValue("3 3 3\nS..\n...\n..D");
  for (const [label, words] of [
    ["HDOJ 1010, sample 1 (NO)", "T is 5"],
    ["HDOJ 1010, sample 2 (YES)", "exactly step 5"],
    ["The start cannot be used twice", "needs 4 cells"],
    ["Wrong parity", "35 is odd"],
    ["Through every cell", "exactly step 24"],
    ["Dead ends", "crossed cells"],
  ]) {
    await useTool(page, label);
    await expect(sentence(page)).toContainText(words);
  }
});

test("a size out of range is refused with its limit", async ({ page, open }) => {
  await open("#puzzle=maze&maze=S/D&steps=1");
  await shownText(page);
  await openTools(page);
  for (const [rows, words] of [
    ["257", "from 1 to 256"],
    ["1", "at least two cells"],
  ]) {
    await enter(page, "Rows", rows);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await expect(await shownText(page)).toHaveValue("2 1 1\nS\nD");
});

test("the walk is played: the dog moves, the ground sinks, the door opens at T", async ({
  page,
  open,
}) => {
  await open("#puzzle=maze&maze=S..D&steps=3");
  const doorway = () => colourIn(page, 1, 4, 0.5, 0.29);
  await expect.poll(doorway).toBe("#e7f4ee");
  await button(page, "Step forward").click();
  await expect.poll(doorway).toBe("#0b7552");
  await button(page, "Step forward").click();
  await expect(page.getByText("Step 1 of 3")).toBeVisible();
  await expect.poll(() => colourIn(page, 1, 2, 0.5, 0.18)).toBe("#1f66c9");
  expect(await colourIn(page, 1, 1, 0.08, 0.08)).toBe("#c0d4ec");
  await button(page, "Play").click();
  await expect(page.getByText("Step 3 of 3")).toBeVisible();
  await expect(button(page, "Play")).toBeVisible();
});

test("a slow answer never replaces a newer one", async ({ page, open }) => {
  const started = page.waitForEvent("worker");
  await open(`#puzzle=maze&maze=${HARD.maze}&steps=${HARD.steps}`);
  const ended = (await started).waitForEvent("close");
  await expect(verdict(page)).toContainText("Working");
  await typeInto(stepsField(page), "1");
  await ended;
  await expect(sentence(page)).toContainText("and T is 1.");
});

test("undo works after a button has gone, and each visit to T is one step", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await button(page, "Examples and tools").press("Enter");
  await button(page, "Remove all walls").press("Enter");
  await page.keyboard.press("Control+z");
  for (const steps of ["7", "9"]) {
    await typeInto(stepsField(page), steps);
    await stepsField(page).blur();
  }
  await button(page, "Undo").click();
  await expect(await shownText(page)).toHaveValue("3 4 7\nS.X.\n..X.\n...D");
});

test("a refused number changes nothing, and its message goes with the next action", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await enter(page, /^T,/, 99_999_999_999);
  await expect(page.getByRole("alert")).toContainText("from 0 to 4,294,967,295");
  await expect(stepsField(page)).toHaveValue("5");
  await expect(await shownText(page)).toHaveValue(/^3 4 5\n/);
  await button(page, "Step back").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a puzzle pasted into a number field is read as a puzzle, and Ctrl+Z undoes it from anywhere", async ({
  page,
  open,
}) => {
  await open(DETOUR);
  await pasteInto(stepsField(page), "3 4 5\nS.X.\n..X.\n...D");
  await expect(sentence(page)).toContainText("exactly step 5");
  await page.locator(".strip").click();
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(sentence(page)).toContainText("exactly step 20");
});

test("a thin walk shows on a maze finer than the screen", async ({ page, open }) => {
  await open();
  const rows = Array(1024).fill(".".repeat(1024));
  rows[512] = `S${".".repeat(1022)}D`;
  const buffer = Buffer.from(`1024 1024 1023\n${rows.join("\n")}`);
  await openFile(page, { name: "a.in", mimeType: "text/plain", buffer });
  await expect(sentence(page)).toContainText("exactly step 1,023");
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  await expect.poll(() => colourAt(page, [x + width / 2, y + height / 2])).toMatch(/^#0.7[45]5.$/);
});

import { HARD, SAMPLE } from "../puzzles.mjs";
import {
  button,
  cell,
  centre,
  colourAt,
  colourIn,
  drag,
  expect,
  test,
  textBox,
  touch,
  verdict,
} from "./fixtures.mjs";

const stepsField = (page) => page.getByRole("spinbutton", { name: /^T,/ });

test("the page opens solved, and a wall across the route draws a NO", async ({ page, open }) => {
  await open();
  await expect(verdict(page)).toContainText("exactly step 20");
  await expect(page.getByRole("gridcell", { name: /step \d+$/ })).toHaveCount(21);
  await drag(page, [3, 1], [3, 6]);
  await expect(verdict(page)).toContainText("cut the start off from the door");
  await expect(textBox(page)).toHaveValue(/\nXXXXXX\n/);
  await expect.poll(() => colourIn(page, 3, 4)).toBe("#39424f");
  expect(await colourIn(page, 5, 1)).toBe("#f3efe4");
  expect(await colourIn(page, 1, 3)).not.toBe("#f3efe4");
});

test("a drag that starts on a wall erases, and is one undo step", async ({ page, open }) => {
  await open(SAMPLE);
  await drag(page, [1, 3], [2, 3], [3, 3]);
  await expect(textBox(page)).toHaveValue("3 4 5\nS...\n....\n...D");
  await button(page, "Undo").click();
  await expect(textBox(page)).toHaveValue("3 4 5\nS.X.\n..X.\n...D");
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").click();
  await expect(textBox(page)).toHaveValue("3 4 5\nS...\n....\n...D");
});

test("the dog and the door are dragged, past walls and each other", async ({ page, open }) => {
  await open(SAMPLE);
  await drag(page, [1, 1], [1, 4]);
  await drag(page, [3, 4], [1, 4]);
  await expect(textBox(page)).toHaveValue("3 4 5\n..XS\n..XD\n....");
});

test("everything can be edited by keyboard", async ({ page, open }) => {
  await open(SAMPLE);
  await page.getByRole("grid").focus();
  for (const key of ["ArrowRight", "Space", "ArrowDown", "s", "ArrowRight", "D"])
    await page.keyboard.press(key);
  await expect(textBox(page)).toHaveValue("3 4 5\n.XX.\n.SD.\n....");
  await page.keyboard.press("Control+z");
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/wall/);
  await page.keyboard.press("?");
  await expect(page.getByText("Put the door here")).toBeVisible();
});

test("size, T, Clear and the examples change the maze", async ({ page, open }) => {
  await open(SAMPLE);
  await button(page, "One step more").click();
  await expect(verdict(page)).toContainText("an odd length, and T = 6 is even");
  await stepsField(page).fill("3");
  await expect(verdict(page)).toContainText("shortest route has length 5");
  await page.getByLabel("Columns").fill("3");
  await page.keyboard.press("Enter");
  await expect(textBox(page)).toHaveValue("3 3 3\nS.X\n..X\n..D");
  await button(page, "Clear").click();
  await expect(textBox(page)).toHaveValue("3 3 3\nS..\n...\n..D");
  for (const [label, words] of [
    ["Judge's sample 1 (NO)", "NO"],
    ["Judge's sample 2 (YES)", "YES"],
    ["The start cannot be used twice", "needs 4 cells"],
    ["Wrong parity", "35 is odd"],
    ["Through every cell", "exactly step 24"],
    ["Dead ends", "crossed cells"],
  ]) {
    await page.getByLabel("Examples").selectOption({ label });
    await expect(verdict(page)).toContainText(words);
  }
});

test("a size out of range is refused with its limit", async ({ page, open }) => {
  await open("#puzzle=maze&maze=S/D&steps=1");
  for (const [rows, words] of [
    ["257", "from 1 to 256"],
    ["1", "at least two cells"],
  ]) {
    await page.getByLabel("Rows").fill(rows);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await expect(textBox(page)).toHaveValue("2 1 1\nS\nD");
});

test("the walk is played: the dog moves, the ground sinks, the door opens at T", async ({
  page,
  open,
}) => {
  await open("#puzzle=maze&maze=S..D&steps=3");
  const doorway = () => colourIn(page, 1, 4, 0.66, 0.76);
  await expect.poll(doorway).toBe("#e7f4ee");
  await button(page, "Go to the start").click();
  await expect.poll(doorway).toBe("#0b7552");
  await button(page, "Step forward").click();
  await expect(page.getByText("Step 1 of 3")).toBeVisible();
  await expect.poll(() => colourIn(page, 1, 2, 0.5, 0.18)).toBe("#1f66c9");
  expect(await colourIn(page, 1, 1, 0.08, 0.08)).toBe("#8c8471");
  await button(page, "Play").click();
  await expect(page.getByText("Step 3 of 3")).toBeVisible();
  await expect(button(page, "Play")).toBeVisible();
});

test("a slow answer never replaces a newer one", async ({ page, open }) => {
  const started = page.waitForEvent("worker");
  await open(`#puzzle=maze&maze=${HARD.maze}&steps=${HARD.steps}`);
  const ended = (await started).waitForEvent("close");
  await expect(verdict(page)).toContainText("Working");
  await stepsField(page).fill("1");
  await ended;
  await expect(verdict(page)).toContainText("and T is 1.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger draws walls, and a second finger takes the stroke back", async ({
    page,
    open,
  }) => {
    await open(SAMPLE);
    const [from, to] = [await centre(page, 3, 1), await centre(page, 3, 3)];
    await touch(page, [from], [to]);
    await expect(textBox(page)).toHaveValue("3 4 5\nS.X.\n..X.\nXXXD");
    await expect(verdict(page)).toBeInViewport({ ratio: 1 });
    await touch(page, [from], [from, to]);
    await expect(textBox(page)).toHaveValue("3 4 5\nS.X.\n..X.\nXXXD");
  });
});

test("undo works after a button has gone, and each visit to T is one step", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await button(page, "Clear").press("Enter");
  await page.keyboard.press("Control+z");
  for (const steps of ["7", "9"]) {
    await stepsField(page).fill(steps);
    await stepsField(page).blur();
  }
  await button(page, "Undo").click();
  await expect(textBox(page)).toHaveValue("3 4 7\nS.X.\n..X.\n...D");
});

test("a thin walk shows on a maze finer than the screen", async ({ page, open }) => {
  await open();
  const rows = Array(1024).fill(".".repeat(1024));
  rows[512] = `S${".".repeat(1022)}D`;
  const buffer = Buffer.from(`1024 1024 1023\n${rows.join("\n")}`);
  await page
    .getByLabel("Open file")
    .setInputFiles({ name: "a.in", mimeType: "text/plain", buffer });
  await expect(verdict(page)).toContainText("exactly step 1,023");
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  await expect.poll(() => colourAt(page, [x + width / 2, y + height / 2])).toMatch(/^#0.7[45]5.$/);
});

import { readFileSync } from "node:fs";
import { isTour } from "../puzzles.mjs";
import {
  button,
  cell,
  colourAt,
  colourIn,
  copied,
  drag,
  enter,
  expect,
  inMenu,
  pasteInto,
  pick,
  sentence,
  shownText,
  test,
  useTool,
} from "./fixtures.mjs";

test("a click starts the tour from that square, and its matrix is copied", async ({
  page,
  open,
}) => {
  await open();
  await page.getByRole("link", { name: "Knight's tour" }).click();
  await cell(page, 4, 6).click();
  await expect(sentence(page)).toContainText(
    /The knight visits all 64 squares once, from \(4,\s6\)/,
  );
  await expect.poll(() => colourIn(page, 4, 6, 0.5, 0.13)).toBe("#e69f00");
  await useTool(page, "Copy or save the tour");
  const steps = (await copied(page, "Copy")).trim().split(/\s+/).map(Number);
  const path = steps.map((_, index) => steps.indexOf(index + 1));
  expect([path[0], isTour(path, 8, 8)]).toEqual([29, true]);
});

test("the start is dragged in one undo step, or set by keyboard", async ({ page, open }) => {
  await open("#puzzle=tour&size=8x8&start=1,1");
  await drag(page, [1, 1], [3, 3], [5, 2]);
  await expect(sentence(page)).toContainText("from (5, 2)");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(sentence(page)).toContainText("from (1, 2)");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(sentence(page)).toContainText("from (1, 1)");
});

test("an impossible board says why, and shows it", async ({ page, open }) => {
  await open("#puzzle=tour&size=5x6&start=1,1");
  await inMenu(page, /^Start and end/, () =>
    pick(page.getByLabel("Where the tour ends"), "In a loop"),
  );
  await expect(sentence(page)).toContainText("one move from where it began");
  await inMenu(page, /^Size/, () => enter(page, "Columns", 5));
  await expect(sentence(page)).toContainText("needs 13 squares of a colour that has only 12");
  await expect.poll(() => colourIn(page, 3, 4)).toBe("#c2410c");
});

test("holes are cut by a drag and filled by a click, and the text follows", async ({
  page,
  open,
}) => {
  await open("#puzzle=tour&size=4x5&start=1,1");
  await drag(page, [3, 1], [3, 3]);
  await cell(page, 3, 2).click();
  await expect(await shownText(page)).toHaveValue("S....\n.....\nX.X..\n.....");
  await expect(page).toHaveURL(/holes=3,1\+3,3$/);
  await expect.poll(() => colourIn(page, 3, 3)).toBe("#39424f");
  await expect(sentence(page)).toContainText("changes colour");
});

test("a fixed end is chosen, dragged, and set by keyboard", async ({ page, open }) => {
  await open("#puzzle=tour&size=8x8&start=1,1");
  await inMenu(page, /^Start and end/, () =>
    pick(page.getByLabel("Where the tour ends"), "On a given square"),
  );
  await expect(cell(page, 7, 6)).toHaveAccessibleName(/end, step 64/);
  await drag(page, [7, 6], [4, 5]);
  await expect(sentence(page)).toContainText("to (4, 5)");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("d");
  await expect(sentence(page)).toContainText("must end on the colour");
});

test("a new fixed end is one that has a tour", async ({ page, open }) => {
  await open("#puzzle=tour&size=8x4&start=1,1");
  await inMenu(page, /^Start and end/, () =>
    pick(page.getByLabel("Where the tour ends"), "On a given square"),
  );
  await expect(page).toHaveURL(/end=/);
  await expect(sentence(page)).toContainText("all 32 squares");
});

test("the start is typed into the question", async ({ page, open }) => {
  await open("#puzzle=tour&size=6x6&start=1,1&holes=3,3+3,4");
  await button(page, "Start and end: (1, 1)").click();
  await enter(page, "Column of the start", 3);
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/start/);
  await enter(page, "Row of the start", 3);
  await expect(page.getByRole("alert")).toContainText("cannot start on (3, 3)");
});

test("a tour's colour changes from its first step to its last", async ({ page, open }) => {
  await open("#puzzle=tour&size=3x4&start=1,1");
  await expect(sentence(page)).toContainText("all 12 squares");
  const colours = await page.locator(".stage canvas").evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const counts = { blue: 0, green: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = data.subarray(at, at + 3);
      counts.blue += red < 60 && blue > green + 50;
      counts.green += red < 60 && green > blue + 20;
    }
    return counts;
  });
  expect(Math.min(colours.blue, colours.green)).toBeGreaterThan(500);
});

test("a board is pasted as text, and bad text is pointed at", async ({ page, open }) => {
  await open("#puzzle=tour");
  await pasteInto(await shownText(page), "s . .\n. # .\n. . .");
  await expect(sentence(page)).toContainText("all 8 squares");
  await pasteInto(await shownText(page), "S..\n.X\n...");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 3: row 2 is too short");
  await expect(sentence(page)).toContainText("all 8 squares");
});

test("each shaped example shows what its name says", async ({ page, open }) => {
  await open("#puzzle=tour");
  for (const [label, words] of [
    ["From corner to corner", "to (1, 8)"],
    ["A ring", "all 60 squares"],
    ["A cross", "all 48 squares"],
    ["Two corners cut off", "has only 30"],
    ["A bottleneck", "moves into or out of ("],
  ]) {
    await useTool(page, label);
    await expect(sentence(page)).toContainText(words);
  }
});

test("the overlay ticks the starts that have a tour", async ({ page, open }) => {
  await open("#puzzle=tour&size=3x7&start=1,2");
  await useTool(page, "Where can I start?");
  await expect(page.getByText("each of the 10 ticked squares")).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /has a tour/ })).toHaveCount(10);
  await expect.poll(() => colourIn(page, 1, 3, 0.46, 0.62)).toBe("#0b7552");
  expect(await colourIn(page, 2, 4, 0.46, 0.62)).toBe("#f3efe4");
  await cell(page, 1, 1).click();
  await button(page, "Try it yourself").click();
  await button(page, "Finish it").click();
  await expect(page.getByRole("gridcell", { name: /step \d+/ })).toHaveCount(21);
  await expect(page.getByRole("gridcell", { name: /has a tour/ })).toHaveCount(0);
});

test("tours are counted, with progress that can be stopped", async ({ page, open }) => {
  test.slow();
  await open("#puzzle=tour&size=5x5&start=1,1");
  await useTool(page, "Count the tours");
  await expect(page.getByText("Tours from this start: 304.")).toBeVisible();
  await page.goto("about:blank");
  await open("#puzzle=tour&size=8x8&start=1,1");
  const started = page.waitForEvent("worker");
  await useTool(page, "Count the tours");
  const ended = (await started).waitForEvent("close");
  await expect(page.getByText(/^[1-9][\d,]* found so far/)).toBeVisible();
  await expect(page.getByText(/^An estimate, not a count: .* 10¹[⁴⁵], give or take/)).toBeVisible({
    timeout: 30_000,
  });
  await expect(page.getByText("This is for tours from this start.")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped after finding")).toBeVisible();
  await ended;
});

test("the moves are saved as a file", async ({ page, open }) => {
  await open("#puzzle=tour&size=500x400&start=7,9");
  await useTool(page, "Copy or save the tour");
  await pick(page.getByLabel("What to export"), "Rows and columns");
  await pick(page.getByLabel("Format"), "CSV");
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  const lines = readFileSync(await saved.path(), "utf8")
    .trimEnd()
    .split("\n");
  expect([saved.suggestedFilename(), lines.length, lines[1]]).toEqual([
    "tour-500x400-moves.csv",
    200_001,
    "1,7,9",
  ]);
});

test("the largest board is zoomed and panned by wheel, drag and keys, and tells each square's step", async ({
  page,
  open,
}) => {
  await open("#puzzle=tour&size=4096x4096&start=1,1");
  await expect(sentence(page)).toContainText("16,777,216 squares");
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  const middle = [x + width / 2, y + height / 2];
  const pointed = async () => {
    await page.mouse.move(middle[0] + 1, middle[1]);
    await page.mouse.move(...middle);
    const text = await page.locator(".pointed").textContent();
    return text
      .replaceAll(/(?<=\d),(?=\d)/g, "")
      .match(/\d+/g)
      .map(Number);
  };
  await expect
    .poll(
      async () =>
        (await colourAt(page, middle)) !== (await colourAt(page, [middle[0] - 200, middle[1]])),
    )
    .toBe(true);
  await page.mouse.move(...middle);
  for (let turn = 0; turn < 12; turn++) await page.mouse.wheel(0, -400);
  const [row, col, step] = await pointed();
  expect(
    await page.locator("gridwalk-tour").evaluate((tour, step) => tour.answer.path[step - 1], step),
  ).toBe((row - 1) * 4096 + col - 1);

  await page.mouse.down();
  await page.mouse.move(middle[0] - 192, middle[1] - 96, { steps: 4 });
  await page.mouse.up();
  expect((await pointed()).slice(0, 2)).toEqual([row + 1, col + 2]);
  await expect(sentence(page)).toContainText("from (1, 1)");
  await page.keyboard.press("Shift+ArrowDown");
  expect((await pointed())[0]).toBeGreaterThan(row + 1);
  await page.keyboard.press("0");
  await expect(button(page, "Zoom out")).toBeHidden();
});

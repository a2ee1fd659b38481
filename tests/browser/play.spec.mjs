import { SAMPLE } from "../puzzles.mjs";
import { button, cell, colourIn, drag, expect, test, verdict } from "./fixtures.mjs";

const PLAY = `${SAMPLE}&view=play`;
const type = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};

test("the dog is walked by clicks, with undo, and the walk stays in the link", async ({
  page,
  open,
}) => {
  await open(PLAY);
  await expect(verdict(page)).toContainText("From (1, 1) you can go to (2, 1) or (1, 2)");
  expect(await colourIn(page, 2, 1, 0.35, 0.62)).toBe("#fff6e0");
  await cell(page, 3, 3).click();
  await expect(page.locator(".unseen[aria-live]")).toHaveText("(3, 3) is not a legal move.");
  await drag(page, [2, 1], [3, 1], [3, 2], [2, 2]);
  await expect(verdict(page)).toContainText("No way to win");
  await button(page, "Hint").click();
  await expect(verdict(page)).toContainText("take back 1 move, then go to (3, 3)");
  await button(page, "Take a move back").click();
  await expect(verdict(page)).toContainText("You can still win");
  await expect(page).toHaveURL(/maze=S\.X\.\/\.\.X\.\/\.\.\.D.*walk=1,1\+2,1\+3,1\+3,2&?/);

  await page.reload();
  await expect(cell(page, 3, 2)).toHaveAccessibleName(/step 3/);
  await cell(page, 2, 1).click();
  await expect(page.locator(".count")).toHaveText("Step 1 of 5");
  await button(page, "Finish it").click();
  await expect(verdict(page)).toContainText("You did it");
});

test("arrows steer the dog, and an early door loses", async ({ page, open }) => {
  await open(PLAY.replace("steps=5", "steps=7"));
  await page.getByRole("grid").focus();
  await type(
    page,
    "ArrowUp ArrowRight ArrowLeft ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight",
  );
  await expect(verdict(page)).toContainText("2 steps early");
  await type(page, "Backspace Control+z");
  await expect(page.locator(".count")).toHaveText("Step 3 of 7");
  await button(page, "One step more").click();
  await expect(page.locator(".count")).toHaveText("Step 0 of 8");
  await expect(verdict(page)).toContainText("Every route to the door has an odd length");
});

test("a knight with no start is placed, and hints alone make a closed tour", async ({
  page,
  open,
}) => {
  await open("#puzzle=tour&size=5x6&closed&view=play");
  await page.getByRole("grid").press("Enter");
  for (let step = 1; step < 30; step++) {
    await expect(page.locator(".count")).toHaveText(`Step ${step} of 30`);
    await page.keyboard.press("h");
    await expect(verdict(page)).toContainText("Hint: go to");
    const [, row, col] = (await verdict(page).textContent()).match(/\((\d),\s(\d)\)/);
    await cell(page, row, col).click();
  }
  await expect(verdict(page)).toContainText(/You did it.*one move from where it began/s);
});

test("a position that cannot be decided says so", async ({ page, embed }) => {
  const rows = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 40 }, (_, col) =>
      (row * 7 + col * col * 3 + row * col) % 11 === 5 ? "X" : ".",
    ).join(""),
  );
  const maze = `S${rows.join("/").slice(1, -1)}D`;
  await embed("<gridwalk-maze view=play></gridwalk-maze>", {
    headers: { "content-security-policy": "worker-src 'none'" },
  });
  await page.locator("gridwalk-maze").evaluate(async (figure, maze) => {
    let steps = 1500;
    while ((await gridwalk.solve({ maze, steps }, { timeLimitMs: 20 })).verdict === "no")
      steps -= 2;
    Object.assign(figure, { maze, steps });
  }, maze);
  await expect(verdict(page)).toContainText(/Cannot tell.*may still be a way/s);
});

test("a bad walk and a board too large are explained", async ({ page, embed }) => {
  await embed(`<gridwalk-tour size="5x5" view="play" walk="1,1 2,3 2,4"></gridwalk-tour>
    <gridwalk-tour view="play" walk="one"></gridwalk-tour><gridwalk-tour size="129x5" view="play"></gridwalk-tour>`);
  await expect(page.getByRole("alert")).toHaveText([
    /Step 3 of walk/,
    /walk="one"/,
    /cannot be played.*128/,
  ]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the first tap on an embedded board is a move, and never traps scrolling", async ({
    page,
    embed,
  }) => {
    await embed(
      `<gridwalk-tour size="3x4" start="1,1" view="play" controls="mini"></gridwalk-tour>`,
    );
    await expect(verdict(page)).toContainText("You can still win");
    await cell(page, 2, 3).tap();
    await cell(page, 3, 1).tap();
    await expect(page.locator(".count")).toHaveText("Step 3 of 12");
    await expect(page.getByRole("grid")).toHaveCSS("touch-action", "auto");
  });
});

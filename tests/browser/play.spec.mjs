import { HARD, SAMPLE } from "../puzzles.mjs";
import { button, cell, colourIn, drag, expect, sentence, test } from "./fixtures.mjs";

const PLAY = `${SAMPLE}&view=play`;
const type = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};

test("the dog is walked by clicks, with undo, and the walk stays in the link", async ({
  page,
  open,
}) => {
  await open(PLAY);
  await expect(sentence(page)).toContainText("From (1, 1) you can go to (2, 1) or (1, 2)");
  expect(await colourIn(page, 2, 1, 0.34, 0.64)).toBe("#fff6e0");
  await cell(page, 3, 3).click();
  await expect(sentence(page)).toContainText("(3, 3) is not a legal move.");
  await drag(page, [2, 1], [3, 1], [3, 2], [2, 2]);
  await expect(sentence(page)).toContainText("Lost since step 4");
  await button(page, "Hint").click();
  await expect(sentence(page)).toContainText("take back 1 move, then go to (3, 3)");
  await button(page, "Take a move back").click();
  await expect(sentence(page)).toContainText("You can still win");
  await expect(page).toHaveURL(/maze=S\.X\.\/\.\.X\.\/\.\.\.D.*walk=1,1\+2,1\+3,1\+3,2&?/);

  await page.reload();
  await expect(cell(page, 3, 2)).toHaveAccessibleName(/step 3/);
  await cell(page, 2, 1).click();
  await expect(page.locator(".count")).toHaveText("Step 1 of 5");
  await button(page, "Finish it").click();
  await expect(sentence(page)).toContainText("Finished for you");
});

test("arrows steer the dog, and an early door loses", async ({ page, open }) => {
  await open(PLAY.replace("steps=5", "steps=7"));
  await page.getByRole("grid").focus();
  await type(
    page,
    "ArrowUp ArrowRight ArrowLeft ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight",
  );
  await expect(sentence(page)).toContainText("2 steps early");
  await type(page, "Backspace Control+z");
  await expect(page.locator(".count")).toHaveText("Step 3 of 7");
  await button(page, "One step more").click();
  await expect(page.locator(".count")).toHaveText("Step 0 of 8");
  await expect(sentence(page)).toContainText("Every route to the door has an odd length");
});

test("a knight with no start is placed, and hints alone make a closed tour", async ({
  page,
  open,
}) => {
  await open("#puzzle=tour&size=5x6&closed&view=play");
  await page.getByRole("grid").press("Enter");
  for (let step = 1; step < 30; step++) {
    await expect(page.locator(".count")).toHaveText(`Step ${step} of 30`);
    await button(page, "Hint").click();
    await expect(sentence(page)).toContainText("Hint: go to");
    const [, row, col] = (await sentence(page).textContent()).match(/\((\d),\s(\d)\)/);
    await cell(page, row, col).click();
  }
  await expect(sentence(page)).toContainText(/You did it.*one move from where it began/s);
});

test("a position that cannot be decided says so", async ({ page, embed }) => {
  await embed(
    `<gridwalk-maze view=play maze="${HARD.maze}" steps="${HARD.steps}"></gridwalk-maze>`,
    {
      headers: { "content-security-policy": "worker-src 'none'" },
    },
  );
  await expect(sentence(page)).toContainText(/Cannot tell.*may still be a way/s);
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

const ASTRAY = "1,1+3,2+4,4+5,2+3,1+1,2+2,4+4,5+5,3+4,1+2,2+1,4+3,5+5,4+3,3+2,5+1,3+3,4";

test("a walk opened from a link is taken back only as far as it must be", async ({
  page,
  open,
}) => {
  await open(`#puzzle=tour&size=5x5&start=1,1&view=play&walk=${ASTRAY}`);
  await expect(sentence(page)).toContainText("Lost since step 18");
  await page.keyboard.press("h");
  await expect(sentence(page)).toContainText("take back 1 move,");
  await button(page, "Finish it").click();
  await expect(sentence(page)).toContainText("Finished for you");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/step 17/);
});

test("letters, digits and Backspace work without the board's focus", async ({ page, open }) => {
  await open("#puzzle=tour&size=5x5&start=1,1");
  await button(page, "Try it yourself").click();
  await type(page, "a 2 a Backspace");
  await expect(page.locator(".count")).toHaveText("Step 3 of 25");
});

test("Undo means the last thing done, whether a move, a way back or an edit", async ({
  page,
  open,
}) => {
  await open(PLAY);
  await button(page, "One step more").click();
  await drag(page, [1, 1], [3, 1], [3, 2]);
  await cell(page, 1, 1).click();
  await expect(page.locator(".count")).toHaveText("Step 0 of 6");
  for (const count of ["3 of 6", "2 of 6", "1 of 6", "0 of 6", "0 of 5"]) {
    await button(page, "Undo").click();
    await expect(page.locator(".count")).toHaveText(`Step ${count}`);
  }
  for (let redo = 0; redo < 4; redo++) await button(page, "Redo").click();
  await expect(page.locator(".count")).toHaveText("Step 3 of 6");
});

test("the start can be moved without leaving the view", async ({ page, open }) => {
  await open(PLAY.replace("steps=5", "steps=3"));
  await button(page, "Move the start").click();
  await cell(page, 2, 2).click();
  await expect(sentence(page)).toContainText("From (2, 2)");
});

import { HARD, SAMPLE } from "../puzzles.mjs";
import { button, cell, colourIn, drag, expect, sentence, test } from "./fixtures.mjs";

const PLAY = `${SAMPLE}&view=play`;
const count = (page) => page.locator(".count");
const type = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};

test("the dog is walked by clicks, with a hint that lasts, and the walk stays in the link", async ({
  page,
  open,
}) => {
  await open(PLAY);
  await expect(sentence(page)).toContainText("From (1, 1) you can go to (2, 1) or (1, 2)");
  expect(await colourIn(page, 2, 1, 0.34, 0.64)).toBe("#fff6e0");
  await cell(page, 3, 3).click();
  await expect(sentence(page)).toContainText("(3, 3) is not a legal move.");
  await drag(page, [2, 1], [3, 1], [3, 2], [2, 2]);
  await expect(sentence(page)).toContainText(
    "Lost since step 4. At (2, 2) the dog has 1 step left.",
  );
  await cell(page, 1, 2).click();
  await button(page, "Hint").click();
  await expect(sentence(page)).toContainText("take back 2 moves, then go to (3, 3)");
  await button(page, "Take a move back").click();
  await expect(sentence(page)).toContainText("take back 1 move, then go to (3, 3)");
  await type(page, "Control+z");
  await expect(sentence(page)).toContainText("You can still win. Hint: go to (3, 3)");
  await expect(page).toHaveURL(/maze=S\.X\.\/\.\.X\.\/\.\.\.D.*walk=1,1\+2,1\+3,1\+3,2(&|$)/);

  await page.reload();
  await expect(cell(page, 3, 2)).toHaveAccessibleName(/step 3/);
  await cell(page, 2, 1).click();
  await expect(count(page)).toHaveText("Step 1 of 5");
  await button(page, "Finish it").click();
  await expect(sentence(page)).toContainText("Finished for you");
  await expect(page.getByRole("button", { disabled: true })).toHaveCount(0);
});

test("arrows steer the dog from anywhere, an early door loses, and the start can be moved", async ({
  page,
  open,
}) => {
  await open(PLAY.replace("steps=5", "steps=7"));
  await type(
    page,
    "ArrowUp ArrowRight ArrowLeft ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight",
  );
  await expect(sentence(page)).toContainText("2 steps early");
  await type(page, "Backspace Control+z");
  await expect(count(page)).toHaveText("Step 3 of 7");
  await type(page, "ArrowUp ArrowUp");
  await expect(sentence(page)).toContainText("Every neighbour is a wall, or has been visited.");
  await button(page, "One step more").click();
  await expect(count(page)).toHaveText("Step 0 of 8");
  await expect(sentence(page)).toContainText("Every route to the door has an odd length");
  await button(page, "Move the start").click();
  await cell(page, 2, 1).click();
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/start/);
  await expect(count(page)).toHaveText("Step 0 of 8");
});

const ASTRAY = "1,1+3,2+4,4+5,2+3,1+1,2+2,4+4,5+5,3+4,1+2,2+1,4+3,5+5,4+3,3+2,5+1,3+3,4";

test("the knight is played by keys, and is taken back only as far as it must be", async ({
  page,
  open,
}) => {
  await open("#puzzle=tour&size=5x5&start=3,3");
  await button(page, "Try it yourself").click();
  await type(page, "h 2 a Backspace");
  await expect(count(page)).toHaveText("Step 3 of 25");
  await type(page, "Backspace h");
  await expect(count(page)).toHaveText("Step 2 of 25");
  await expect(sentence(page)).not.toContainText("Hint");

  await open(`#puzzle=tour&size=5x5&start=1,1&view=play&walk=${ASTRAY}`);
  await expect(sentence(page)).toContainText("Lost since step 18");
  await type(page, "t");
  await expect(sentence(page)).toContainText("take back 1 move,");
  await button(page, "Finish it").click();
  await expect(sentence(page)).toContainText("Finished for you");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/step 17/);
});

test("a knight with no start is placed, and hints alone make a closed tour", async ({
  page,
  open,
}) => {
  await open("#puzzle=tour&size=5x6&closed&view=play");
  await type(page, "ArrowUp Enter");
  const { x, y, width } = await cell(page, 1, 1).boundingBox();
  const hinted = (step) =>
    sentence(page).evaluate(async (sentence, step) => {
      const count = sentence.getRootNode().querySelector(".count");
      const hint = () =>
        count.textContent === `Step ${step} of 30` &&
        /go to \((\d),\s(\d)\)/.exec(/Hint.*/s.exec(sentence.textContent));
      while (!hint()) await new Promise(requestAnimationFrame);
      return hint().slice(1);
    }, step);
  for (let step = 1; step < 30; step++) {
    await type(page, "t");
    const [row, col] = await hinted(step);
    await page.mouse.click(x + (col - 0.5) * width, y + (row - 0.5) * width);
  }
  await expect(sentence(page)).toContainText(/You did it.*one move from where it began/s);
});

test("an undecided position, a bad walk and a board too large are explained", async ({
  page,
  embed,
}) => {
  await embed(
    `<gridwalk-maze view=play maze="${HARD.maze}" steps="${HARD.steps}"></gridwalk-maze>
    <gridwalk-tour size="5x5" view="play" walk="1,1 2,3 2,4"></gridwalk-tour>
    <gridwalk-tour view="play" walk="one"></gridwalk-tour><gridwalk-tour size="129x5" view="play"></gridwalk-tour>`,
    { headers: { "content-security-policy": "worker-src 'none'" } },
  );
  await expect(sentence(page).first()).toContainText(/Cannot tell.*may still be a way/s);
  await expect(page.getByRole("alert")).toHaveText([
    /Step 3 of walk/,
    /walk="one"/,
    /cannot be played.*128/,
  ]);
  // The arrows are the post's until a figure has the focus.
  await type(page, "ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("Undo means the last thing done, whether a move, a way back or an edit", async ({
  page,
  open,
}) => {
  await open(PLAY);
  await button(page, "One step more").click();
  await drag(page, [1, 1], [3, 1], [3, 2]);
  await cell(page, 1, 1).click();
  await expect(count(page)).toHaveText("Step 0 of 6");
  await button(page, "Undo").click();
  for (const steps of ["3 of 6", "2 of 6", "1 of 6", "0 of 6"]) {
    await expect(count(page)).toHaveText(`Step ${steps}`);
    await type(page, "Control+z");
  }
  await expect(count(page)).toHaveText("Step 0 of 5");
  await button(page, "Redo").click();
  await type(page, "Control+y Control+y Control+y");
  await expect(count(page)).toHaveText("Step 3 of 6");
});

// Fingers on the board: a swipe scrolls, a tap edits, and a hold draws.

import { SAMPLE } from "../puzzles.mjs";
import {
  button,
  cell,
  centre,
  expect,
  pasteInto,
  sentence,
  shownText,
  test,
  textBox,
  touch,
  verdict,
} from "./fixtures.mjs";

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

const HOLD = 500;

/** The frames of one finger going from cell to cell, in several moves as a real one does. */
async function swipe(page, from, to) {
  const [[x, y], [toX, toY]] = [await centre(page, ...from), await centre(page, ...to)];
  return [0, 0.2, 0.6, 1].map((share) => [[x + (toX - x) * share, y + (toY - y) * share]]);
}

test("a swipe up or down changes nothing, in any view", async ({ page, open }) => {
  for (const [view, place] of [
    ["view=answer", "Step 5"],
    ["view=search&at=4", "Call 4"],
    ["view=play&walk=1,1+2,1+3,1", "Step 2"],
  ]) {
    await open(`${SAMPLE}&${view}`);
    await expect(page.locator(".count")).toContainText(place);
    for (const [from, to] of [
      [
        [3, 2],
        [1, 2],
      ],
      [
        [1, 1],
        [3, 1],
      ],
      [
        [3, 1],
        [1, 2],
      ],
    ])
      await touch(page, ...(await swipe(page, from, to)));
    await expect(button(page, "Undo"), view).toBeHidden();
    await expect(page.locator(".count")).toContainText(place);
  }
});

test("a tap, a stroke across and a hold edit, and a second finger takes a stroke back", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  const stroke = await swipe(page, [3, 1], [3, 3]);
  await touch(page, ...stroke, [...stroke.at(-1), await centre(page, 1, 2)]);
  await expect(page.getByRole("gridcell", { name: /wall/ })).toHaveCount(2);
  const [press, ...moves] = await swipe(page, [1, 1], [2, 1]);
  await touch(page, press, HOLD, ...moves);
  await cell(page, 1, 4).tap();
  await touch(page, ...stroke);
  await expect(page).toHaveURL(/maze=\.\.XX\/S\.X\.\/XXXD/);
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });

  await open("#puzzle=tour&size=3x4&start=1,1");
  await expect(page.locator(".question")).toContainText("knight");
  await touch(page, [await centre(page, 2, 3)], HOLD);
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/hole/);
  await cell(page, 2, 3).tap();
  await expect(page.getByRole("gridcell", { name: /hole/ })).toHaveCount(0);
});

test("in a post, a swipe from the board scrolls it, and the first tap counts", async ({
  page,
  embed,
}) => {
  await embed(`<gridwalk-maze maze="S../.../..D" steps="4" editable></gridwalk-maze>
    <gridwalk-tour size="3x4" start="1,1" view="play" controls="mini"></gridwalk-tour><div style="height: 2000px"></div>`);
  const [maze, tour] = [page.locator("gridwalk-maze"), page.locator("gridwalk-tour")];
  await expect(verdict(maze)).toContainText("YES");
  await cell(maze, 2, 2).tap();
  await touch(page, ...(await swipe(maze, [3, 2], [1, 2])), 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(maze.getByRole("gridcell", { name: /wall/ })).toHaveCount(1);
  await cell(tour, 2, 3).tap();
  await cell(tour, 3, 1).tap();
  await expect(tour.locator(".count")).toHaveText("Step 3 of 12");
});

test("a pinch zooms a large board without moving the start, and a tap moves it", async ({
  page,
  open,
}) => {
  await open("#puzzle=tour&size=100x100&start=1,1");
  await expect(verdict(page)).toContainText("YES");
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  const at = (across) => [x + width / 2 + across, y + height / 2];
  await touch(page, [at(-20)], [at(-20), at(20)], [at(-100), at(100)]);
  await expect(button(page, "Zoom out")).toBeEnabled();
  await expect(sentence(page)).toContainText("from (1, 1)");
  await touch(page, [at(0)]);
  await expect(sentence(page)).toContainText(/from \([45]\d,\s[45]\d\)/);
});

test("a tapped number is typed over, and a view, an error and a pasted maze's reason come into view", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  const steps = page.locator(".question").getByRole("spinbutton");
  await steps.tap();
  await page.keyboard.type("7\n");
  await expect(steps).toHaveValue("7");

  await pasteInto(await shownText(page), "2 2 3\nS.\n?D");
  await expect(textBox(page)).toHaveAttribute("aria-invalid", "true");
  await expect(textBox(page)).toBeFocused();
  await expect(page.locator("#text-notes .error")).toBeInViewport({ ratio: 0.99 });
  await pasteInto(textBox(page), "2 2 3\nS.\n.D");
  await expect(verdict(page)).toContainText("NO");
  await expect(sentence(page)).toBeInViewport({ ratio: 1 });

  await textBox(page).tap();
  await button(page, "Search").tap();
  await expect(sentence(page)).toBeInViewport({ ratio: 1 });
});

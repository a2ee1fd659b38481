// The Learn tab. tests/unit/lessons.test.mjs holds its numbers to the engine.

import { pathToFileURL } from "node:url";
import { faultsOf, installAudit } from "./audit.mjs";
import { button, cell, expect, sentence, test, verdict } from "./fixtures.mjs";
import { LEARN_PAGES, untilShown } from "./posts.mjs";

// The lessons' figures would play in a loop.
test.use({ reducedMotion: "reduce" });

async function learn(page, site, name) {
  await page.goto(`${site.url}#v=1&page=lessons&lesson=${name}`);
  await untilShown(page, name);
}

const next = (page) => page.locator("article > .next");
const title = (page) => page.getByRole("heading", { level: 2 });
const usable = (within, name) => within.getByRole("button", { name, exact: true, disabled: false });
const entry = (page, name) => page.locator(".contents").getByRole("link", { name });

/** Keys that do not answer each question, and then keys that do. */
const KEYS = [
  ["R R R", "Backspace Backspace Backspace D R U R D D R U U"],
  ["R", "Backspace U L D D D R R R"],
  ["R R Space", "R D D Space"],
  ["R Space", "R Space"],
  ["1", "1 1 1 1 1 1 1 1 1 1"],
  ["2", "Backspace 1 1 2 1 1 1 1 2 1 1 1 1 1 1 1"],
  ["R R Space", "R R Space"],
  ["1", "Backspace 2 1 1 1 1 1 1 1 1 1 1 1"],
];
const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

// The first three have a walk in a maze, a cell to choose and a knight's walk.
for (const [lessons, tag] of [
  [[2, 3, 5], ""],
  [[1, 4, 6, 7, 8], " @slow"],
])
  test(`lessons ${lessons} are answered by keyboard alone, and stay ticked${tag}`, async ({
    page,
    site,
  }) => {
    const grid = page.locator(".your-turn").getByRole("grid");
    for (const lesson of lessons) {
      await learn(page, site, lesson);
      await expect(grid).toBeVisible();
      await next(page).focus();
      for (
        let stop = 0;
        stop < 12 && !(await grid.evaluate((node) => node.matches(":focus")));
        stop++
      )
        await page.keyboard.press("Shift+Tab");
      for (const [round, keys] of KEYS[lesson - 1].entries()) {
        for (const key of keys.split(" ")) await page.keyboard.press(ARROWS[key] ?? key);
        await expect(page.locator(".your-turn")).not.toContainText("Working");
        await expect(page.locator(".reply")).toHaveText(round ? /^Right\./ : "");
      }
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    await page.reload();
    await expect(entry(page, "(solved)")).toHaveCount(lessons.length);
  });

test("a walk that the engine finished counts only once the reader has made it again", async ({
  page,
  site,
}) => {
  const question = page.locator(".your-turn");
  const isHelped = () => expect(page.locator(".reply")).toContainText("find it yourself");
  const remakeLastMove = async () => {
    await button(question, "Take a move back").click();
    await expect(question).toContainText("Step 8 of 9");
    await cell(question, 1, 4).click();
    await expect(question).toContainText("Step 9 of 9");
    await isHelped();
  };
  await learn(page, site, 1);
  await button(question, "Finish it").click();
  await question.getByRole("grid").press("Space");
  await isHelped();
  await button(question, "Start again").click();
  await expect(page.locator(".reply")).toHaveText("");
  await button(question, "Undo").click();
  await isHelped();
  await expect(sentence(question)).not.toContainText("You did it.");
  await remakeLastMove();
  await page.reload();
  await remakeLastMove();
  await button(question, "Start again").click();
  await cell(question, 2, 1).click();
  await button(question, "Undo").click();
  await expect(usable(question, "Undo")).toHaveCount(0);
  await button(question, "Finish it").click();
  await button(page, "Start over").click();
  await expect(question).toContainText("Step 0 of 9");
  await expect(page.locator(".solved")).toHaveCount(0);

  await button(question, "Finish it").click();
  await isHelped();
  await button(question, "Start again").click();
  await question.getByRole("grid").focus();
  for (const key of "DRURDDRUU") await page.keyboard.press(ARROWS[key]);
  await expect(page.locator(".reply")).toContainText("Right.");
});

test("pieces are dragged where the text says so, and Start again keeps the given squares", async ({
  page,
  site,
}) => {
  for (const [lesson, index, from, to] of [
    [3, 2, [4, 4], [3, 4]],
    [7, 1, [1, 2], [3, 3]],
  ]) {
    await learn(page, site, lesson);
    const figure = page.locator("gridwalk-maze, gridwalk-tour").nth(index);
    await figure.scrollIntoViewIfNeeded();
    await expect(verdict(figure)).toContainText("NO");
    await cell(figure, ...from).dragTo(cell(figure, ...to));
    await expect(verdict(figure)).toContainText("YES");
  }
  await entry(page, "Greedy orders").click();
  const question = page.locator(".your-turn");
  await question.getByRole("grid").press("a");
  await expect(question).toContainText("Step 16 of 30");
  await button(question, "Start again").click();
  await expect(question).toContainText("Step 15 of 30");
  await expect(usable(question, "Take a move back")).toHaveCount(0);
});

/** The parts of a lesson's figures that must be scrolled to be seen whole. */
const innerScrollers = (page) =>
  page.locator("article > [panels]").evaluateAll((figures) =>
    figures
      .flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll(":not(textarea)")])
      .filter((node) => /auto|scroll/.test(getComputedStyle(node).overflowY))
      .filter((node) => node.scrollHeight > node.clientHeight + 1)
      .map((node) => node.className),
  );

async function expectFit(page, widths) {
  for (const width of widths) {
    await page.setViewportSize({ width, height: 700 });
    const where = `${page.url()} at ${width}`;
    await expect.poll(() => faultsOf(page), where).toEqual([]);
    expect(await innerScrollers(page), where).toEqual([]);
  }
}

test("lesson 8's remedy can be taken back, and nothing lies in an inner scroller", async ({
  page,
  site,
}) => {
  await installAudit(page);
  await learn(page, site, 8);
  const remedy = page.locator(".forecast").getByRole("button", { name: /^Try “?Warnsdorff/ });
  const back = page.locator("article > button", { hasText: "Back to the lesson's search" });
  await expect(remedy).toBeVisible();
  await expect(back).toHaveCount(0);
  await remedy.click();
  await expect(remedy).toHaveCount(0);
  await back.click();
  await expect(remedy).toBeVisible();
  await expect(back).toHaveCount(0);
  await expectFit(page, [900, 320]);
});

test("offline, the course runs from an article to a problem in the workbench", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/gridwalk.html")}#v=1&page=lessons&lesson=tour`);
  await expect(title(page)).toHaveText(/^The knight’s tour/);
  for (const name of [/^Lecture/, /^Problems to try/]) {
    await next(page).click();
    await expect(title(page)).toHaveText(name);
    await expect(title(page)).toBeFocused();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.locator('article a:not([href^="#"])')).toHaveCount(0);
  }
  await expect(next(page)).toHaveCount(0);
  await page.getByRole("link", { name: "POJ 2488" }).click();
  await expect(page.getByRole("combobox", { name: "Problem" })).toHaveValue("poj-2488");
  await page.goBack();
  await expect(title(page)).toHaveText("Problems to try");
});

test("an article in the course keeps its replies in the other language, and after a reload", async ({
  page,
  site,
}) => {
  await learn(page, site, "maze");
  await page.getByRole("link", { name: "a dead end" }).click();
  await expect(sentence(page.locator("#plain"))).toContainText("Dead end");
  const exercises = page.locator("gridwalk-exercises");
  await button(exercises, "No").click();
  await expect(exercises).toContainText("1 of 5 right");
  await button(page, "中文").click();
  await expect(title(page)).toContainText("图解");
  await page.reload();
  await exercises.scrollIntoViewIfNeeded();
  await expect(exercises.locator(".bar button").first()).toHaveClass("right");
  await entry(page, "课件").click();
  await expect(page.getByRole("link", { name: "幻灯片" })).toHaveAttribute(
    "href",
    `${site.url}examples/lecture.zh.html`,
  );
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test("the contents open from a button, and each tap on a board counts from the first", async ({
    page,
    site,
  }) => {
    await learn(page, site, 7);
    const figure = page.locator("gridwalk-tour").nth(1);
    expect((await figure.locator(".grid").boundingBox()).width).toBeGreaterThanOrEqual(320);
    await cell(figure, 3, 3).tap();
    await expect(verdict(figure)).toContainText("YES");
    await expect(cell(figure, 3, 3)).toHaveAccessibleName(/start/);

    await page.getByRole("button", { name: /^Contents/ }).tap();
    await entry(page, "Distance and stronger cuts").tap();
    await expect(title(page)).toBeInViewport();
    await expect(entry(page, "Parity")).toBeHidden();
    const question = page.locator(".your-turn");
    await cell(question, 1, 3).tap();
    await expect(page.locator(".reply")).toContainText("Right.");
    await cell(question, 1, 2).tap();
    await expect(question.getByRole("gridcell", { name: "wall" })).toHaveAccessibleName(
      /Row 1, column 2/,
    );
    await expect(page.locator(".reply")).toHaveText("");
  });
});

for (const locale of ["en", "zh-CN"])
  test.describe(`${locale} @slow`, () => {
    test.use({ locale });

    test("each page fits from 320 to 1440 px", async ({ page, site }) => {
      test.slow();
      await installAudit(page);
      for (const name of LEARN_PAGES) {
        await learn(page, site, name);
        await expectFit(page, [320, 375, 600, 900, 1440]);
      }
    });
  });

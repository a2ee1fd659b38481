// What is on screen together, and that it stays where it is.

import { DETOUR, SAMPLE } from "../puzzles.mjs";
import { controlsInView, installAudit } from "./audit.mjs";
import { button, cell, expect, sentence, test, useTool, verdict } from "./fixtures.mjs";
import { follow, untilIdle, watchWork } from "./work.mjs";

const TOUR = "#v=1&puzzle=tour&size=8x8&start=1,1";
const FIGURES = [DETOUR, TOUR].flatMap((link) =>
  ["answer", "search&at=30", "race&at=20", "play"].map((view) => `${link}&view=${view}`),
);

const boxesOf = (locator) =>
  locator.evaluateAll((nodes) =>
    nodes.map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return { x, y, width, height };
    }),
  );

const overlap = (one, other) =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 1 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 1;

for (const [width, height, locale, smallestBoard, place] of [
  [1280, 800, "en", 500, ""],
  [375, 667, "en", 250, ""],
  [375, 667, "zh-CN", 250, ""],
  [320, 568, "en", 180, ""],
  [667, 375, "en", 220, ""],
  [700, 420, "zh-CN", 280, "&embed&editable"],
  [375, 440, "en", 200, "&embed&controls=mini"],
]) {
  test.describe(`${width}x${height}${place}, ${locale}`, () => {
    test.use({ viewport: { width, height }, locale, hasTouch: width < 700 });

    test("the question, verdict, board, sentence and player are on screen together", async ({
      page,
      open,
    }) => {
      await watchWork(page);
      await open();
      for (const link of FIGURES) {
        await follow(page, link.replace("8x8", "6x6") + place);
        await expect(page.locator(`.of-${/view=(\w+)/.exec(link)[1]}`)).toBeVisible();
        await expect(sentence(page)).not.toBeEmpty();
        for (const part of [".question", ".verdict", ".pane", ".sentence", ".player"])
          await expect(page.locator(part), `${part} of ${link}`).toBeInViewport({ ratio: 0.99 });
        const canvases = await boxesOf(page.locator("canvas"));
        const side = Math.min(...canvases.flatMap(({ width, height }) => [width, height]));
        expect(side, link).toBeGreaterThan(canvases.length > 1 ? smallestBoard / 3 : smallestBoard);
        if (!link.includes("search") || place.includes("mini")) continue;
        await expect(page.locator(".code [aria-current=step]"), link).toBeInViewport({
          ratio: 0.5,
        });
      }
    });
  });
}

for (const [width, height] of [
  [1280, 800],
  [375, 667],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    const places = (page) =>
      boxesOf(page.locator(".question button, .grid, .tools .menu, .views, .strip, .player"));

    test("an answer moves no control", async ({ page, open }) => {
      await open("#puzzle=maze&maze=...X../...X../S..X../..X.X./....../X...XD&steps=18");
      await expect(sentence(page)).toContainText(/ways?\./);
      const before = await places(page);
      for (const words of ["is odd", /exactly|longer|tried/, "is odd", /longer|tried|needs/]) {
        await button(page, "One step more").click();
        await expect(sentence(page)).toContainText(words);
        expect(await places(page)).toEqual(before);
      }
      await open("#puzzle=tour&size=5x5&start=1,1");
      await expect(sentence(page)).toContainText("25");
      const withTour = await places(page);
      await cell(page, 1, 2).click();
      await expect(verdict(page)).toContainText("NO");
      expect(await places(page)).toEqual(withTour);
    });

    test("a change of view moves neither the tabs nor the board", async ({ page, open }) => {
      await open(SAMPLE);
      const tabs = page.locator(".views button");
      const places = () => boxesOf(page.locator(".views button, .pane, .player"));
      const before = await places();
      for (const tab of await tabs.all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-pressed", "true");
        // On a phone the search takes some of the board's room for its code.
        if (width > 375 || (await tab.innerText()) !== "Search")
          expect(await places()).toEqual(before);
      }
    });

    test("a switch stays under the pointer, whatever the forecast then says", async ({
      page,
      open,
    }) => {
      await watchWork(page);
      await open("#puzzle=tour&size=6x6&start=1,2&view=search&at=30");
      await expect(page.locator(".forecast")).toContainText("Lost since");
      await untilIdle(page);
      const rule = page.getByRole("switch").first();
      await rule.scrollIntoViewIfNeeded();
      const before = await rule.boundingBox();
      await rule.click();
      await expect(page.locator(".forecast")).toContainText(/will be lost|never takes/);
      await untilIdle(page);
      expect(Math.abs((await rule.boundingBox()).y - before.y)).toBeLessThan(1.5);
    });

    test("nothing covers a cell of a board that can be zoomed", async ({ page, open }) => {
      await open("#puzzle=tour&size=40x40");
      await expect(button(page, "Zoom in")).toBeVisible();
      const [board] = await boxesOf(page.getByRole("grid"));
      expect(
        (await boxesOf(page.getByRole("button"))).filter((box) => overlap(box, board)),
      ).toEqual([]);
    });
  });
}

test("a drag along the strip goes on past a NO, and is one undo step", async ({ page, open }) => {
  await open(DETOUR);
  await expect(page.locator(".strip svg").first()).toBeVisible();
  const { x, y, width } = await page.locator(".strip").boundingBox();
  await page.mouse.move(x + (width * 19.5) / 29, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + (width * 11.5) / 29, y + 30, { steps: 16 });
  await page.mouse.up();
  await expect(sentence(page)).toContainText("exactly step 12");
  await button(page, "Undo").click();
  await expect(sentence(page)).toContainText("exactly step 20");
});

/** The lines of the listing that are wholly in view. */
const linesInView = (page) =>
  page.locator(".code pre > span").evaluateAll((lines) =>
    lines
      .filter((line) => {
        const { x, top, bottom } = line.getBoundingClientRect();
        const isAt = (y) => line.contains(line.getRootNode().elementFromPoint(x + 20, y));
        return isAt(top + 2) && isAt(bottom - 2);
      })
      .map((line) => line.textContent),
  );

for (const [width, height, mostControls, leastBoard] of [
  [1280, 800, [20, 28], [500, 500]],
  [375, 667, [15, 16], [320, 280]],
])
  test(`at ${width}x${height} the page is calm: few controls, a large board, and the code`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    await installAudit(page);
    await watchWork(page);
    await open();
    for (const [index, link] of ["", `${TOUR}&view=search&at=40`].entries()) {
      if (link) await follow(page, link);
      await untilIdle(page);
      const controls = await controlsInView(page);
      expect(controls.length, controls.join("\n")).toBeLessThanOrEqual(mostControls[index]);
      const board = await page.getByRole("grid").boundingBox();
      expect(board.width).toBeGreaterThanOrEqual(leastBoard[index]);
    }
    await expect(page.locator(".forecast")).toContainText("Lost since step");
    const lines = await linesInView(page);
    if (width === 375) expect(lines).toHaveLength(5);
    else expect(lines.join("\n")).toMatch(/^bool visit\(.*^}$/ms);
  });

test("on a phone, the forecast is silent at first, and is then one tap away", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await watchWork(page);
  await open(`${TOUR}&view=search`);
  await untilIdle(page);
  await expect(page.locator(".forecast")).toHaveCount(0);
  const board = await page.getByRole("grid").boundingBox();
  await button(page, "How long will it take?").click();
  await expect(page.locator(".forecast")).toBeInViewport({ ratio: 1 });
  const [now, sheet] = await Promise.all(
    [".grid", ".side"].map((part) => page.locator(part).boundingBox()),
  );
  expect(now.width).toBe(board.width);
  expect(now.y + now.height).toBeLessThan(sheet.y + board.height / 3);
});

test.describe("a first visit", () => {
  test.use({ isFirstVisit: true });

  test("plays the search's moves and says what to try, and the next does neither", async ({
    page,
    open,
  }) => {
    await open();
    await expect(page.getByText("Backtracking you can watch")).toBeInViewport();
    await expect(page.getByText(/^Try it: /)).toBeInViewport();
    await expect(button(page, "Pause")).toBeVisible();
    await expect(page.locator(".count")).toHaveText(/^Move [1-9]/);
    await page.reload();
    await expect(page.getByText("Step 20 of 20")).toBeVisible();
    await expect(page.getByText("Backtracking you can watch")).toHaveCount(0);
  });

  test("stands still at the first dead end if motion is unwanted, and gives way to an edit", async ({
    page,
    open,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open();
    await expect(sentence(page)).toContainText(/Dead end at \(5,\s3\).*So it backs up/);
    await expect(button(page, "Play")).toBeVisible();
    await cell(page, 1, 6).click();
    await expect(sentence(page)).toContainText("exactly step 20");
  });
});

test("each tutorial's own search is an example", async ({ page, open }) => {
  await open("#puzzle=tour&size=5x5&view=race&rules=stranded");
  await useTool(page, "The tutorial's greedy search");
  await expect(page).toHaveURL(/size=8x8&start=1,1&view=search&order=static-degree$/);
  await open(`${SAMPLE}&rules=none`);
  await useTool(page, "The tutorial's search");
  await expect(page.getByRole("switch", { checked: true })).toHaveCount(2);
  await expect(page.locator(".count")).toHaveText("Call 1 of 138");
});

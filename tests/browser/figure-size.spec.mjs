// A figure in a post is as large as what it holds, and does not shift the post.

import { faultsOf, installAudit } from "./audit.mjs";
import { expect, sentence, test } from "./fixtures.mjs";

const SMALL = `maze="S.X./..X./...D"`;
const FIGURES = [
  `<gridwalk-maze ${SMALL} steps="5" controls="mini"></gridwalk-maze>`,
  `<gridwalk-maze ${SMALL} steps="6" controls="none"></gridwalk-maze>`,
  `<gridwalk-maze ${SMALL} steps="5" view="search" at="5" controls="mini"></gridwalk-maze>`,
  `<gridwalk-maze steps="20" view="search" at="9" controls="mini" panels="code"></gridwalk-maze>`,
  `<gridwalk-maze steps="5" ask="exists">\nS.X.\n..X.\n...D\n</gridwalk-maze>`,
  `<gridwalk-tour size="3x10" start="1,1" controls="mini"></gridwalk-tour>`,
  `<gridwalk-tour size="5x5" start="1,1" view="play" controls="mini"></gridwalk-tour>`,
  `<gridwalk-tour size="6x6" editable></gridwalk-tour>`,
];

const heights = (page) =>
  page.locator(".frame").evaluateAll((frames) => frames.map((frame) => frame.offsetHeight));

/** Runs in the page. No figure can read its puzzle until the core is let through. */
function holdCore() {
  const { compile } = WebAssembly;
  const released = new Promise((resolve) => (window.release = resolve));
  WebAssembly.compile = (bytes) => released.then(() => compile(bytes));
}

for (const width of [375, 740])
  test(`at ${width} px, figures have their heights before they load, and nothing in them is cut`, async ({
    page,
    embed,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.addInitScript(holdCore);
    await installAudit(page);
    await embed(FIGURES.join(""));
    await expect(page.locator(".empty")).toHaveCount(FIGURES.length);
    const before = await heights(page);
    await page.evaluate(() => release());
    await expect(sentence(page)).toHaveText(FIGURES.map(() => /^[^…]+$/));
    expect(await heights(page)).toEqual(before);
    expect(await faultsOf(page)).toEqual([]);
  });

test("a small figure is mostly its board, with or without a doctype", async ({ page, site }) => {
  for (const doctype of ["<!doctype html>", ""]) {
    await page.goto(site.host(`${doctype}<script src="gridwalk.js"></script>${FIGURES[0]}`));
    await expect(sentence(page)).toContainText("step 5");
    const [host, frame, board] = await Promise.all(
      ["gridwalk-maze", ".frame", ".grid"].map((part) => page.locator(part).boundingBox()),
    );
    expect(host.height).toBe(frame.height);
    expect(board.width / frame.width).toBeGreaterThan(0.75);
    expect(board.height / frame.height).toBeGreaterThan(0.5);
  }
});

test("a figure that is given a height keeps to it", async ({ page, embed }) => {
  await embed(FIGURES[2].replace(" ", ' style="--gridwalk-height: 300px" '));
  await expect(sentence(page)).toContainText("Cut at");
  expect(await heights(page)).toEqual([300]);
});

test("a figure with its code fits a phone's screen", async ({ page, embed }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await embed(FIGURES[3]);
  await expect(page.locator(".code [aria-current=step]")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator(".player")).toBeInViewport({ ratio: 1 });
});

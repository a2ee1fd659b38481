// Playwright needs its own build of Firefox, so the installed one is driven by Puppeteer.

import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { SAMPLE } from "../puzzles.mjs";
import { expect, test } from "./fixtures.mjs";

test("Firefox answers, edits, searches and shares, from a file @toolchains", async () => {
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.GRIDWALK_FIREFOX,
  });
  try {
    const page = await browser.newPage();
    const click = async (selector) => (await page.waitForSelector(selector)).click();
    const expectText = (selector, text) =>
      expect
        .poll(() => page.$eval(selector, (node) => node.textContent).catch(String))
        .toContain(text);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(pathToFileURL("dist/index.html") + SAMPLE);
    await expectText("main >>> .verdict", "YES");
    await click("main >>> [aria-label^='Row 3, column 3']");
    await expectText("main >>> .verdict", "NO");
    await page.keyboard.press(" ");
    await click("main >>> ::-p-text(Watch the search)");
    await expectText("main >>> .sentence", "2 moves");
    await click("main >>> [aria-label='Jumps and speed']");
    await click("main >>> ::-p-text(Go to the end)");
    await expectText("main >>> .sentence", "Found");
    await click(".share-button");
    await expectText("dialog >>> .sentence", "Found");
    const onWorker = async () =>
      (await gridwalk.tour({ rows: 200, cols: 200, end: [0, 1] })).verdict;
    expect(await page.evaluate(onWorker)).toBe("yes");
  } finally {
    await browser.close();
  }
});

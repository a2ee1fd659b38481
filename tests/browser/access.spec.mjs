// Every view, in both themes and languages and at three sizes: it fits, and axe finds nothing.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { SAMPLE } from "../puzzles.mjs";
import { button, expect, pasteInto, test, verdict } from "./fixtures.mjs";
import { LEARN_PAGES, share, untilShown } from "./posts.mjs";
import { follow, watchWork } from "./work.mjs";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const FIGURES = [
  "",
  `${SAMPLE}0`,
  "#puzzle=tour",
  `${SAMPLE}&view=search&at=5&panels=code+tree+heat`,
  "#puzzle=tour&size=5x5&start=1,1&view=search&at=20&panels=starts+stack",
  "#puzzle=tour&size=5x5&view=race",
  `${SAMPLE}&view=play&walk=1,1+2,1`,
];

async function expectAccessible(page, what) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), what).toBe(
    true,
  );
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  // Unless told otherwise, axe also describes every element that passes.
  const violations = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect(violations, what).toEqual([]);
}

for (const [width, height, colorScheme, locale, tag = ""] of [
  [1280, 800, "light", "en"],
  [1280, 800, "dark", "zh-CN", " @slow"],
  [375, 667, "light", "zh-CN"],
  [700, 420, "dark", "en", " @slow"],
]) {
  test.describe(`${width}x${height}, ${colorScheme}, ${locale}${tag}`, () => {
    test.use({ viewport: { width, height }, colorScheme, locale });

    test("each view of the playground", async ({ page, open }) => {
      await watchWork(page);
      await open();
      for (const fragment of FIGURES) {
        if (fragment) await follow(page, fragment);
        await expect(page.locator(".pane"), fragment).toBeInViewport({ ratio: 0.99 });
        await expect(verdict(page), fragment).toBeInViewport({ ratio: 1 });
        await expectAccessible(page, fragment);
      }
    });

    test("the pages of Learn", async ({ page, site }) => {
      test.slow();
      // The lessons' figures would play in a loop.
      await page.emulateMedia({ reducedMotion: "reduce" });
      // The two quick settings share the lessons between them.
      const quick = width < 600 ? [2, 3, 5, 8, "problems"] : [1, 4, 6, 7, "maze"];
      for (const name of tag ? LEARN_PAGES : quick) {
        await page.goto(`${site.url}#v=1&page=lessons&lesson=${name}`);
        await untilShown(page, name);
        await expectAccessible(page, `lesson ${name}`);
      }
    });

    test("each panel of Your code, empty and filled", async ({ page, site }) => {
      await watchWork(page);
      await page.goto(`${site.url}#v=1&page=debug&topic=tour`);
      await expect(page.locator(".result")).toBeVisible();
      for (const [topic, text] of [
        ["wrong", "NO\n".repeat(96)],
        ["run"],
        ["prints"],
        ["tour", "a1 b3 c2"],
        ["wrong&problem=luogu-p1605", "7\n".repeat(12)],
        ["input&problem=openjudge-4123", "2 3 4 0 0 3 3 0 0"],
      ]) {
        await follow(page, `#v=1&page=debug&topic=${topic}`);
        await expect(page.locator(".result")).toBeVisible();
        await expectAccessible(page, topic);
        if (!text) continue;
        await pasteInto(page.locator(".drawer .text-box textarea"), text);
        await expect(verdict(page)).toContainText(/YES|NO|\d/);
        await expectAccessible(page, `${topic}, filled`);
      }
    });

    test("the share dialog, and the page for iframes", async ({ page, open }) => {
      await open(`${SAMPLE}&view=search&loop`);
      await share(page);
      await expect(verdict(page.locator("dialog"))).toContainText("YES");
      await expectAccessible(page, "embed");
      for (const panel of tag ? [1, 2, 3] : [1]) {
        await page.locator("dialog .title .segments button").nth(panel).click();
        await expectAccessible(page, `panel ${panel}`);
      }
      await page.goto("about:blank");
      await open(`${SAMPLE}&controls=mini&embed`);
      await expectAccessible(page, "iframe");
    });

    test("embedded figures with each kind of controls", async ({ page, embed }) => {
      const figures = ["full", "mini", "none"].flatMap((controls) =>
        ["answer", "search", "race", "play"].map(
          (view) =>
            `<gridwalk-maze view="${view}" controls="${controls}" playground="./" rules="none" at="30"></gridwalk-maze>`,
        ),
      );
      await embed(
        `<main><h1>A post</h1>${figures.join("")}<gridwalk-tour size="0x0"></gridwalk-tour></main>`,
        { lang: locale },
      );
      await expect(verdict(page)).toHaveText(figures.map(() => /YES/));
      await expectAccessible(page);
    });
  });
}

test("edits, undoing and zooming by keyboard are announced", async ({ page, open }) => {
  const heard = page.locator(".unseen[aria-live]");
  await open(SAMPLE);
  await page.getByRole("grid").press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(heard).toHaveText("Row 1, column 2, wall");
  await page.keyboard.press("Control+z");
  await expect(heard).toHaveText("Undone");
  await open("#puzzle=tour&size=100x100");
  await button(page, "Zoom in").press("Enter");
  await expect(heard).toHaveText(/^\d\d × \d+ cells in view/);
});

// The page in a browser that gives WebAssembly only 16 MB.

import { launchOptions } from "./chromium.mjs";
import { expect, pasteInto, sentence, shownText, test, useTool, verdict } from "./fixtures.mjs";

test.use({ launchOptions: launchOptions("--js-flags=--wasm-max-mem-pages=256") });

function pillared(side, steps) {
  const cells = Array.from({ length: side * side - 2 }, (_, cell) =>
    cell % 97 === 48 ? "X" : ".",
  );
  return `${side} ${side} ${steps}\nS${cells.join("")}D\n`;
}

test("a board that needs more is unknown, and says why", async ({ page, open }) => {
  await open("#puzzle=tour&size=1024x1024&start=1,1&end=1,2");
  await expect(verdict(page)).toHaveText("Unknown");
  await expect(sentence(page)).toContainText("memory limit");
});

test("the other cases of a file are still answered", async ({ page, open }) => {
  await open("#puzzle=maze");
  await pasteInto(
    await shownText(page),
    `3 3 6 S../.../..D\n${pillared(700, 400_000)}3 3 5 S../.../..D\n`,
  );
  const cases = page.getByRole("listbox").getByRole("option");
  await expect(cases).toHaveText([/YES/, /Unknown/i, /NO/]);
  await cases.nth(1).click();
  await expect(sentence(page)).toContainText("memory limit");
});

test("a count that needs more says so, and an estimate follows", async ({ page, open }) => {
  await open("#puzzle=maze");
  await pasteInto(await shownText(page), pillared(16, 50));
  await useTool(page, "Count the walks");
  await expect(page.getByText("Not counted: it reached the memory limit.")).toBeVisible();
  await expect(page.getByText(/^An estimate, not a count/)).toBeVisible({ timeout: 30_000 });
});

import { copyFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { SAMPLE } from "../puzzles.mjs";
import {
  button,
  cell,
  chooseFrom,
  expect,
  pasteInto,
  sentence,
  shownText,
  test,
  verdict,
} from "./fixtures.mjs";

function alone(file, info) {
  const copy = info.outputPath("page.html");
  mkdirSync(dirname(copy), { recursive: true });
  copyFileSync(file, copy);
  return copy;
}

for (const [name, file] of [
  ["dist/index.html", () => "dist/index.html"],
  ["the root index.html", () => "index.html"],
  ["dist/gridwalk.html, on its own,", (info) => alone("dist/gridwalk.html", info)],
]) {
  test(`${name} works from file://, worker and all`, async ({ page }, info) => {
    const elsewhere = [];
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || elsewhere.push(request.url()),
    );
    await page.goto(pathToFileURL(file(info)).href);
    await expect(verdict(page)).toContainText("YES");
    await expect(page.getByText("not built")).toHaveCount(0);
    const maze = `S${".".repeat(999)}${`/${".".repeat(1000)}`.repeat(400).slice(0, -1)}D`;
    expect(
      await page.evaluate(
        async (maze) => (await gridwalk.solve({ maze, steps: 1399 })).verdict,
        maze,
      ),
    ).toBe("yes");
    expect(elsewhere).toEqual([]);
  });
}

test("before a build, index.html names the command", async ({ page }, info) => {
  await page.goto(pathToFileURL(alone("index.html", info)).href);
  await expect(page.getByText("cargo xtask serve")).toBeVisible();
});

test("the link holds the state, and a reload keeps the other tab too", async ({ page, open }) => {
  await open(SAMPLE);
  await cell(page, 1, 4).click();
  await expect(page).toHaveURL(/#v=1&puzzle=maze&maze=S.XX\/..X.\/...D&steps=5$/);
  await page.getByRole("link", { name: "Knight's tour" }).click();
  await cell(page, 2, 3).click();
  await page.reload();
  await expect(sentence(page)).toContainText(/from \(2,\s3\)/);
  await expect(page).toHaveURL(/#v=1&puzzle=tour&size=8x8&start=2,3$/);
  await page.getByRole("link", { name: "Maze" }).click();
  await expect(await shownText(page)).toHaveValue("3 4 5\nS.XX\n..X.\n...D");
});

test("a large maze travels in a short link", async ({ page, open, context }) => {
  await open();
  const text = `80 80 158\nS${`${".".repeat(80)}\n`.repeat(80).slice(1, -2)}D`;
  await pasteInto(await shownText(page), text);
  await expect(page).toHaveURL(/&z=[\w-]{20,400}$/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(await shownText(other)).toHaveValue(text);
});

test("a link entered by hand is followed, and embed hides the header", async ({ page, open }) => {
  await open();
  await open("#v=1&puzzle=tour&size=5x5&start=3,3&embed");
  await expect(sentence(page)).toContainText(/from \(3,\s3\)/);
  await expect(page.getByRole("navigation")).toHaveCount(0);
});

test("a link is followed even if the page writes its address first", async ({ page, open }) => {
  await open(SAMPLE);
  await page.evaluate(() => {
    const before = location.hash;
    location.hash = "#v=1&puzzle=tour&size=5x5&start=3,3";
    history.replaceState(null, "", before);
  });
  await expect(sentence(page)).toContainText("25 squares");
});

// What is wrong with each attribute is tested in tests/unit/store.test.mjs.
for (const [fragment, cause] of [
  ["#v=1&puzzle=maze&maze=SD&steps=<img>", 'steps="<img>" is not valid'],
  ["#v=1&puzzle=tour&size=8x8&start=9,9", "off the 8x8 board"],
  ["#v=1&puzzle=chess", "puzzle"],
  ["#v=2&puzzle=maze", "newer"],
  ["#v=1&puzzle=maze&z=eJzz", ""],
  ["#%E0%A4%A", ""],
]) {
  test(`the damaged link ${fragment} says so and opens the default`, async ({ page, open }) => {
    await open(fragment);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(sentence(page)).toContainText(/step 20|64 squares/);
  });
}

test("language and theme are remembered", async ({ page, open }) => {
  await open();
  await chooseFrom(page, "Menu", "Switch between light and dark");
  await button(page, "中文").click();
  await page.reload();
  await expect(sentence(page)).toContainText("小狗恰好在第 20 步");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(20, 24, 31)");
});

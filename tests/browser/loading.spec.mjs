// What the playground fetches at first, and the parts that it fetches when they are opened.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, expect, test, useTool, verdict } from "./fixtures.mjs";

const tab = (page, name) => page.getByRole("link", { name, exact: true });
const loading = (page) => page.getByRole("status").filter({ hasText: "Loading…" });
const scriptOf = (name) => `**/gridwalk.${name}.js*`;

/** Keeps a script waiting until the function that this gives is called. */
async function hold(page, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(scriptOf(name), (route) => released.then(() => route.continue()));
  return release;
}

const failOnce = (page, name) => page.route(scriptOf(name), (route) => route.abort(), { times: 1 });

test("the maze and the knight's tour take at most 400 KB gzipped", async ({ page, site, open }) => {
  const files = [];
  page.on("request", (request) => {
    const { origin, pathname } = new URL(request.url());
    if (request.url().startsWith(origin))
      files.push((origin + pathname).replace(site.url, "") || "index.html");
  });
  await open("#v=1&puzzle=maze&maze=S.X./..X./..XD/....&steps=5");
  await expect(button(page, "Try 7 steps")).toBeVisible();
  await button(page, "Try 7 steps").click();
  await expect(verdict(page)).toContainText("YES");
  await tab(page, "Knight's tour").click();
  await useTool(page, "Copy or save the tour");
  await expect(page.locator(".export pre")).toContainText("64");

  expect(files.toSorted()).toEqual(["index.html", "playground.check.js", "playground.js"]);
  const sizes = files.map((file) => gzipSync(readFileSync(`dist/${file}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(400_000);
});

test("a tab that is loading says so, keeps its link, and holds up no other", async ({
  page,
  site,
}) => {
  const release = await hold(page, "core");
  await page.goto(`${site.url}#v=1&page=debug&topic=tour`, { waitUntil: "commit" });
  await expect(loading(page)).toBeVisible();
  await tab(page, "Knight's tour").click();
  await expect(verdict(page)).toContainText("YES");
  // The page may not have loaded yet, as one of its scripts is held.
  await page.goBack({ waitUntil: "commit" });
  await expect(page).toHaveURL(/page=debug&topic=tour/);
  release();
  await expect(page.getByLabel("Your tour")).toBeVisible();
  await expect(loading(page)).toHaveCount(0);
});

test("a tab that cannot load says why, loses nothing, and can try again", async ({
  page,
  site,
}) => {
  const field = page.getByLabel("Your tour");
  await page.goto(`${site.url}#v=1&page=debug&topic=tour`);
  await field.fill("1 4 7");
  await page.route(scriptOf("debug"), (route) => route.abort());
  // The first of these saves the tab without ever having loaded it.
  for (const _ of [1, 2]) {
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("gridwalk.debug.js could not be loaded");
  }
  await page.unroute(scriptOf("debug"));
  await button(page, "Try again").click();
  await expect(field).toHaveValue("1 4 7");
});

test("Share says that it is loading, or why it cannot, and works at the next click", async ({
  page,
  open,
}) => {
  await open();
  const release = await hold(page, "share");
  await failOnce(page, "share");
  await button(page, "Share & embed").click();
  await expect(page.getByRole("alert")).toContainText("gridwalk.share.js could not be loaded");
  await button(page, "Share & embed").click();
  await expect(loading(page)).toBeVisible();
  await button(page, "Share & embed").click();
  release();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await expect(page.getByText("could not be loaded")).toHaveCount(0);
});

test("a tool whose core cannot load says why, and works at the next click", async ({
  page,
  open,
}) => {
  await open("#v=1&puzzle=tour&size=5x5");
  await failOnce(page, "core");
  await useTool(page, "Where can I start?");
  await expect(page.getByRole("alert")).toContainText("gridwalk.core.js could not be loaded");
  await useTool(page, "Where can I start?");
  await expect(page.locator(".tool-row").first()).toContainText("13");
  await expect(page.getByText("could not be loaded")).toHaveCount(0);
});

test("a part of another release is not run", async ({ page, site }) => {
  const body = readFileSync("dist/gridwalk.lessons.js", "utf8").replace('version:"', "$&new");
  await page.route(scriptOf("lessons"), (route) => route.fulfill({ body }));
  await page.goto(`${site.url}#v=1&page=lessons`);
  await expect(page.getByRole("alert")).toContainText("Reload the page");
});

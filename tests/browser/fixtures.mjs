// A server for the built site, and the things that a person does to a figure.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { listen } from "./server.mjs";

export { expect };

function markVisited() {
  try {
    localStorage.setItem("gridwalk.visited", "true");
  } catch {
    // A sandboxed frame has no storage.
  }
}

/** Clears what Playwright leaves when it hands a test the last test's window. */
async function forgetLastTest(page, site) {
  const context = page.context();
  const session = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await Promise.all([
    context.clearPermissions(),
    context.setOffline(false),
    session.send("Page.resetNavigationHistory"),
    session.send("Storage.clearDataForOrigin", { origin, storageTypes: "cache_storage" }),
  ]);
  await session.detach();
}

export const test = base.extend({
  /** Serves dist/ under a sub-path, and any page that `host` is given. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const pages = new Map();
      const server = await listen((path) => {
        const name = path.replace("/some/path/", "");
        return pages.get(name) ?? { body: readFileSync(`dist/${name}`) };
      });
      const url = `${server.url}some/path/`;
      const host = (body, headers, type = "html") => {
        const name = `page-${pages.size}.${type}`;
        pages.set(name, { body, headers });
        return url + name;
      };
      await use({ url, host });
      server.close();
    },
    { scope: "worker" },
  ],

  /** Serves a folder at the root of an address of its own. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  serve: async ({}, use) => {
    const servers = [];
    await use(async (folder) => {
      servers.push(await listen((path) => ({ body: readFileSync(join(folder, path)) })));
      return servers.at(-1).url;
    });
    for (const { close } of servers) close();
  },

  /** A first visit plays the walk, which most tests would only have to wait out. */
  isFirstVisit: [false, { option: true }],

  page: async ({ page, isFirstVisit, site }, use) => {
    await forgetLastTest(page, site);
    if (!isFirstVisit) await page.context().addInitScript(markVisited);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** The pages that `workbench` keeps, by toolchain. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  workbenches: [({}, use) => use(new Map()), { scope: "worker" }],

  /**
   * Gives a page that earlier tests have run `language` in, as a toolchain takes seconds to load.
   * A test of loading itself, or one that leaves the page, uses `page`.
   */
  workbench: async ({ browser, workbenches, viewport }, use) => {
    const [used, errors] = [new Set(), []];
    const note = (error) => errors.push(error.stack);
    await use(async (language) => {
      const toolchain = language === "python" ? "pyodide" : "clang";
      if (!workbenches.has(toolchain)) workbenches.set(toolchain, await browser.newPage());
      const page = workbenches.get(toolchain);
      if (!used.has(page)) used.add(page.on("pageerror", note));
      await page.setViewportSize(viewport);
      return page;
    });
    for (const page of used) page.off("pageerror", note);
    expect(errors).toEqual([]);
  },

  /** Opens the playground at a fragment. */
  open: async ({ page, site }, use) => {
    await use(async (fragment = "") => {
      await page.goto(site.url + fragment);
      await expect(verdict(page).first()).toContainText(/YES|NO|Working|正在计算/);
    });
  },

  /** Opens a page that loads gridwalk.js and then holds `body`. */
  embed: async ({ page, site }, use) => {
    await use((body, { headers, lang = "en" } = {}) => {
      const head = `<!doctype html><html lang="${lang}"><title>A post</title><meta name="viewport" content="width=device-width">`;
      return page.goto(site.host(`${head}<script src="gridwalk.js"></script>${body}`, headers));
    });
  },
});

export const verdict = (within) => within.locator(".verdict");
export const sentence = (within) => within.locator(".sentence");
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const textBox = (page) => page.getByRole("textbox", { name: /^As text|^文本/ });

/** Rows and columns count from 1. */
export const cell = (within, row, col) =>
  within.getByRole("gridcell", { name: new RegExp(`^Row ${row}, column ${col}(,|$)`) });

export async function centre(page, row, col) {
  const { x, y, width, height } = await cell(page, row, col).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** One jump of the mouse from each cell to the next, as in a fast drag. */
export async function drag(page, from, ...rest) {
  const points = await Promise.all([from, ...rest].map((place) => centre(page, ...place)));
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  for (const point of points.slice(1)) await page.mouse.move(...point);
  await page.mouse.up();
}

/** The canvas's colour at a point of the window. */
export function colourAt(page, [x, y]) {
  return page.locator(".stage canvas").evaluate(
    (canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      const { data } = canvas
        .getContext("2d")
        .getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1);
      return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    },
    [x, y],
  );
}

/** The colour in a cell, at a share of the way across and down it. */
export async function colourIn(page, row, col, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await cell(page, row, col).boundingBox();
  return colourAt(page, [x + width * across, y + height * down]);
}

export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, name).click();
  await expect(button(page, name)).toHaveCount(0);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The file that a button downloads. */
export async function saved(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  if (path) await download.saveAs(path);
  return readFileSync(await download.path());
}

/** Opens a menu, and clicks one of its items. */
export async function chooseFrom(page, menu, item) {
  await button(page, menu).click();
  await page.locator(".popup").getByText(item, { exact: true }).click();
}

/** Clicks an item in the figure's menu of examples and tools. */
export async function useTool(page, item) {
  await openTools(page);
  await page.locator(".popup").getByText(item, { exact: true }).click();
}

export const openTools = (page) => page.locator(".tools .menu > button").click();

/** The box with the puzzle's text, which is asked for if it is not on show. */
export async function shownText(page) {
  await page.locator(".tools .menu").waitFor();
  if (!(await textBox(page).isVisible())) await useTool(page, /^Edit or paste|^编辑或粘贴/);
  return textBox(page);
}

/** Gives the text box's Open file a file. */
export async function openFile(page, file) {
  await shownText(page);
  await page.getByLabel("Open file").setInputFiles(file);
}

/** Clicks an item in the player's menu. */
export const jump = (page, item) => chooseFrom(page, "Jumps and speed", item);

/** Does `use` with a menu open, for a field or a list in it, and then closes the menu. */
export async function inMenu(page, name, use) {
  await page.getByRole("button", { name, expanded: false }).click();
  await use();
  await page.keyboard.press("Escape");
}

export const goToCall = (page, call) =>
  inMenu(page, "Jumps and speed", () => enter(page, "Go to call", call));

/** The number of the call on show. */
export const callOnShow = (page) => page.locator(".player .count b");

/** Types a number into a field, and presses Enter. */
export async function enter(page, label, number) {
  await typeInto(page.getByRole("spinbutton", { name: label }), `${number}\n`);
}

/** Sends real touches. Each frame lists the fingers that are down, or is a pause in milliseconds. */
export async function touch(page, ...frames) {
  const session = await page.context().newCDPSession(page);
  let down = 0;
  for (const fingers of [...frames, []]) {
    if (typeof fingers === "number") {
      // On the page's own clock, so that its shorter timers have fired by the end.
      await page.evaluate((pause) => new Promise((resolve) => setTimeout(resolve, pause)), fingers);
      continue;
    }
    const type =
      fingers.length === 0 ? "touchEnd" : fingers.length > down ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
    down = fingers.length;
  }
}

/** Clicks a field, and types over what it holds. */
export async function typeInto(field, text) {
  await field.click();
  await field.page().keyboard.press("Control+a");
  await field.page().keyboard.type(text);
}

/** Clicks a field, and pastes over what it holds. */
export async function pasteInto(field, text) {
  const page = field.page();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await field.click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
}

/** Clicks a drop-down list, which must open. A test cannot click inside it, so keys do the rest. */
export async function pick(list, label) {
  const { keyboard } = list.page();
  // Its tab may still be loading.
  await list.waitFor();
  const labels = (await list.locator("option").allTextContents()).map((text) => text.trim());
  expect(labels).toContain(label);
  await list.click();
  await expect(list).toBeFocused();
  await keyboard.press("Home");
  for (let index = 0; index < labels.indexOf(label); index++) await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
}

// What the benchmark groups share.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

/** The rows that benches/native prints for a group. */
export function native(group) {
  const words = ["bench", "--quiet", "--bench", "native", "--", group];
  const output = execFileSync("cargo", words, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function atMost(what, value, most, unit, detail = "") {
  const measured = `${Number(value.toPrecision(3))}${unit}${detail && ` (${detail})`}`;
  return { what, measured, target: `<= ${most}${unit}`, met: value <= most };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs `use` on the built playground, in a browser of its own. `window.memory` is the core's. */
export async function inPlayground(fragment, use) {
  const browser = await chromium.launch({ executablePath: process.env.GRIDWALK_BROWSER });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...input) => {
        const instance = await instantiate(...input);
        window.memory = instance.exports.memory;
        return instance;
      };
    });
    await page.goto(`${pathToFileURL("dist/index.html")}${fragment}`);
    await page.waitForFunction(() => document.querySelector("main > :last-child")?.answer);
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** A row for the tasks over 50 ms that the page runs during `act`. */
export async function longTasks(what, page, act) {
  await page.evaluate(() => {
    window.longTasks = [];
    window.watcher = new PerformanceObserver((list) => window.longTasks.push(...list.getEntries()));
    window.watcher.observe({ type: "longtask" });
  });
  await act();
  await page.waitForTimeout(200);
  const tasks = await page.evaluate(() => {
    window.watcher.disconnect();
    return window.longTasks.map((task) => task.duration);
  });
  const measured = tasks.length ? `${tasks.length}, the longest ${Math.max(...tasks)} ms` : "0";
  return { what: `${what}: tasks over 50 ms`, measured, target: "0", met: tasks.length === 0 };
}

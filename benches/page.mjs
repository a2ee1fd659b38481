// The playground's response to ordinary use.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { atMost, inPlayground, longTasks, median } from "./harness.mjs";

const MANY_CASES = Array.from(
  { length: 2000 },
  (_, index) => `5 5 ${index % 25}\nS....\n.X...\n...X.\n.....\n....D\n`,
).join("");

/** Milliseconds from the script's last byte to a painted, answered figure, and what else was fetched. */
async function firstFigure(browser) {
  const page = await browser.newPage();
  const body = `<!doctype html><link rel="icon" href="data:,"><script src="gridwalk.js"></script>
    <gridwalk-maze maze="S.X./..X./...D" steps="5" editable></gridwalk-maze>
    <script>
      shown = new Promise((resolve) => addEventListener("answer", () => requestAnimationFrame(() => setTimeout(() =>
        resolve(performance.now() - performance.getEntriesByType("resource")[0].responseEnd)))));
    </script>`;
  // A new window's own start-up would share the cores with the page.
  await page.waitForTimeout(1500);
  let requests = 0;
  await page.route("**/*", (route) =>
    route.fulfill(
      requests++ === 0 ? { body, contentType: "text/html" } : { path: "dist/gridwalk.js" },
    ),
  );
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
    rate: 4,
  });
  await page.goto("http://localhost/");
  const milliseconds = await page.evaluate(() => shown);
  await page.waitForTimeout(500);
  await page.close();
  return { milliseconds, requests: requests - 2 };
}

async function loading(browser) {
  const runs = [];
  for (let run = 0; run < 7; run++) runs.push(await firstFigure(browser));
  const times = runs.map(({ milliseconds }) => milliseconds);
  return [
    atMost(
      "Script's arrival to an answered figure, CPU slowed 4x",
      median(times),
      500,
      " ms",
      `slowest of 7: ${Math.round(Math.max(...times))} ms`,
    ),
    atMost("Requests that it makes", Math.max(...runs.map(({ requests }) => requests)), 0, ""),
  ];
}

export async function page() {
  const kilobytes = gzipSync(readFileSync("dist/gridwalk.js")).length / 1000;
  return inPlayground("", async (page) => [
    atMost("gridwalk.js, gzipped", kilobytes, 150, " KB"),
    ...(await loading(page.context().browser())),
    await longTasks("Opening 2,000 cases and scrolling them", page, async () => {
      const file = { name: "cases.in", mimeType: "text/plain", buffer: Buffer.from(MANY_CASES) };
      await page.locator("input[type=file]").setInputFiles(file);
      await page.locator(".cases").hover();
      for (let turn = 0; turn < 40; turn++) await page.mouse.wheel(0, 1500);
    }),
  ]);
}

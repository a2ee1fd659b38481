// How soon a page shows its first figure, and how the playground copes with a long file.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inBrowser, inPlayground, longTasks } from "./harness.mjs";
import { atMost, median } from "./rows.mjs";

const MANY_CASES = Array.from(
  { length: 2000 },
  (_, index) => `5 5 ${index % 25}\nS....\n.X...\n...X.\n.....\n....D\n`,
).join("");

/** Milliseconds from the script's last byte to a painted, answered figure, and what else was fetched. */
async function firstFigure(browser, build) {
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
    route.fulfill(requests++ === 0 ? { body, contentType: "text/html" } : { path: build.script }),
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

export async function timings(build) {
  const runs = [];
  await inBrowser(async (browser) => {
    for (let run = 0; run < 7; run++) runs.push(await firstFigure(browser, build));
  });
  const milliseconds = median(runs.map((run) => run.milliseconds));
  const requests = Math.max(...runs.map((run) => run.requests));
  const first = atMost("First answered figure, CPU slowed 4x", milliseconds, 500, " ms");
  return [
    atMost(
      "`gridwalk.js`, gzipped",
      gzipSync(readFileSync(build.script)).length / 1000,
      260,
      " KB",
    ),
    {
      ...first,
      detail: `${requests} requests`,
      target: `${first.target}, none`,
      met: first.met && requests === 0,
    },
  ];
}

async function scrollManyCases(page) {
  const file = { name: "cases.in", mimeType: "text/plain", buffer: Buffer.from(MANY_CASES) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.locator(".cases").hover();
  for (let turn = 0; turn < 40; turn++) await page.mouse.wheel(0, 1500);
}

export async function checks() {
  const what = "opening and scrolling 2,000 cases";
  return [await inPlayground("", (page) => longTasks(what, page, () => scrollManyCases(page)))];
}

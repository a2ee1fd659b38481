// The playground's response to ordinary use.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { atMost, inPlayground, longTasks } from "./harness.mjs";

const MANY_CASES = Array.from(
  { length: 2000 },
  (_, index) => `5 5 ${index % 25}\nS....\n.X...\n...X.\n.....\n....D\n`,
).join("");

export async function page() {
  const kilobytes = gzipSync(readFileSync("dist/gridwalk.js")).length / 1000;
  return inPlayground("", async (page) => [
    atMost("gridwalk.js, gzipped", kilobytes, 150, " KB"),
    await longTasks("Opening 2,000 cases and scrolling them", page, async () => {
      const file = { name: "cases.in", mimeType: "text/plain", buffer: Buffer.from(MANY_CASES) };
      await page.locator("input[type=file]").setInputFiles(file);
      await page.locator(".cases").hover();
      for (let turn = 0; turn < 40; turn++) await page.mouse.wheel(0, 1500);
    }),
  ]);
}

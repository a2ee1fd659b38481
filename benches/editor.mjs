// Runs programs in the playground's editor, in one page, so that a toolchain is loaded once.

import { readFileSync } from "node:fs";
import { listen } from "../tests/browser/server.mjs";
import { inBrowser } from "./harness.mjs";

export const languageOf = (file) => ({ c: "c", cpp: "cpp", py: "python" })[file.split(".").pop()];

/** Gives the `diagnosis` event's detail, or what the page says instead, and the time from the click. */
async function run(page, problem, language, code) {
  const link = new URLSearchParams({ v: 1, page: "debug", problem, language, code });
  await page.evaluate((link) => (location.hash = link), String(link));
  await page.locator(".result .waiting").waitFor();
  await page.locator(".cm-editor").waitFor();
  await page.evaluate(() => (window.diagnosis = undefined));
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page
    .locator(".result[aria-busy=false] :is(.outcome, [role=alert])")
    .first()
    .waitFor({ timeout: 300_000 });
  const { detail, milliseconds } = (await page.evaluate(() => window.diagnosis)) ?? {};
  return { detail, milliseconds, text: await page.locator(".result").innerText() };
}

function listenInPage() {
  let clickedAt;
  addEventListener("click", ({ timeStamp }) => (clickedAt = timeStamp), true);
  document.addEventListener("diagnosis", ({ detail }) => {
    window.diagnosis = { detail, milliseconds: performance.now() - clickedAt };
  });
}

/** `use` is given `run(problem, language, code)` and the page. */
export async function inEditor(use) {
  const server = await listen((path) => ({ body: readFileSync(`dist${path}`) }));
  try {
    return await inBrowser(async (browser) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en" });
      page.on("pageerror", console.error);
      await page.addInitScript(listenInPage);
      await page.goto(`${server.url}#v=1&page=debug&topic=run`);
      await page.locator(".cm-editor").waitFor();
      return use((...program) => run(page, ...program), page);
    });
  } finally {
    server.close();
  }
}

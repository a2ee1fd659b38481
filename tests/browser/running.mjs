// What a student does in Your code.

import { readFileSync } from "node:fs";
import { button, expect } from "./fixtures.mjs";

/** A toolchain may have to be loaded first, on a busy machine. */
export const RUN_MS = 120_000;

export const program = (name) => readFileSync(`tests/mutants/${name}`, "utf8");
export const languageOf = (file) => ({ py: "python", c: "c", cpp: "cpp" })[file.split(".").at(-1)];
export const editor = (page) => page.getByRole("textbox", { name: /^(Your program|你的程序)$/ });
export const input = (page) => page.getByRole("textbox", { name: "Input", exact: true });
export const outcome = (page) => page.locator(".outcome");
export const evidence = (page) => page.locator(".evidence");
export const markedLine = (page) => page.locator(".cm-line.marked");

export function linkTo(site, language, code, problem = "hdoj-1010") {
  return `${site.url}#${new URLSearchParams({ v: 1, page: "debug", problem, language, code })}`;
}

/** Pastes with nothing in focus. */
export async function pasteOnPage(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.locator("h1").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

/** Stops the search for a cause as it appears, before it can have found anything. */
function watchRun(seeksCause) {
  window.detail = undefined;
  document.addEventListener("diagnosis", ({ detail }) => (window.detail = detail));
  window.stopper ??= new MutationObserver(() => document.querySelector(".seeking button")?.click());
  if (seeksCause) window.stopper.disconnect();
  else window.stopper.observe(document, { childList: true, subtree: true });
}

/** Presses a button that runs the program, and gives the detail of the event that follows. */
export async function run(page, name = "Run", { seeksCause = false } = {}) {
  await page.evaluate(watchRun, seeksCause);
  await button(page, name).click();
  const ended = ".result[aria-busy=false]:not(:has(.seeking)) :is(.outcome, [role=alert])";
  await expect(page.locator(ended).first()).toBeVisible({ timeout: RUN_MS });
  return page.evaluate(() => window.detail);
}

/** In a page that is open already, the toolchain stays loaded. */
export async function runLink(page, ...link) {
  await page.goto(linkTo(...link));
  await expect(page.locator(".result .waiting h3")).toBeVisible();
  return run(page);
}

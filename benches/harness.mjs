// Runs a build: its command through benches/native, and its script or playground in a browser.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

/** A build is `{ script, command }`. This tree names no command, as Cargo builds and finds it. */
export const THIS_TREE = { script: resolve("dist/gridwalk.js") };

/** The build of another checkout. Only the groups that run its command need that built. */
export function builtIn(folder) {
  const built = (file, remedy) => {
    const path = resolve(folder, file);
    if (!existsSync(path)) throw new Error(`${path} is missing: run \`${remedy}\` in ${folder}`);
    return path;
  };
  const suffix = process.platform === "win32" ? ".exe" : "";
  return {
    script: built("dist/gridwalk.js", "cargo xtask build"),
    get command() {
      return built(`target/release/gridwalk${suffix}`, "cargo build --release");
    },
  };
}

/** What benches/native prints for one of its parts. */
export function native(part, build = THIS_TREE) {
  const words = ["bench", "--quiet", "--bench", "native", "--", part];
  const output = execFileSync("cargo", words, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, GRIDWALK_COMMAND: build.command },
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export async function inBrowser(use, args = []) {
  const browser = await chromium.launch({ executablePath: process.env.GRIDWALK_BROWSER, args });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

const newPage = (browser) => browser.newPage({ viewport: { width: 1280, height: 800 } });

/** Runs `measure(argument)` in an empty page that has loaded the build's script and its core. */
export function withScript(build, measure, argument) {
  return inBrowser(async (browser) => {
    const page = await newPage(browser);
    await page.evaluate(exposeMemory);
    await page.addScriptTag({ path: build.script });
    await page.evaluate(() => gridwalk.tour({ rows: 5, cols: 5 }));
    return page.evaluate(measure, argument);
  });
}

/** Runs in the page. It makes `window.memory` the memory of the core on the main thread. */
function exposeMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...input) => {
    const instance = await instantiate(...input);
    window.memory = instance.exports.memory;
    return instance;
  };
}

/** Runs `use` on this tree's playground, once it shows an answer. */
export function inPlayground(fragment, use) {
  return inBrowser(async (browser) => {
    const page = await newPage(browser);
    await page.goto(`${pathToFileURL("dist/index.html")}${fragment}`);
    await page.waitForFunction(() =>
      [...document.querySelectorAll("gridwalk-maze, gridwalk-tour")].some(({ answer }) => answer),
    );
    return use(page);
  });
}

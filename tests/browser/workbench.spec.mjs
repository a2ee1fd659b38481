// Your code, before anything is run: the example, what is pasted, and the ways that need no compiler.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { faultsOf, installAudit } from "./audit.mjs";
import { button, expect, pasteInto, pick, test, typeInto, verdict } from "./fixtures.mjs";
import { editor, evidence, input, outcome, pasteOnPage, program } from "./running.mjs";
import { follow, watchWork } from "./work.mjs";

const TOUR = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const MINE = "#include <stdio.h>\nint main() {\n  return 0;\n}";

const code = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
const language = (page) => page.getByLabel("Language", { exact: true });

async function openBench(page, site) {
  await page.goto(`${site.url}#v=1&page=debug`);
  await expect(page.locator(".cm-editor")).toContainText("def walk");
}

async function pasteAtCaret(page, text) {
  await page.context().grantPermissions(["clipboard-write"]);
  await editor(page).click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

test("a whole program replaces the example, which never comes back over it", async ({
  page,
  site,
}) => {
  await openBench(page, site);
  await pick(page.getByLabel("Problem"), "Luogu P1605, the maze");
  await expect(editor(page)).toContainText("shut");
  await pasteAtCaret(page, MINE);
  await expect.poll(() => code(page)).toBe(MINE);
  await expect(language(page)).toHaveValue("cpp");
  await expect(button(page, "Bring back my earlier code")).toHaveCount(0);

  await page.goto("about:blank");
  await page.goto(`${site.url}#v=1&page=debug`);
  await expect.poll(() => code(page)).toBe(MINE);
  await pasteAtCaret(page, "{1, 2},\n{2, 1}");
  await expect(editor(page)).toContainText("{2, 1}");
  await pasteOnPage(page, program("hdoj-1010/tuple-set.py"));
  await expect(language(page)).toHaveValue("python");
  await button(page, "Bring back my earlier code").click();
  await expect(editor(page)).toContainText("{2, 1}");
});

test("a program that is pasted over a selection is not erased by the next key", async ({
  page,
  site,
}) => {
  await openBench(page, site);
  await pasteInto(editor(page), MINE);
  await expect(language(page)).toHaveValue("cpp");
  await page.keyboard.type("z");
  await expect.poll(() => code(page)).toBe(`${MINE}z`);
});

test("on a phone, data that is pasted over the program shows its result, and the program stays", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openBench(page, site);
  await pasteInto(editor(page), MINE);
  const console = readFileSync("tests/consoles/exception.txt", "utf8");
  for (const [text, shown, words, topic] of [
    [TOUR, verdict, "YES", "tour"],
    ["NO\n".repeat(96), outcome, "answers are wrong", "wrong"],
    [console, outcome, "Runtime Error", "prints"],
    ["3 4 1\n1 1 3 4\n2 2\n", verdict, "7", "input"],
  ]) {
    await pasteInto(editor(page), text);
    await expect(shown(page)).toContainText(words);
    await expect(shown(page)).toBeInViewport();
    await expect(page.locator(".stage canvas")).toBeInViewport({ ratio: 0.99 });
    await expect(page).toHaveURL(new RegExp(`topic=${topic}`));
    expect(await code(page)).toBe(MINE);
  }
  await expect(page.getByLabel("Problem")).toHaveValue("luogu-p1605");

  // As a phone's keyboard pastes.
  await editor(page).click();
  await page.keyboard.insertText(TOUR);
  await expect(verdict(page)).toContainText("YES");
  expect(await code(page)).toBe(MINE);
  await button(page, "Put it in the editor instead").click();
  await expect(editor(page)).toContainText("12 9 2 5");
});

test("a text that may be several things is asked about", async ({ page, site }) => {
  await openBench(page, site);
  await pasteOnPage(page, "3 4");
  await expect(page.getByText("more than one way")).toBeVisible();
  await expect(page.getByLabel("Problem")).toHaveValue("hdoj-1010");
  await button(page, "Cancel").click();

  await pasteInto(editor(page), "2 2 1\nSD\n.?\n0 0 0");
  await button(page, "An input of HDOJ 1010, Tempter of the Bone").click();
  await expect(page.locator(".error")).toContainText("line 3, column 2");
  await expect(editor(page)).toContainText("def walk");

  await pasteInto(input(page), MINE);
  await expect.poll(() => code(page)).toBe(MINE);
  await expect(input(page)).toHaveValue("2 2 1\nSD\n.?\n0 0 0");
});

test("no panel or result is cut or covered, at the tightest widths", async ({ page, site }) => {
  await Promise.all([installAudit(page), watchWork(page)]);
  await openBench(page, site);
  const { wrong } = JSON.parse(readFileSync("tests/browser/kept-traces.json", "utf8"));
  const panels = ["input&lang=zh", "wrong&lang=en", "prints&lang=zh"];
  const links = panels.map((topic) => `#v=1&page=debug&problem=openjudge-4123&topic=${topic}`);
  for (const link of [...links, `${wrong}&lang=en`]) {
    await follow(page, link);
    for (const [width, height] of [
      [320, 568],
      [600, 375],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await faultsOf(page), `${link} at ${width}`).toEqual([]);
    }
  }
});

test("prints from Java become a trace, even in the offline file", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/gridwalk.html")}#v=1&page=debug&topic=run`);
  await expect(page.getByText(/single file does not hold the compilers/)).toBeVisible();
  await pasteInto(editor(page), readFileSync("tests/consoles/Main.java", "utf8"));
  await expect(page.locator(".commands")).toContainText("System.out.println");
  await pasteInto(editor(page), "@ 1 1 0\n@ 2 1 1\nNO");
  await expect(page.locator(".error")).toContainText("need the input");
  await expect(page.locator(".error")).toBeInViewport();
  await expect(editor(page)).toHaveValue(/class Main/);
  await typeInto(input(page), "2 2 2\nS.\n.D\n0 0 0");
  await expect(evidence(page)).toContainText(/At \(2,\s1\), after 1 of 2 steps, it gave up/);
  await page.reload();
  await expect(evidence(page)).toContainText("gave up");
});

test("from a file, Run says why it cannot, and leads to running it oneself", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/index.html")}#v=1&page=debug&language=c&code=int+main`);
  await expect(editor(page)).toHaveText("int main");
  await button(page, "Run").click();
  await expect(page.getByText("Serve the folder over HTTP")).toBeInViewport();
  await expect(button(page, "Download test.in")).toBeInViewport();
  await page.goBack();
  await expect(button(page, "Download test.in")).toHaveCount(0);
  await expect(editor(page)).toHaveText("int main");
});

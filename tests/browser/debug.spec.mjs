// Running a program oneself, and pasting its output.

import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { judge } from "../../dist/gridwalk.mjs";
import { runEachFile } from "./debugging.mjs";
import {
  button,
  cell,
  copied,
  expect,
  pasteInto,
  pick,
  saved,
  test,
  verdict,
} from "./fixtures.mjs";
import { pasteOnPage } from "./running.mjs";
import { GRIDWALK, run, scratch } from "./workshop.mjs";

const output = (page) => page.getByRole("textbox", { name: /program's output|程序的输出/ });
const names = (page) => page.locator(".mistake h3 code");
const printed = (answers) => answers.map(({ verdict }) => `${verdict.toUpperCase()}\n`).join("");

async function openDebug(page, site) {
  await page.goto(`${site.url}#v=1&page=debug&topic=wrong`);
  return String(await saved(page, "Download test.in"));
}

test("a right output passes, and a kept flag is named with both its cases", async ({
  page,
  site,
}) => {
  const file = await openDebug(page, site);
  expect(await copied(page, "Copy the file")).toBe(file);
  const right = printed(await judge(file));
  await pasteInto(output(page), right);
  await expect(page.locator(".outcome")).toContainText(/All \d+ answers are right/);

  await pasteInto(
    output(page),
    right.replace(/YES.*/s, (rest) => rest.replaceAll("NO", "YES")),
  );
  await expect(names(page)).toHaveText(["state-kept"]);
  await expect(verdict(page)).toContainText("NO");
  expect(printed(await judge(await copied(page, "Copy")))).toBe("YES\nNO\n");

  await page.reload();
  await button(page, "中文").click();
  await expect(page.locator(".mistake")).toContainText("上一组的状态没有重置");
});

test("an unknown mistake blames nothing and still shows its case", async ({ page, site }) => {
  const file = await openDebug(page, site);
  await pasteInto(output(page), printed(await judge(file)).replace("YES", "NO"));
  await expect(page.locator(".mistake")).toContainText("No known mistake is singled out");
  await expect(names(page)).toHaveCount(0);
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/door, step 2/);

  await pasteInto(output(page), file);
  await expect(page.locator(".result .status")).toContainText("no answer in this text");
});

/** The output of a search that counts its cells, and never marks its start. */
function withStartUnmarked(file) {
  const cases = file.matchAll(/^\d+ \d+ (\d+)\n((?:[.XSD]+\n)+)/gm);
  return Array.from(cases, ([, steps, rows]) => {
    const grid = rows.split("\n").map((row) => [...row]);
    function walk(row, col, left) {
      const mark = grid[row]?.[col] ?? "X";
      if (mark === "X" || left < 0) return false;
      if (mark === "D") return left === 0;
      if (mark === ".") grid[row][col] = "X";
      const wins = [1, -1].some(
        (by) => walk(row + by, col, left - 1) || walk(row, col + by, left - 1),
      );
      grid[row][col] = mark;
      return wins;
    }
    const row = grid.findIndex((cells) => cells.includes("S"));
    const hasRoom = steps < rows.match(/[.SD]/g).length;
    return hasRoom && walk(row, grid[row].indexOf("S"), Number(steps)) ? "YES\n" : "NO\n";
  }).join("");
}

test("answers that fit a mistake are not called unknown, and one more run names it", async ({
  page,
  site,
}) => {
  await pasteInto(output(page), withStartUnmarked(await openDebug(page, site)));
  await expect(page.locator(".result")).toContainText("fit a known mistake");
  await expect(page.locator(".result")).not.toContainText("No known mistake");
  await pasteOnPage(page, withStartUnmarked(String(await saved(page, "Download test2.in"))));
  await button(page, "My output for test2.in").click();
  await expect(names(page)).toHaveText(["start-unmarked"]);
});

test("a link to the slow file leads to it, and it is all NO", async ({ page, site }) => {
  await page.goto(`${site.url}#v=1&page=debug&topic=slow`);
  expect(printed(await judge(String(await saved(page, "Download slow.in"))))).toBe(
    "NO\n".repeat(64),
  );
});

test("what is no output is called what it is", async ({ page, site }) => {
  await openDebug(page, site);
  const status = page.locator(".result .status");
  await pasteInto(output(page), "Sample Input\n2 2 1\nSample Output\nYES");
  await expect(status).toContainText("This looks like the problem's statement");

  await pasteInto(
    output(page),
    'NO\nNO\nTraceback (most recent call last):\n    print("YES" if f() else "NO")\nIndexError: no',
  );
  await expect(page.locator(".outcome")).toContainText("Your program crashed, after 2 answers.");
  await expect(names(page)).toHaveText(["crash"]);
  expect(await copied(page, "Copy")).toBe("3 3 3\nSD.\nXX.\n...\n0 0 0\n");

  await pick(page.getByLabel("Its language"), "Python");
  await pasteInto(output(page), "The '<' operator is reserved for future use.");
  await expect(page.locator(".result .commands")).toHaveText(
    "Get-Content test.in | python main.py",
  );
  await page.reload();
  await expect(page.getByLabel("Where you run it")).toHaveValue("powershell");
});

// Each file is named after its mistake. They were written without sight of the models.
for (const file of readdirSync("tests/students")) {
  test(`${file} is named rightly by stress and by the page @toolchains`, async ({ page, site }) => {
    const [folder, source, [mistake]] = [
      scratch(),
      resolve("tests/students", file),
      file.split("."),
    ];
    if (file.endsWith(".cpp")) run(`g++ -O1 -w "${source}"`, folder);
    const program = file.endsWith(".cpp") ? "./a.out" : `python3 "${source}"`;
    // A busy machine must not make a right program slow.
    const limit = mistake === "correct" ? 30 : 1;
    const report = JSON.parse(
      run(`"${GRIDWALK}" stress --json --time-limit ${limit} -- ${program} || true`, folder),
    );
    const expected = ["correct", "always-no"].includes(mistake) ? [] : [mistake];
    expect(report.mistakes.filter((name) => name !== "too-slow" || mistake === name)).toEqual(
      expected,
    );
    if (mistake === "too-slow") return;
    if (mistake !== "correct") {
      expect(report.input).toMatch(/^([2-4] [2-4] \d\n([.XSD]+\n)+){1,2}0 0 0\n$/);
      expect(report.expected).toBe(printed(await judge(report.input)));
      expect(run(`printf '${report.input}' | ${program} || true`, folder)).toBe(report.actual);
    }
    if (mistake === "crash") return;

    await page.goto(`${site.url}#v=1&page=debug&topic=wrong`);
    await runEachFile(page, (input) => run(`${program} < ${input} 2>&1 || true`, folder), folder);
    await expect(names(page)).toHaveText(expected);
  });
}

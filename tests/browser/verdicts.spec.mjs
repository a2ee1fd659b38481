// Programs on which a lenient compiler and a judge disagree, and what a link shows of a result.

import { readFileSync } from "node:fs";
import { copied, expect, pasteInto, pick, test } from "./fixtures.mjs";
import { languageOf, linkTo, markedLine, outcome, RUN_MS, run, runLink } from "./running.mjs";

const read = (path) => readFileSync(`tests/${path}`, "utf8");

/** `verdicts` are those that are true of a program, and the page must say nothing like `never`. */
const PROGRAMS = JSON.parse(read("programs/expected.json"));

/** A forecast comes after the verdict. */
async function settledText(page) {
  const awaited = page.locator(".result").getByRole("cell", { name: "…", exact: true });
  await expect(awaited).toHaveCount(0, { timeout: RUN_MS });
  return page.locator(".result").innerText();
}

for (const { file, problem, verdicts, never, says, line } of PROGRAMS) {
  test(`${file} gets a verdict that is true of it on its judge @slow`, async ({
    workbench,
    site,
  }) => {
    test.setTimeout(2 * RUN_MS);
    const page = await workbench(languageOf(file));
    const detail = await runLink(page, site, languageOf(file), read(`programs/${file}`), problem);
    const text = await settledText(page);
    expect(verdicts, text).toContain(detail?.verdict);
    if (never) expect(text).not.toMatch(new RegExp(never));
    if (says) expect(text).toMatch(new RegExp(says));
    if (line) expect(detail?.cause).toEqual({ line });
  });
}

test("Run uses a link's input, and the link to the crash shows the same", async ({
  workbench,
  page: reader,
  site,
}) => {
  test.setTimeout(2 * RUN_MS);
  const page = await workbench("python");
  const code = "n, m, t = map(int, input().split())\nprint(n // (t - 1))\n";
  const input = "2 2 1\nSD\n..\n0 0 0\n";
  await page.goto(`${linkTo(site, "python", code)}&${new URLSearchParams({ input })}`);
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue(input);
  expect(await run(page)).toMatchObject({ verdict: "crash", input });
  const [said, link] = [await outcome(page).innerText(), await copied(page, "Copy link")];
  await reader.goto(link);
  await expect(outcome(reader)).toHaveText(said, { useInnerText: true });
  await expect(markedLine(reader)).toContainText("print(n //");
  await expect(reader.getByRole("textbox", { name: "Input" })).toHaveValue(input);
});

test("Java's console is a crash at its line, and each case has its own board", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#v=1&page=debug&language=other`);
  await page.evaluate(() =>
    document.addEventListener("diagnosis", ({ detail }) => (window.detail = detail)),
  );
  await pasteInto(
    page.getByRole("textbox", { name: /Its prints/ }),
    read("consoles/exception.txt"),
  );
  await expect(outcome(page)).toContainText(/Runtime Error.*ArrayIndexOutOfBounds/);
  await expect
    .poll(() => page.evaluate(() => window.detail))
    .toMatchObject({ verdict: "crash", calls: 2 });
  await expect(page.locator(".evidence")).toContainText("line 14");
  const cells = page.locator(".result").getByRole("gridcell");
  await expect(cells).toHaveCount(6);
  await pick(page.getByRole("combobox", { name: "The case on the board" }), "Case 1 of 3");
  await expect(cells).toHaveCount(4);
  await expect(outcome(page)).toContainText("Runtime Error");
});

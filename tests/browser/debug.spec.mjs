import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { judge } from "../../dist/gridwalk.mjs";
import {
  button,
  cell,
  copied,
  expect,
  pasteInto,
  saved,
  sentence,
  test,
  verdict,
} from "./fixtures.mjs";
import { run, scratch } from "./workshop.mjs";

const output = (page) => page.getByRole("textbox", { name: /output|输出/ });
const names = (page) => page.locator(".mistake h3 code");
const printed = (answers) => answers.map(({ verdict }) => `${verdict.toUpperCase()}\n`).join("");

async function openDebug(page, site) {
  await page.goto(`${site.url}#v=1&page=debug`);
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
  await expect(page.locator(".standing")).toContainText(/All \d+ verdicts are right/);

  await pasteInto(
    output(page),
    right.replace(/YES.*/s, (rest) => rest.replaceAll("NO", "YES")),
  );
  await expect(names(page)).toHaveText(["state-kept"]);
  await expect(verdict(page)).toContainText("NO");
  expect(printed(await judge(await copied(page, "Copy input")))).toBe("YES\nNO\n");

  await page.reload();
  await button(page, "中文").click();
  await expect(page.locator(".mistake")).toContainText("成功标志没有重置");
});

test("an unknown mistake blames nothing and still shows its case", async ({ page, site }) => {
  const file = await openDebug(page, site);
  await pasteInto(output(page), printed(await judge(file)).replace("YES", "NO"));
  await expect(page.locator(".mistake")).toContainText("No known mistake fits");
  await expect(names(page)).toHaveCount(0);
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/door, step 2/);

  await pasteInto(output(page), file);
  await expect(page.locator(".standing")).toContainText("no YES or NO");
});

test("the slow file is all NO, and each row of its table opens as a race", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#v=1&page=debug&topic=slow`);
  expect(printed(await judge(String(await saved(page, "Download slow.in"))))).toBe(
    "NO\n".repeat(48),
  );
  const row = page.locator("tbody tr").last();
  const calls = await row.locator("td").allTextContents();
  await page.goto(await row.getByRole("link").getAttribute("href"));

  await expect(page.locator("figcaption span")).toHaveText(
    calls.map((count) => `✕ ${count} calls`),
  );
});

test("a pasted tour is drawn up to its first fault, and refused text is kept", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#v=1&page=debug&topic=tour`);
  const box = page.getByRole("textbox", { name: "Your tour" });
  await pasteInto(box, "time cost: 2 ms\n0 3 6 9\n11 8 1 4\n2 5 10 7");
  await expect(sentence(page)).toContainText("An open tour of the 3x4 board");
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/step 11/);

  await pasteInto(box, "1 4 7 10\n12 9 2 5\n3 8 11 6");
  await expect(sentence(page)).toContainText(
    "step 5 at (2, 4) to step 6 at (3, 4) is no knight's move",
  );
  await expect(cell(page, 2, 4)).toHaveAccessibleName(/step 5/);
  await expect(cell(page, 1, 3)).not.toHaveAccessibleName(/step/);

  await pasteInto(box, "1 4 7\n6 <b> 2");
  await expect(page.locator(".problem")).toContainText("Line 2, column 3");
  await expect(box).toHaveValue("1 4 7\n6 <b> 2");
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
    const gridwalk = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/gridwalk");
    // A busy machine must not make a right program slow.
    const limit = mistake === "correct" ? 30 : 1;
    const report = JSON.parse(
      run(`"${gridwalk}" stress --json --time-limit ${limit} -- ${program} || true`, folder),
    );
    const expected = mistake === "correct" ? [] : [mistake];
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

    await page.goto(`${site.url}#v=1&page=debug`);
    await saved(page, "Download test.in", `${folder}/test.in`);
    await pasteInto(output(page), run(`${program} < test.in`, folder));
    await expect(page.locator(".standing")).not.toHaveClass(/waiting/);
    await expect(names(page)).toHaveText(expected);
  });
}

import { callOnShow, cell, expect, jump, pick, sentence, test, verdict } from "./fixtures.mjs";

test("attributes, or the element's own text, give the puzzle", async ({ page, embed }) => {
  await embed(
    `<gridwalk-maze maze="S.X./..X./...D" steps="5"></gridwalk-maze>
     <gridwalk-maze steps="4">
       S…
       ...D
     </gridwalk-maze>
     <gridwalk-tour size="5x5" start="1,2" lang="en"></gridwalk-tour>`,
    { lang: "zh-CN" },
  );
  await expect(sentence(page)).toHaveText([/第 5 步/, /第 4 步/, /changes colour/]);
  await cell(page, 1, 1).click();
  expect(await page.locator("gridwalk-tour").evaluate((tour) => tour.answer.reason.kind)).toBe(
    "colour",
  );
});

test("edits and answers are announced as events, and later attributes are followed", async ({
  page,
  embed,
}) => {
  await embed(`<script>heard = [];
      for (const type of ["change", "answer"]) addEventListener(type, ({ detail }) => heard.push(detail.verdict ?? detail));
    </script><gridwalk-maze maze="S./.D" steps="2" editable></gridwalk-maze>`);
  await cell(page, 1, 2).click();
  await page.locator("gridwalk-maze").evaluate((maze) => maze.setAttribute("steps", "3"));
  await expect
    .poll(() => page.evaluate(() => heard))
    .toEqual(["yes", { maze: "SX\n.D", steps: 2 }, "yes", "no"]);
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/wall/);
});

test("a bad attribute is explained in place, and can be mended", async ({ page, embed }) => {
  await embed(
    `<gridwalk-tour size="eight"></gridwalk-tour><gridwalk-maze theme="blue"></gridwalk-maze>`,
  );
  await expect(page.getByRole("alert")).toHaveText([/size="eight" is not valid/, /theme="blue"/]);
  await page.locator("gridwalk-tour").evaluate((tour) => tour.setAttribute("size", "8x8"));
  await expect(verdict(page)).toHaveText([/YES/, /YES/]);
});

test("line breaks written as tags still split rows, and new text replaces the reader's edits", async ({
  page,
  embed,
}) => {
  await embed(`<gridwalk-maze steps="5" editable><p>S.X.</p>..X.<br>...D</gridwalk-maze>`);
  await expect(verdict(page)).toContainText("YES");
  await cell(page, 1, 4).click();
  await page.locator("gridwalk-maze").evaluate((maze) => {
    maze.textContent = "S....D";
  });
  await expect(page.getByRole("gridcell")).toHaveCount(6);
});

test("setting `at` seeks even to the value it had, and jumps stay inside the range", async ({
  page,
  embed,
}) => {
  await embed(`<gridwalk-tour size="8x8" view="search" at="6" from="5" to="10"></gridwalk-tour>`);
  await jump(page, "Next dead end");
  await expect(callOnShow(page)).toHaveText("10");
  await page.locator("gridwalk-tour").evaluate((tour) => tour.setAttribute("at", "6"));
  await expect(callOnShow(page)).toHaveText("6");
});

test("a remedy can be taken back, even in a figure that had no switches", async ({
  page,
  embed,
}) => {
  await embed(
    `<gridwalk-tour size="6x6" start="1,1" view="search" panels="directions"></gridwalk-tour>`,
  );
  await page.getByRole("button", { name: /^Try “Warnsdorff”/ }).click();
  await pick(page.getByLabel("Order of moves"), "Fixed order");
  await expect(page.locator(".forecast")).toContainText("177,048 calls");
});

// The point for an exercise, and what its student is shown before they have won it.

import { button, cell, copied, expect, pick, sentence, test } from "./fixtures.mjs";
import { callIn, replacePost, share } from "./posts.mjs";

const SAMPLE = 'maze="S.X./..X./...D" steps="5"';
const LINK = "#v=1&puzzle=maze&maze=S.X./..X./...D&steps=5";
const WIN = "1,1 2,1 3,1 3,2 3,3 3,4";
const listOf = (attributes) =>
  `<gridwalk-exercises><gridwalk-maze ${SAMPLE} ${attributes}></gridwalk-maze></gridwalk-exercises>`;
const points = (page, right) => expect(page.getByText(`${right} of 1 right`)).toBeVisible();
const count = (page) => page.locator(".count").filter({ visible: true });

async function walk(page, squares) {
  for (const square of squares.split(" ").slice(1)) await cell(page, ...square.split(",")).click();
}

test("a point that is won stays won", async ({ page, embed }) => {
  await embed(listOf('ask="next" at="5"'));
  await cell(page, 3, 3).click();
  await cell(page, 1, 2).click();
  await expect(sentence(page)).toContainText("Right.");
  await points(page, 1);

  await replacePost(page, listOf('ask="wall"'));
  await cell(page, 3, 3).click();
  await points(page, 1);
  await cell(page, 1, 4).click();
  await expect(sentence(page)).toContainText("Not so.");
  await points(page, 1);

  await replacePost(page, listOf('ask="walk"'));
  await walk(page, WIN);
  await points(page, 1);
  await button(page, "Start again").click();
  await button(page, "Finish it").click();
  await expect(sentence(page)).toContainText("Finished for you.");
  await points(page, 1);

  // Another question in the same element has a point of its own.
  await page.locator("gridwalk-maze").evaluate((figure) => {
    Object.assign(figure, { steps: 7, walk: undefined, reply: undefined });
  });
  await points(page, 0);
});

test("an answer that was shown wins no point, even after a clicker steps back", async ({
  page,
  embed,
}) => {
  await embed(listOf('ask="next" at="5" clicker'));
  await button(page, "Show me").click();
  await cell(page, 3, 3).click();
  await expect(sentence(page)).toContainText("The answer:");
  await page.keyboard.press("PageUp");
  await expect(sentence(page)).toContainText("Which cell");
  await cell(page, 3, 3).click();
  await expect(sentence(page)).toContainText("The answer:");
  await points(page, 0);

  await replacePost(page, listOf('ask="exists" clicker'));
  await button(page, "No").click();
  await expect(sentence(page)).toContainText("Not so.");
  await page.keyboard.press("PageUp");
  await button(page, "Yes").click();
  await expect(sentence(page)).toContainText("The answer:");
  await points(page, 0);

  await replacePost(page, listOf('ask="walk"'));
  await button(page, "Finish it").click();
  await button(page, "Start again").click();
  await walk(page, WIN);
  await expect(sentence(page)).toContainText("You did it.");
  await points(page, 0);
});

test("given steps that have already won or lost are dropped", async ({ page, embed }) => {
  await embed("");
  for (const given of [WIN, "1,1 1,2 2,2 2,1"]) {
    await replacePost(page, listOf(`ask="walk" verdict="none" walk="${given}"`));
    await expect(count(page)).toHaveText("Step 0 of 5");
    await points(page, 0);
    await walk(page, WIN);
    await points(page, 1);
  }
});

test("the reason for a NO is not drawn or told until the cell is found", async ({
  page,
  embed,
}) => {
  const picture = (figure) => figure.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  // The first is NO by parity and the second by distance, which are drawn differently.
  await embed(
    [6, 3]
      .map(
        (steps) =>
          `<gridwalk-maze maze="S.X./..X./...D" steps="${steps}" ask="start"></gridwalk-maze>`,
      )
      .join(""),
  );
  const [one, other] = await page.locator("gridwalk-maze").all();
  await expect(page.locator(".verdict")).toHaveText(["NO", "NO"]);
  await expect.poll(async () => (await picture(one)) === (await picture(other))).toBe(true);
  await cell(one, 2, 2).click();
  await expect(sentence(one)).toContainText("Not so. There is still no way. Choose another cell.");
  await cell(one, 1, 2).click();
  await expect(sentence(one)).toContainText("Right.");
  await cell(one, 2, 2).click();
  await expect(sentence(one)).toContainText("dotted cell");
});

async function added(page, question) {
  await share(page, "Exercise");
  await pick(page.getByRole("combobox", { name: "Question" }), question);
  await button(page, "Add to my list").click();
}

test("a teacher's own walk is given only if it is unfinished and can be won", async ({
  page,
  open,
}) => {
  for (const [index, squares] of [WIN, "1,1 1,2 2,2 2,1", "1,1 2,1"].entries()) {
    await open(`${LINK}&view=play&walk=${squares.replaceAll(" ", "+")}`);
    await expect(sentence(page)).toContainText([/winning/, /Lost/, /still win/][index]);
    await added(page, "Find a way.");
    await expect(page.locator(".exercise-list li")).not.toHaveCount(0);
    if (index < 2) await button(page, "Close").click();
  }
  const element = await copied(page, "Copy their element");
  expect(element.match(/walk="[^"]*"/g)).toEqual(['walk="1,1 2,1"']);
});

test("the next call is asked of the teacher's own search, past its first solution", async ({
  page,
  open,
}) => {
  await open(`${LINK}&view=search&all&from=9`);
  await expect(callIn(page)).toHaveText("9");
  await added(page, "Which cell will the next call be on?");
  await page.goto(await copied(page, "Copy their link"));
  const figure = page.locator("gridwalk-exercises gridwalk-maze");
  await expect(figure).toHaveAttribute("at", "9");
  await button(figure, "Show me").click();
  await expect(sentence(figure)).toContainText("The next call is on");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

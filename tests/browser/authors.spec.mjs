// An author's figures, and a teacher's class.

import {
  button,
  cell,
  chooseFrom,
  colourIn,
  copied,
  expect,
  pick,
  saved,
  sentence,
  test,
  typeInto,
  verdict,
} from "./fixtures.mjs";
import { callIn, replacePost, share } from "./posts.mjs";
import { untilIdle, watchWork } from "./work.mjs";

const SAMPLE = 'maze="S.X./..X./...D" steps="5"';
const maze = (attributes) => `<gridwalk-maze id="one" ${SAMPLE} ${attributes}></gridwalk-maze>`;
const figure = (page) => page.locator("gridwalk-maze, gridwalk-tour").first();
const MARK_COLOUR = "#a2338f";

test("with a hidden verdict, no view of a YES can be told from that of a NO until Reveal", async ({
  page,
  embed,
}) => {
  // The search's first call is the same in both, and so is all that is drawn but T.
  const pair = [6, 8].map(
    (steps) =>
      `<gridwalk-maze maze="S../.../..D" steps="${steps + 2}" rules="none" verdict="hidden" editable></gridwalk-maze>`,
  );
  await watchWork(page);
  await embed(pair.join(""));
  const figures = await page.locator("gridwalk-maze").all();
  await expect
    .poll(() => Promise.all(figures.map((one) => one.evaluate(({ answer }) => answer?.verdict))))
    .toEqual(["yes", "no"]);
  for (const view of ["Watch the search", "Race", "Try it yourself", "Answer"]) {
    const seen = [];
    for (const one of figures) {
      await one.getByRole("group", { name: "View" }).getByRole("button", { name: view }).click();
      await untilIdle(page);
      const canvas = await one
        .locator("canvas")
        .first()
        .evaluate((canvas) => canvas.toDataURL());
      seen.push([
        (await one.ariaSnapshot()).replace(/\b(8|10)\b/g, "T"),
        view === "Race" ? "" : canvas,
      ]);
    }
    expect(seen[0], view).toEqual(seen[1]);
  }
  await button(figures[1], "Reveal").click();
  await expect(verdict(page)).toHaveText("NO");
  await cell(figures[1], 2, 2).click();
  await expect(button(page, "Reveal")).toHaveCount(2);
});

test("a caption, marks and an author's code follow the call, and stay text", async ({
  page,
  embed,
}) => {
  await embed(
    maze(
      'view="search" controls="mini" caption="<img src=x> @2: Second" marks="label 1,4 <b>; @2: ring 2,4"',
    ),
  );
  await expect(sentence(page)).toHaveText("<img src=x>");
  await expect(cell(page, 1, 4)).toHaveAccessibleName("Row 1, column 4, <b>");
  expect(await colourIn(page, 2, 4, 0.07)).not.toBe(MARK_COLOUR);
  await button(page, "Step forward").click();
  await expect(sentence(page)).toHaveText("Second");
  await expect.poll(() => colourIn(page, 2, 4, 0.07)).toBe(MARK_COLOUR);
  await figure(page).evaluate((element) => element.setAttribute("marks", "circle 1,1"));
  await expect(page.getByRole("alert")).toContainText('marks="circle 1,1" is not valid');
  await expect(cell(page, 1, 1)).toBeVisible();

  // Coordinates are the same in the sentence, the cells and the author's code.
  const listing = "void dfs(int x, int y) { @enter x=row y=col\n  if (far) return; // @cut\n}";
  await replacePost(page, maze(`view="search" at="5" coordinates="0" listing="${listing}"`));
  await expect(sentence(page)).toContainText(/Cut at \(1,\s1\)/);
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/step 4/);
  await expect(page.locator(".values")).toHaveText("x = 1 y = 1");
  await expect(page.locator(".code [aria-current=step]")).toHaveText("if (far) return;");
  await figure(page).evaluate((element) => element.setAttribute("coordinates", "chess"));
  await figure(page).evaluate((element) => element.setAttribute("at", "5"));
  await expect(sentence(page)).toContainText("Cut at b2");
});

test("a given walk is drawn with its fault, off the board or past the door", async ({
  page,
  embed,
}) => {
  await embed(maze('view="walk" walk="1,1 0,1 0,2 1,2" controls="mini"'));
  await expect(sentence(page)).toContainText("Step 1 is illegal. It steps off the board");
  await expect(cell(page, 0, 2)).toHaveAccessibleName("Row 0, column 2, step 2");
  await expect(cell(page, 3, 4)).toHaveAccessibleName(/door/);

  await replacePost(
    page,
    '<gridwalk-maze maze="SD/.." steps="3" view="walk" walk="1,1 1,2 2,2"></gridwalk-maze>',
  );
  await expect(sentence(page)).toContainText("Step 2 is illegal. It goes on from (1, 2) to (2, 2)");
  await figure(page).evaluate((element) => element.setAttribute("walk", "1,1 2,1 2,2 1,2"));
  await expect(sentence(page)).toHaveText("This walk keeps the rules, and wins.");
  await figure(page).evaluate((element) => element.setAttribute("walk", "1,1 x"));
  await expect(page.getByRole("alert")).toContainText('walk="x"');
});

test("words in the article seek, change T and light a cell", async ({ page, embed }) => {
  await embed(
    `<a href="#one:at=5">cut</a> <button data-gridwalk="one:steps=6&light=2,4">six</button> <a href="#one:colour=red">bad</a>${maze('view="search" controls="mini"')}`,
  );
  await page.getByRole("link", { name: "cut" }).click();
  await expect(callIn(page)).toHaveText("5");
  await button(page, "six").click();
  await expect(verdict(page)).toHaveText("NO");
  await expect(cell(page, 2, 4)).toHaveAccessibleName(/ringed/);
  await page.getByRole("link", { name: "bad" }).click();
  await expect(page.getByRole("alert")).toContainText("colour");
  expect(page.url()).not.toContain("#");
});

test("next() and previous() step each view, and say when it has ended", async ({ page, embed }) => {
  await watchWork(page);
  await embed("");
  for (const [attributes, steps] of [
    ['view="search"', 6],
    ['view="search" from="2" to="4"', 2],
    ['view="search" verdict="hidden"', 7],
    ["", 6],
    ['verdict="hidden" controls="none"', 1],
    ['view="race" at="1" race="none; distance"', 1],
    ['view="board"', 0],
  ]) {
    await replacePost(page, maze(attributes));
    await page.waitForFunction(() => document.querySelector("#one").answer);
    const count = (method) =>
      figure(page).evaluate(async (element, method) => {
        let steps = 0;
        for (await window.untilIdle(); steps < 20 && element[method](); await window.untilIdle())
          steps++;
        return steps;
      }, method);
    expect([await count("next"), await count("previous")], attributes).toEqual([steps, steps]);
  }
});

test("Present fills the screen with large type, obeys a clicker, and ends on Escape", async ({
  page,
  open,
}) => {
  await open("#v=1&puzzle=maze&maze=S.X./..X./...D&steps=5&view=search");
  await chooseFrom(page, "Menu", "Present");
  await expect(button(page, "Stop presenting")).toBeVisible();
  expect(await page.locator(".frame").boundingBox()).toMatchObject({
    x: 0,
    y: 0,
    ...page.viewportSize(),
  });
  expect(
    Number.parseFloat(await sentence(page).evaluate((node) => getComputedStyle(node).fontSize)),
  ).toBeGreaterThan(27);
  await expect(button(page, "Race")).toHaveCount(0);
  for (const key of ["PageDown", "ArrowRight", "PageDown", "PageUp"])
    await page.keyboard.press(key);
  await expect(callIn(page)).toHaveText("3");
  await page.keyboard.press("Escape");
  await expect(button(page, "Race")).toBeVisible();
  await expect(callIn(page)).toHaveText("3");
});

test("a figure in large type is drawn large, and still takes clicks on the right cell", async ({
  page,
  embed,
}) => {
  await embed(maze('style="font-size: 32px" controls="mini" editable'));
  await expect(page.locator(".frame")).toHaveCSS("font-size", "28px");
  await cell(page, 3, 3).click();
  await expect(cell(page, 3, 3)).toHaveAccessibleName(/wall/);
  expect(await colourIn(page, 3, 3)).toBe("#39424f");
});

test("marks that are clicked in Share & embed reach the snippet, the link and every picture", async ({
  page,
  open,
}) => {
  await open("#v=1&puzzle=maze&maze=S.X./..X./...D&steps=5&view=search&at=5");
  await button(page, "Share & embed").click();
  const dialog = page.getByRole("dialog");
  await button(dialog, "Annotate").click();
  await cell(dialog, 1, 4).click();
  await button(dialog, "Arrow").click();
  await cell(dialog, 3, 3).click();
  await cell(dialog, 3, 4).click();
  await button(dialog, "Label").click();
  await typeInto(dialog.getByRole("textbox", { name: "The label's words" }), "a<b");
  await dialog.getByRole("checkbox", { name: "Only from the call on show" }).click();
  await cell(dialog, 2, 4).click();
  await typeInto(dialog.getByRole("textbox", { name: "Your caption" }), "Mine & yours");
  await pick(dialog.getByRole("combobox", { name: "Coordinates" }), "As in chess");
  expect(await copied(page, "Copy link")).toContain("caption=Mine+%26+yours");

  await button(dialog, "Embed").click();
  expect(await copied(page, "Copy element")).toContain(
    'marks="ring 1,4; arrow 3,3 3,4; @5: label 2,4 a&lt;b"',
  );
  await button(dialog, "Pictures").click();
  await pick(dialog.getByRole("combobox", { name: "Beside the board" }), "The code");
  const svg = String(await saved(page, "SVG"));
  for (const part of [">a&lt;b<", ">Mine &amp; yours<", ">d<", "distance &gt; left", MARK_COLOUR])
    expect(svg).toContain(part);

  await pick(dialog.getByRole("combobox", { name: "Theme" }), "Print, in grey");
  await typeInto(dialog.getByRole("textbox", { name: "Calls side by side" }), "1, 4 6");
  const strip = String(await saved(page, "SVG"));
  expect(strip.match(/>Call \d/g)).toEqual([">Call 1", ">Call 4", ">Call 6"]);
  expect(strip.match(/>a&lt;b</g)).toHaveLength(1);
  expect(strip.match(/#[\da-f]{6}/g).filter((colour) => !/^#(..)\1\1$/.test(colour))).toEqual([]);
});

test("a race and a tree are saved as animations", async ({ page, open }) => {
  await watchWork(page);
  for (const view of ["race", "search"]) {
    await open(`#v=1&puzzle=maze&maze=S.X./..X./...D&steps=7&view=${view}`);
    await untilIdle(page);
    await share(page, "Pictures");
    if (view === "search")
      await pick(page.getByRole("combobox", { name: "Beside the board" }), "The tree");
    const gif = await saved(page, "Make GIF");
    expect([String(gif.subarray(0, 6)), gif.readUInt16LE(6) > 700]).toEqual(["GIF89a", true]);
  }
});

test("a teacher gathers exercises, and a student's replies are marked and kept", async ({
  page,
  open,
}) => {
  const questions = [
    "Is there a way?",
    "Find a way.",
    "Which cell will the next call be on?",
    "On which cell is the search first cut short?",
  ];
  await open("#v=1&puzzle=maze&maze=S.X./..X./...D&steps=5&view=search&at=5");
  await share(page, "Exercise");
  for (const question of questions) {
    await pick(page.getByRole("combobox", { name: "Question" }), question);
    await button(page, "Add to my list").click();
    await expect(page.locator(".exercise-list li")).toHaveCount(questions.indexOf(question) + 1);
  }
  expect((await copied(page, "Copy their element")).match(/ask="\w+"/g)).toEqual([
    'ask="exists"',
    'ask="walk"',
    'ask="next"',
    'ask="cut"',
  ]);
  await page.goto(await copied(page, "Copy their link"));

  const shown = page.locator("gridwalk-maze").filter({ visible: true });
  await expect(verdict(shown)).toHaveCount(0);
  await button(shown, "No").click();
  await expect(sentence(shown)).toContainText("Not so. The dog reaches");
  await button(page, "Next").click();
  await expect(button(shown, "Finish it")).toHaveCount(0);
  for (const place of [
    [2, 1],
    [3, 1],
    [3, 2],
    [3, 3],
    [3, 4],
  ])
    await cell(shown, ...place).click();
  await expect(sentence(shown)).toContainText("You did it.");
  await button(page, "Next").click();
  await cell(shown, 1, 2).click();
  await expect(sentence(shown)).toContainText(/Not so. It is not \(1,\s2\)/);
  await cell(shown, 3, 3).click();
  await expect(sentence(shown)).toContainText("Right.");
  await button(page, "Next").click();
  await button(shown, "Show me").click();
  await expect(sentence(shown)).toContainText(/The answer: Cut at \(2,\s2\)/);
  await expect(page.getByText("2 of 4 right")).toBeVisible();
  await page.reload();
  await expect(page.getByText("2 of 4 right")).toBeVisible();
});

test("on a phone, a question is offered if it suits the puzzle, and added if it has an answer", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const questions = page.getByRole("combobox", { name: "Question" });
  const hole = questions.getByText("Block one cell, so that there is a way.");
  await open("#v=1&puzzle=tour&size=5x5");
  await share(page, "Exercise");
  await expect(questions).toBeInViewport({ ratio: 1 });
  await expect(hole).toHaveCount(1);
  // The menu lies under Close, and a quick click there would be dropped as half of a double tap.
  await page.keyboard.press("Escape");
  for (const [steps, question, why] of [
    [6, "Find a way.", "no way to find"],
    [30, "Move the goal, so that there is a way.", "no choice of a cell"],
    [5, "Move the start, so that there is a way.", "like that already"],
  ]) {
    await open(`#v=1&puzzle=maze&maze=S.X./..X./...D&steps=${steps}`);
    await share(page, "Exercise");
    await pick(questions, question);
    await expect(hole).toHaveCount(0);
    await button(page, "Add to my list").click();
    await expect(page.getByRole("alert")).toContainText(why);
    await expect(button(page, "Copy their link")).toHaveCount(0);
    await page.keyboard.press("Escape");
  }
});

test("neither the tree, the buttons nor a slip in the attribute gives a hidden NO away", async ({
  page,
  embed,
}) => {
  await embed(
    '<gridwalk-maze maze="S.X./..X./...D" steps="6" view="search" panels="tree" verdict="hiden"></gridwalk-maze>',
  );
  await expect(page.getByRole("alert")).toContainText("hiden");
  await expect(page.locator(".tree .node")).toHaveAccessibleName(/call 1$/);
  await expect(button(page, "Step forward")).toBeEnabled();
  await expect(verdict(page)).toHaveCount(0);
});

test("a wall that fails asks for another, which takes its place", async ({ page, embed }) => {
  await embed('<gridwalk-maze maze="S.X./..X./...D" steps="5" ask="wall"></gridwalk-maze>');
  await cell(page, 1, 4).click();
  await expect(sentence(page)).toContainText(/Not so.*Choose another cell\./);
  await cell(page, 3, 3).click();
  await expect(sentence(page)).toContainText("Right.");
  await expect(cell(page, 1, 4)).not.toHaveAccessibleName(/wall/);
});

import { countTours, forecast, search, solve, spectrum, tour } from "../../dist/gridwalk.mjs";
import { WIRTH } from "../puzzles.mjs";
import { button, cell, expect, test } from "./fixtures.mjs";

const EVERY_RULE = ["distance", "parity", "door", "room", "reach", "colour", "dead-ends"];

async function at(puzzle, options, call = Infinity) {
  const running = await search(puzzle, options);
  const state = await running.seek(call);
  running.close();
  return state;
}

const calls = async (puzzle, options) => (await at(puzzle, options)).call;
const board = (rows, cols, row, col) => ({ rows, cols, start: [row - 1, col - 1] });
const ways = async ({ maze }, steps) => Number((await spectrum({ maze }))[steps - 1]?.count ?? 0);
/** `value`, if what the lesson says beside it holds. */
const given = (holds, value) => (holds ? value : "false");

/** The numbers of each lesson in order, from its figures' puzzles; the last is the question's. */
const NUMBERS = [
  async ([short, long, question]) => {
    const least = (await spectrum({ maze: short.maze })).find(
      ({ verdict }) => verdict === "yes",
    ).steps;
    const works = given((await ways(question, question.steps)) === 1, question.steps);
    return [
      least,
      short.steps,
      long.steps,
      await ways(long, long.steps),
      works,
      given((await ways(long, 11)) === 0, 11),
      works,
    ];
  },
  async ([deadEnd, square, question]) => {
    const { retreats, call } = await at(deadEnd, { rules: [] });
    return [
      retreats,
      call,
      given((await solve(square)).verdict === "no", square.steps),
      question.steps,
    ];
  },
  async ([open, , question]) => [
    (await solve(open)).reason.need,
    open.steps,
    await calls(open, { rules: [] }),
    await calls(open, { rules: ["parity"] }),
    question.steps,
  ],
  async ([small, tight, question]) => {
    const { path, cuts } = await at(small, {}, 5);
    const distance = 2 - Math.floor(path.at(-1) / 4) + 3 - (path.at(-1) % 4);
    const counts = await Promise.all(
      [[], ["distance", "parity"], EVERY_RULE].map((rules) => calls(tight, { rules })),
    );
    return [
      given(cuts.distance === 1, 5),
      distance,
      small.steps + 1 - path.length,
      ...counts,
      question.steps,
    ];
  },
  async ([five, , question]) => {
    const plain = (puzzle) => calls(puzzle, { order: "plain" });
    return [
      (await tour(five)).path.length,
      five.rows,
      five.cols,
      await plain(five),
      await plain(board(5, 5, 5, 5)),
      8,
      8,
      await plain(board(8, 8, 1, 1)),
      (await tour(question)).path.length,
      Number(await countTours(question)),
    ];
  },
  async ([eight, trap]) => {
    const [fixed, live] = [{ order: "static-degree" }, { order: "warnsdorff" }];
    const [stuck, after] = [await at(trap, live, 23), await at(trap, live, 24)];

    return [
      eight.rows,
      eight.cols,
      await calls(eight, fixed),
      await calls(eight, live),
      3,
      2,
      await calls(board(8, 8, 3, 2), fixed),
      given((await calls(board(7, 7, 3, 3), live)) === 49, 3),
      3,
      7,
      7,
      3,
      5,
      await calls(board(7, 7, 3, 5), live),
      given(after.path.length <= 23, stuck.path.length),
      trap.rows * trap.cols,
      await calls(trap, live),
    ];
  },
  async ([three, five]) => {
    const [reach, colour] = [(await tour(three)).reason, (await tour(five)).reason];
    return [
      three.rows,
      three.cols,
      reach.have,
      reach.need,
      five.rows,
      five.cols,
      colour.need,
      colour.have,
    ];
  },
  async ([hopeless]) => {
    const [corner, wirth] = [board(8, 8, 1, 1), { directions: WIRTH }];
    return [
      (await forecast(corner, wirth)).lostAt,
      await calls(corner, wirth),
      ...hopeless.start.map((index) => index + 1),
      (await forecast(hopeless, wirth)).lostAt,
    ];
  },
];

/** Keys that do not answer each question, and then keys that do. */
const KEYS = [
  ["R R R", "Backspace Backspace Backspace D R U R D D R U U"],
  ["R", "Backspace U L D D D R R R"],
  ["R R Space", "R D D Space"],
  ["R Space", "R Space"],
  ["1", "1 1 1 1 1 1 1 1 1 1"],
  ["2", "Backspace 1 1 2 1 1 1 1 2 1 1 1 1 1 1 1"],
  ["R R Space", "R R Space"],
  ["1", "Backspace 2 1 1 1 1 1 1 1 1 1 1 1"],
];
const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

const numbersOn = async (page) => {
  const text = await page
    .locator("article > p")
    .evaluateAll((paragraphs) =>
      paragraphs
        .flatMap(({ childNodes }) =>
          [...childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
        )
        .join(" "),
    );
  return text.match(/\d+(,\d{3})*/g).map((number) => Number(number.replaceAll(",", "")));
};

for (const [index, numbers] of NUMBERS.entries()) {
  const link = `#v=1&page=lessons&lesson=${index + 1}`;

  test(`every number in lesson ${index + 1} is the engine's, in both languages`, async ({
    page,
    site,
  }) => {
    test.slow();
    await page.goto(site.url + link);
    await expect(page.locator(".your-turn .verdict")).toBeVisible();
    const figures = await page
      .locator("gridwalk-maze, gridwalk-tour")
      .evaluateAll((all) =>
        all.map(({ maze, steps, size, start }) => ({ maze, steps, size, start })),
      );
    const puzzles = figures.map(({ maze, steps, size, start }) =>
      maze ? { maze, steps: Number(steps) } : board(...`${size},${start}`.split(/\D/).map(Number)),
    );
    const english = await numbersOn(page);
    expect(english).toEqual(await numbers(puzzles));
    await expect(page.getByRole("alert")).toHaveCount(0);
    await button(page, "中文").click();
    expect((await numbersOn(page)).sort()).toEqual(english.sort());
  });

  test(`lesson ${index + 1}'s question is answered by keyboard alone`, async ({ page, site }) => {
    await page.goto(site.url + link);
    const grid = page.locator(".your-turn").getByRole("grid");
    await expect(grid).toBeVisible();
    for (
      let stop = 0;
      stop < 160 && !(await grid.evaluate((node) => node.matches(":focus")));
      stop++
    )
      await page.keyboard.press("Tab");
    for (const [round, keys] of KEYS[index].entries()) {
      for (const key of keys.split(" ")) await page.keyboard.press(ARROWS[key] ?? key);
      await expect(page.locator(".your-turn")).not.toContainText("Working");
      await expect(page.locator(".reply")).toHaveText(round ? /^Right\./ : "");
    }
    await page.reload();
    await expect(page.locator(".entry[aria-current]")).toContainText("(solved)");
  });
}

test("a walk that the engine finished does not count", async ({ page, site }) => {
  await page.goto(`${site.url}#v=1&page=lessons`);
  await button(page, "Finish it").click();
  await page.locator(".your-turn").getByRole("grid").press("Space");
  await expect(page.locator(".reply")).toContainText("find it yourself");
  await button(page, "Start again").click();
  await expect(page.locator(".reply")).toHaveText("");
  await button(page, "Undo").click();
  await expect(page.locator(".reply")).toContainText("find it yourself");
  await button(page, "Start over").click();
  await expect(page.locator(".your-turn .count")).toHaveText("Step 0 of 9");
  await page.getByRole("link", { name: "Next: Backtracking" }).click();
  await expect(page.getByRole("heading", { level: 2 })).toBeFocused();
  await expect(page.locator(".solved")).toHaveCount(0);
});

test("the engine's walk counts once the reader has made it again", async ({ page, site }) => {
  await page.goto(`${site.url}#v=1&page=lessons`);
  await button(page, "Finish it").click();
  await expect(page.locator(".reply")).toContainText("find it yourself");
  await button(page, "Start again").click();
  for (const key of "DRURDDRUU")
    await page.locator(".your-turn").getByRole("grid").press(ARROWS[key]);
  await expect(page.locator(".reply")).toContainText("Right.");
});

test("Start again in lesson 6 keeps the given squares", async ({ page, site }) => {
  await page.goto(`${site.url}#v=1&page=lessons&lesson=6`);
  const question = page.locator(".your-turn");
  await question.getByRole("grid").press("a");
  await expect(question.locator(".count")).toHaveText("Step 16 of 30");
  await button(question, "Start again").click();
  await expect(question.locator(".count")).toHaveText("Step 15 of 30");
  await expect(button(question, "Take a move back")).toBeDisabled();
});

for (const [lesson, piece, index, from, to] of [
  [3, "door", 2, [4, 4], [3, 4]],
  [7, "knight", 1, [1, 2], [3, 3]],
]) {
  test(`the ${piece} of lesson ${lesson} is moved by a drag`, async ({ page, site }) => {
    await page.goto(`${site.url}#v=1&page=lessons&lesson=${lesson}`);
    const figure = page.locator("gridwalk-maze, gridwalk-tour").nth(index);
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator(".verdict")).toContainText("NO");
    await cell(figure, ...from).dragTo(cell(figure, ...to));
    await expect(figure.locator(".verdict")).toContainText("YES");
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the first tap moves the knight that the text asks the reader to move", async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#v=1&page=lessons&lesson=7`);
    const figure = page.locator("gridwalk-tour").nth(1);
    await cell(figure, 3, 3).tap();
    await expect(figure.locator(".verdict")).toContainText("YES");
    await expect(cell(figure, 3, 3)).toHaveAccessibleName(/start/);
  });

  test("each tap is a fresh answer, from the first", async ({ page, site }) => {
    await page.goto(`${site.url}#v=1&page=lessons&lesson=4`);
    const question = page.locator(".your-turn");
    await cell(question, 1, 3).tap();
    await expect(page.locator(".reply")).toContainText("Right.");
    await cell(question, 1, 2).tap();
    await expect(question.getByRole("gridcell", { name: "wall" })).toHaveAccessibleName(
      /Row 1, column 2/,
    );
    await expect(page.locator(".reply")).toHaveText("");
  });
});

import { DETOUR, HARD, SAMPLE } from "../puzzles.mjs";
import {
  button,
  cell,
  colourIn,
  enter,
  expect,
  openTools,
  sentence,
  shownText,
  test,
  useTool,
  verdict,
} from "./fixtures.mjs";

const openHall = (side) => `S${Array(side).fill(".".repeat(side)).join("/").slice(1, -1)}D`;
const stepsField = (page) => page.getByRole("spinbutton", { name: /^T,/ });

test("the strip counts the walks, and a click or a key on it sets T", async ({ page, open }) => {
  await open(DETOUR);
  await expect(sentence(page)).toContainText("This is one of 100 ways.");
  await expect(page.getByText("Only even lengths work, from 10 to 24.")).toBeVisible();
  const { width } = await page.locator(".strip").boundingBox();
  await page.locator(".strip").click({ position: { x: (width * 11.5) / 29, y: 40 } });
  await expect(sentence(page)).toContainText("exactly step 12");
  await page.getByRole("slider", { name: "Walks of each length T" }).press("ArrowRight");
  await expect(page.getByText("T = 13: no walk.")).toBeVisible();
});

test("an undecided T is told apart from an impossible one", async ({ page, open }) => {
  await open(`#puzzle=maze&maze=${HARD.maze}&steps=1`);
  await expect(page.getByText(/Not decided: \d+ lengths, striped/)).toBeVisible();
  await expect(page.locator(".bars-unknown")).toHaveAttribute("d", /^M/);
});

test("a NO offers the nearest T and the walls to remove, one click each", async ({
  page,
  open,
}) => {
  await open("#puzzle=maze&maze=SXD/.X./...&steps=2");
  await expect.poll(() => colourIn(page, 1, 2, 0.5, 0.45)).toBe("#e69f00");
  await expect(page.getByRole("button", { name: /^Remove wall/ })).toHaveCount(1);
  await button(page, "Remove wall (1, 2)").click();
  await expect(sentence(page)).toContainText("exactly step 2");
  await button(page, "Undo").click();
  await button(page, "Try 6 steps").click();
  await expect(sentence(page)).toContainText("This is the only way.");
});

test("a large maze offers a T too", async ({ page, open }) => {
  await open(`#puzzle=maze&maze=${openHall(150)}&steps=5001`);
  await page.getByRole("button", { name: "Try 5,000 steps" }).click();
  await expect(verdict(page)).toContainText("YES");
});

test("cells that no route can use are crossed out", async ({ page, open }) => {
  await open("#puzzle=maze&maze=..XS.D/....X./XXXXX.&steps=6");
  await expect(sentence(page)).toContainText("No route can use the crossed cells");
  await expect.poll(() => colourIn(page, 1, 1)).toBe("#c2410c");
  await expect(cell(page, 1, 5)).toBeVisible();
  expect(await colourIn(page, 1, 5)).toBe("#f3efe4");
});

test("each style of random maze is answered, and its seed brings it back", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await openTools(page);
  for (const side of ["Rows", "Columns"]) await enter(page, side, 41);
  await page.keyboard.press("Escape");
  for (const label of ["Scattered walls", "Corridors", "Rooms"]) {
    const before = await (await shownText(page)).inputValue();
    await useTool(page, label);
    await expect(await shownText(page)).not.toHaveValue(before);
    await expect(verdict(page)).toContainText("YES");
  }
  await openTools(page);
  const [seed, text] = [
    await page.getByLabel("Seed").inputValue(),
    await (await shownText(page)).inputValue(),
  ];
  await button(page, "Another").click();
  await expect(await shownText(page)).not.toHaveValue(text);
  await enter(page, "Seed", seed);
  await page.keyboard.press("Escape");
  await expect(await shownText(page)).toHaveValue(text);
  await button(page, "Zoom in").click();
  await expect(button(page, "Zoom out")).toBeEnabled();
});

test("giving up is not NO, and offers to try longer", async ({ page, embed }) => {
  const headers = {
    "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'",
  };
  await embed(
    `<gridwalk-maze maze="${HARD.maze}" steps="${HARD.steps}" editable></gridwalk-maze>`,
    { headers },
  );
  await expect(sentence(page)).toContainText("There may still be a way.");
  await expect(verdict(page)).toHaveText("Unknown");
  await expect(button(page, "Try for 60 s")).toBeVisible();
  await expect(stepsField(page)).toHaveValue(String(HARD.steps));
});

test("four rooms in a ring show why they are too small", async ({ page, open }) => {
  const [room, doorway] = ["........X........", "................."];
  const half = [room, room, doorway, room, room, room, room, room];
  const rows = [...half, "XXX.XXXXXXXXX.XXX", ...half].join("/");
  await open(`#puzzle=maze&maze=S${rows.slice(1, -1)}D&steps=200`);
  await expect(sentence(page)).toContainText("Each doorway can be used once");
  await expect(sentence(page)).toContainText("Even the best route misses the striped part.");
  await expect(page.getByText("Only even lengths work, from 32 to 192.")).toBeVisible();
});

test("a large maze counts a short walk, and estimates a longer one", async ({ page, open }) => {
  await open(`#puzzle=maze&maze=${openHall(16)}&steps=30`);
  await expect(page.getByText("The bars are not counts.")).toBeVisible();
  await useTool(page, "Count the walks");
  // 30 choose 15.
  await expect(page.getByText("Walks of 30 steps: 155,117,520.")).toBeVisible();
  await enter(page, /^T,/, 50);
  await expect(page.getByText("Walks of 30 steps")).toHaveCount(0);
  await button(page, "Count the walks").click();
  await expect(page.getByText(/^An estimate, not a count: .* give or take/)).toBeVisible({
    timeout: 30_000,
  });
  await expect(page.getByText("This is for walks of 50 steps.")).toBeVisible();
});

import { HARD } from "../puzzles.mjs";
import { expect, test } from "./fixtures.mjs";

test("in a browser, heavy work goes to a worker that an abort ends", async ({ page, embed }) => {
  await embed("");
  const started = page.waitForEvent("worker");
  await page.evaluate((puzzle) => {
    window.controller = new AbortController();
    window.outcome = gridwalk
      .solve(puzzle, { signal: controller.signal, timeLimitMs: Infinity })
      .catch((reason) => reason);
  }, HARD);
  const ended = (await started).waitForEvent("close");
  expect(
    await page.evaluate(async () => (await gridwalk.solve({ maze: "SD", steps: 1 })).verdict),
  ).toBe("yes");
  await page.evaluate(() => controller.abort("enough"));
  expect(await page.evaluate(() => outcome)).toBe("enough");
  await ended;
});

test("where workers are forbidden, heavy questions end as unknown", async ({ page, embed }) => {
  await embed("", {
    headers: {
      "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'",
    },
  });
  const verdicts = await page.evaluate(async (hard) => {
    const answers = [
      await gridwalk.solve(hard, { timeLimitMs: Infinity }),
      await gridwalk.tour({ rows: 8, cols: 8 }),
    ];
    return answers.map(({ verdict }) => verdict);
  }, HARD);
  expect(verdicts).toEqual(["unknown", "yes"]);
});

test("the ES module runs in a browser", async ({ page, site }) => {
  await page.goto(site.host("<!doctype html>"));
  const ask = async (url) => (await (await import(url)).tour({ rows: 5, cols: 5 })).path.length;
  expect(await page.evaluate(ask, `${site.url}gridwalk.mjs`)).toBe(25);
});

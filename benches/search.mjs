// The teaching search in wasm, against a native recursion.

import { WIRTH } from "../tests/puzzles.mjs";
import { native, THIS_TREE, withScript } from "./harness.mjs";
import { longTasks } from "./long-tasks.mjs";
import { atMost, median, relative } from "./rows.mjs";

/** Of the plain order from the corner of 8x8. */
const CALLS = 251_825_408;
const FORECAST_PASSES = 5;
const HOPELESS = `#puzzle=tour&size=8x8&start=1,2&view=search&directions=${WIRTH.join("+")}`;

/** Runs in the page. */
async function timeSeeking(calls) {
  const timed = async (work) => {
    const began = performance.now();
    await work();
    return performance.now() - began;
  };
  const corner = await gridwalk.search({ rows: 8, cols: 8, start: [0, 0] }, { order: "plain" });
  const whole = await timed(() => corner.seek(Infinity));
  let slowestSeek = 0;
  for (let turn = 1; turn <= 200; turn++) {
    const call = 1 + ((turn * 155_636_661) % calls);
    slowestSeek = Math.max(slowestSeek, await timed(() => corner.seek(call)));
  }
  return { whole, slowestSeek };
}

/** Runs in the page. */
async function timePlayer() {
  const step = (test) =>
    new Promise((resolve) => addEventListener("step", ({ detail }) => test(detail) && resolve()));
  const firstCall = step(() => true);
  document.body.innerHTML =
    '<gridwalk-tour start="1,1" view="search" order="plain" panels="code heat"></gridwalk-tour>';
  await firstCall;
  const began = performance.now();
  const lastCall = step(({ answer }) => answer);
  document.querySelector("gridwalk-tour").setAttribute("at", "Infinity");
  await lastCall;
  return performance.now() - began;
}

/** Runs in the page. */
async function measureMemory(calls) {
  const empty = window.memory.buffer.byteLength;
  const megabytesAfter = async (puzzle, call) => {
    const search = await gridwalk.search(puzzle, { order: "plain" });
    if ((await search.seek(call)).call !== call) throw new Error("the search ended early");
    search.close();
    return (window.memory.buffer.byteLength - empty) / 1e6;
  };
  return {
    usual: await megabytesAfter({ rows: 8, cols: 8, start: [0, 0] }, calls),
    // From here there is no closed tour to be found in any reasonable time.
    longer: await megabytesAfter({ rows: 8, cols: 8, start: [3, 3], closed: true }, 10 * calls),
  };
}

/** Runs in the page. It times a forecast from each start of 8x8, one after another. */
async function timeForecasts(settings) {
  const times = [];
  for (let cell = 0; cell < 64; cell++) {
    const began = performance.now();
    const board = { rows: 8, cols: 8, start: [cell >> 3, cell & 7] };
    if (!(await gridwalk.forecast(board, settings))) throw new Error("a forecast was undecided");
    times.push(performance.now() - began);
  }
  return times;
}

async function forecastRows() {
  // Each pass has a fresh page, so that nothing is remembered from the last.
  const passes = [];
  while (passes.length < FORECAST_PASSES)
    passes.push(await withScript(THIS_TREE, timeForecasts, { directions: WIRTH }));
  const best = passes[0].map((_, start) => Math.min(...passes.map((times) => times[start])));
  const usual = `median ${median(best).toFixed(0)} ms`;
  return [
    atMost("A forecast on 8x8, slowest of 64 starts", Math.max(...best), 100, " ms", usual),
    ...(await mapRows()),
  ];
}

async function mapRows() {
  const seconds = [];
  const fill = async (page) => {
    await page.getByRole("button", { name: /^What to show/ }).click();
    const began = performance.now();
    await page.getByRole("button", { name: "Every start" }).click();
    await page.locator(".starts-map button:last-child:not([title*='not known'])").waitFor();
    seconds.push((performance.now() - began) / 1000);
  };
  const forecastShown = async (page) => {
    await page.getByRole("button", { name: "Step forward" }).click();
    await page.locator(".forecast b").waitFor();
  };
  const tasks = await longTasks("filling that map", HOPELESS, fill, forecastShown);
  return [atMost("The map of those starts", median(seconds), 5, " s"), tasks];
}

async function playToTheEnd(page) {
  await page.locator(".code [aria-current=step]").waitFor();
  await page.evaluate(() => {
    window.ended = new Promise((resolve) =>
      addEventListener("step", ({ detail }) => detail.answer && resolve()),
    );
  });
  await page.getByRole("button", { name: "Jumps and speed" }).click();
  await page.getByRole("button", { name: "Go to the end" }).click();
  await page.evaluate(() => window.ended);
}

let recursion;

export async function timings(build) {
  recursion ??= { name: "native", ...native("baseline")[0] };
  if (recursion.calls !== CALLS) throw new Error("the native recursion is another search");
  const { whole, slowestSeek } = await withScript(build, timeSeeking, CALLS);
  const played = await withScript(build, timePlayer);
  return [
    relative(`${CALLS.toLocaleString("en")} calls through \`search()\``, whole, 1.1, recursion),
    relative("The same in the player, with the heat map", played, 2.5, recursion),
    atMost("A seek among those calls, slowest of 200", slowestSeek, 100, " ms"),
  ];
}

export async function checks() {
  const { usual, longer } = await withScript(THIS_TREE, measureMemory, CALLS);
  const fragment = "#puzzle=tour&size=8x8&start=1,1&view=search&order=plain&panels=code+heat";
  return [
    atMost("Memory for seeking among them", usual, 32, " MB"),
    atMost("Memory for ten times the calls / that", longer / usual, 1, "x"),
    ...(await forecastRows()),
    await longTasks("playing those calls", fragment, playToTheEnd),
  ];
}

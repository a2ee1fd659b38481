// The knight's answer engine through the public `tour()`, in wasm.

import { inPlayground, native, THIS_TREE, withScript } from "./harness.mjs";
import { longTasks } from "./long-tasks.mjs";
import { atMost, relative } from "./rows.mjs";

/** Runs in the page. */
async function measure() {
  const times = async (runs, work) => {
    const taken = [];
    for (let run = 0; run < runs; run++) {
      const began = performance.now();
      await work(run);
      taken.push(performance.now() - began);
    }
    return taken;
  };
  const decided = async (puzzle) => {
    // An older build may need more than the default limit.
    const { verdict } = await gridwalk.tour(puzzle, { timeLimitMs: 60_000 });
    if (verdict === "unknown") throw new Error("undecided");
  };
  let seed = 4;
  const square = (side, colour) => {
    seed = (seed * 48271) % 2147483647;
    const [row, half] = [seed % side, (seed >> 12) % (side / 2)];
    return [row, 2 * half + ((row + colour) % 2)];
  };
  const holed = (side) => {
    const holes = new Map();
    while (holes.size < 2 * Math.round((side * side) / 200)) {
      const hole = square(side, holes.size % 2);
      holes.set(`${hole}`, hole);
    }
    return { rows: side, cols: side, holes: [...holes.values()] };
  };
  const empty = window.memory.buffer.byteLength;
  const [fill, giant] = [[], []];
  for (let run = 0; run < 12; run++) {
    fill.push(...(await times(1, () => new Uint32Array(4096 * 4096).fill(run + 1))));
    giant.push(
      ...(await times(1, () => decided({ rows: 4096, cols: 4096, start: square(4096, run) }))),
    );
  }
  const grown = window.memory.buffer.byteLength - empty;
  return {
    fill,
    giant,
    grown,
    medium: await times(31, (run) => decided({ rows: 400, cols: 400, start: square(400, run) })),
    holes: await times(30, () => decided(holed(100))),
    ends: await times(30, () =>
      decided({ rows: 100, cols: 100, start: square(100, 0), end: square(100, 1) }),
    ),
    largest: await times(4, () => decided(holed(1024))),
    count: await times(1, () => gridwalk.countTours({ rows: 6, cols: 6 })),
  };
}

async function panAtEveryZoom(page) {
  const { x, y, width, height } = await page.locator(".grid").boundingBox();
  const middle = [x + width / 2, y + height / 2];
  for (let level = 0; level < 14; level++) {
    await page.locator(".zoom .plus").click();
    await page.mouse.move(...middle);
    await page.mouse.down();
    await page.mouse.move(middle[0] + 120, middle[1] + 90, { steps: 12 });
    await page.mouse.up();
  }
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export async function timings(build) {
  const run = await withScript(build, measure);
  const [giant, medium] = [Math.min(...run.giant), Math.min(...run.medium)];
  const fill = { name: "filling its array", milliseconds: Math.min(...run.fill) };
  const resultBytes = 4 * 4096 ** 2;
  return [
    relative("A tour of 4096x4096", giant, 4, fill),
    atMost("Its peak memory / its result", (resultBytes + run.grown) / resultBytes, 3, "x"),
    atMost("Its time per square / that of 400x400", (giant / medium) * (400 / 4096) ** 2, 2, "x"),
    atMost("100x100 with 1% holes, slowest of 30", Math.max(...run.holes), 100, " ms"),
    atMost("100x100 with both ends fixed, slowest of 30", Math.max(...run.ends), 100, " ms"),
    atMost("1024x1024 with 1% holes, mean of 4", mean(run.largest) / 1000, 1, " s"),
    atMost("Counting the tours of 6x6", run.count[0] / 1000, 10, " s"),
  ];
}

/** Runs in the page. */
async function timeCount(puzzle) {
  const began = performance.now();
  await gridwalk.countTours(puzzle, { timeLimitMs: 60_000 });
  return (performance.now() - began) / 1000;
}

/** OEIS A165134. */
const OPEN_TOURS_OF_8X8 = 1.9591828170979904e16;

async function estimateRow(page) {
  await page.getByRole("button", { name: "Examples and tools" }).click();
  await page.getByRole("button", { name: "Count the tours" }).click();
  const said = await page.getByText(/^(An|No) estimate/).textContent();
  // Normalising lowers the power's digits.
  const [, digits, power, error] =
    /([\d.]+) × 10(\d+), give or take (\d+%)/.exec(said.normalize("NFKC")) ?? [];
  const estimate = digits ? Number(`${digits}e${power}`) : 0;
  const miss = 100 * Math.abs(estimate / OPEN_TOURS_OF_8X8 - 1);
  const detail = digits ? `it says ±${error}` : "it gives none";
  return atMost("The page's estimate of 8x8 in 2 s is off by", miss, 15, "%", detail);
}

export async function checks() {
  const closed = await withScript(THIS_TREE, timeCount, { rows: 6, cols: 8, closed: true });
  return [
    atMost("Counting the closed tours of 6x8", closed, 10, " s"),
    await inPlayground("#puzzle=tour&size=8x8&start=", estimateRow),
    ...native("shaped"),
    await longTasks(
      "panning 4096x4096 at 14 zoom levels",
      "#puzzle=tour&size=4096x4096&start=1,1",
      panAtEveryZoom,
    ),
  ];
}

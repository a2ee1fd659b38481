import { test } from "node:test";
import { expect } from "@playwright/test";
import { search } from "../../dist/gridwalk.mjs";

const SAMPLE = { maze: "S.X./..X./...D", steps: 5 };
const ENDLESS = { rows: 9, cols: 9, start: [0, 1] };

test("seek gives the state of a call, and the answer on the last", async () => {
  const handle = await search(SAMPLE);
  const last = await handle.seek(Infinity);
  const path = Uint32Array.of(0, 4, 8, 9, 10, 11);
  expect(last).toEqual({
    call: 7,
    path,
    retreats: 1,
    cuts: { distance: 1, parity: 0 },
    answer: { verdict: "yes", path },
  });
  expect(await handle.seek(1)).toEqual({
    call: 1,
    path: Uint32Array.of(0),
    retreats: 0,
    cuts: { distance: 0, parity: 0 },
  });
  expect(await handle.seek(7)).toEqual(last);
  expect(await handle.seek(1e300)).toEqual(last);
});

test("rules and orders change the calls", async () => {
  const end = async (puzzle, settings) => (await search(puzzle, settings)).seek(Infinity);
  expect((await end(SAMPLE, { rules: [] })).call).toBe(8);
  expect((await end({ rows: 8, cols: 8, start: [0, 0] }, { order: "static-degree" })).call).toBe(
    1952,
  );
  expect(await end({ rows: 4, cols: 4 })).toMatchObject({ call: 2223, answer: { verdict: "no" } });
});

test("seeks take turns, and can be aborted or closed", async () => {
  const handle = await search(ENDLESS);
  const states = await Promise.all([3e6, 5, 2e6].map((call) => handle.seek(call)));
  expect(states.map(({ call }) => call)).toEqual([3e6, 5, 2e6]);
  await expect(handle.seek(Infinity, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  expect(await handle.seek(5)).toEqual(states[1]);
  const pending = handle.seek(Infinity);
  handle.close();
  handle.close();
  await expect(pending).rejects.toThrow("closed");
  await expect(handle.seek(1)).rejects.toThrow("closed");
});

test("bad settings and calls are refused", async () => {
  const handle = await search(SAMPLE);
  for (const [call, kind] of [
    ...[0, -1, 1.5, Number.NaN, "8"].map((bad) => [() => handle.seek(bad), "input"]),
    [() => search(SAMPLE, { rules: ["party"] }), "input"],
    [() => search(SAMPLE, { rules: "parity" }), "input"],
    [() => search(SAMPLE, { rule: [] }), "input"],
    [() => search(ENDLESS, { order: "greedy" }), "input"],
    [() => search(null), "input"],
    [() => search({ rows: 129, cols: 8 }), "limit"],
  ]) {
    await expect(call()).rejects.toMatchObject({ name: "GridwalkError", kind });
  }
});

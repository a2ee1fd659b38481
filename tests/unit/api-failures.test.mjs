// The API under strain: traps, queues, shared signals and unprintable input.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { countTours, search, solve, tour } from "../../dist/gridwalk.mjs";

const ENDLESS = { rows: 9, cols: 9, start: [0, 1] };

test("a trap inside a search replaces the instance, and close() does not throw", async (t) => {
  const instances = t.mock.method(WebAssembly, "instantiate");
  const [trapped, bystander] = [await search(ENDLESS), await search(ENDLESS)];
  const before = instances.mock.callCount();
  // The core reads the clock as it searches, so this unwinds it from the middle of a call.
  const now = performance.now.bind(performance);
  const clock = t.mock.method(performance, "now", () => {
    if (new Error().stack.includes("wasm://")) throw new WebAssembly.RuntimeError("out of bounds");
    return now();
  });
  await assert.rejects(trapped.seek(1e7), { name: "GridwalkInternalError" });
  clock.mock.restore();

  trapped.close();
  bystander.close();
  assert.equal((await (await search(ENDLESS)).seek(5)).call, 5);
  assert.equal(instances.mock.callCount(), before + 1);
});

test("200 calls on one signal add one listener, and all stop with it", async () => {
  const stop = new AbortController();
  const { signal } = stop;
  const handle = await search(ENDLESS);
  const calls = Array.from({ length: 200 }, (_, index) =>
    index % 2
      ? handle.seek(Infinity, { signal })
      : countTours({ rows: 200, cols: 200 }, { signal }),
  );
  await new Promise((resolve) => setTimeout(resolve, 200));
  const listeners = getEventListeners(signal, "abort").length;
  stop.abort("enough");
  const reasons = (await Promise.allSettled(calls)).map(({ reason }) => reason);
  assert.deepEqual([listeners, new Set(reasons)], [1, new Set(["enough"])]);
  assert.equal(getEventListeners(signal, "abort").length, 0);
});

test("the wait for a worker does not count against the time limit", async () => {
  const timeLimitMs = 3000;
  const signal = AbortSignal.timeout(timeLimitMs + 500);
  const busy = Array.from({ length: 4 }, () =>
    countTours({ rows: 200, cols: 200 }, { signal }).catch(() => {}),
  );
  await new Promise((resolve) => setTimeout(resolve, 200));
  const queued = await tour({ rows: 130, cols: 130, start: [0, 0], end: [0, 1] }, { timeLimitMs });
  assert.deepEqual([signal.aborted, queued.verdict], [true, "yes"]);
  await Promise.all(busy);
});

test("messages spell out control characters", async () => {
  for (const call of [
    () => solve({ maze: "S\u202eD", steps: 1 }),
    () => solve({ maze: "SD", steps: "\u202e" }),
    () => solve({ maze: "SD", steps: 1, "\u202e": 1 }),
    () => search({ maze: "SD", steps: 1 }, { rules: ["\u202e"] }),
  ]) {
    await assert.rejects(call, ({ message }) => /U\+202E/.test(message) && !/\u202e/.test(message));
  }
});

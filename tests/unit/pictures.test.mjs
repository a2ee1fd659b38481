import assert from "node:assert/strict";
import { test } from "node:test";
import { searchAnimation, searchFrames, walkAnimation } from "../../www/app/pictures/frames.ts";
import { within } from "../../www/app/pictures/range.ts";
import { wrapped } from "../../www/app/pictures/wrap.ts";
import { Spoiler } from "../../www/figure/spoiler.ts";
import { opened, SAMPLE } from "./stores.mjs";

const { signal } = new AbortController();

async function pictured(attributes, isConcealed = false) {
  const { store } = await opened(attributes);
  return {
    puzzle: store.puzzle,
    spec: store.state.spec,
    language: "en",
    resolve: Spoiler.resolver(isConcealed),
  };
}

test("at any width, a caption keeps its words, its coordinates and its punctuation together", () => {
  for (const caption of [
    "第 5 次调用 · 走到 (12, 3)，门在 3 步之外（还剩 1 步）。“剪枝”：回到 (2,\u00a03)。",
    "Call 5 · At (12, 3), the door is 3 steps away (and 1 is left): cut. Back to (2,\u00a03).",
  ]) {
    for (let width = 8; width < caption.length; width++) {
      const lines = wrapped(caption, (line) => line.length <= width);
      assert.equal(lines.join("").replace(/\s/g, ""), caption.replace(/\s/g, ""));
      for (const line of lines) {
        assert.doesNotMatch(line, /^[）。，：”·),.:]|[（“(]$|\(\d+,$/);
        assert.ok(line.length <= width, line);
      }
    }
  }
});

test("a word that is longer than a line is broken, and none of it is lost", () => {
  const caption = `See https://example.org/${"path/".repeat(30)}?a=1, 或者看这里。`;
  const lines = wrapped(caption, (line) => line.length <= 40);
  assert.equal(lines.join("").replaceAll(" ", ""), caption.replaceAll(" ", ""));
  assert.deepEqual(
    lines.filter((line) => line.length > 40),
    [],
  );
});

test("a range past the end of its search keeps something to play", () => {
  assert.deepEqual(within({ from: 3, to: 7 }, 20), { from: 3, to: 7 });
  assert.deepEqual(within({ from: 3, to: 99 }, 20), { from: 3, to: 20 });
  assert.deepEqual(within({ from: 50, to: 99 }, 20), { from: 14, to: 20 });
});

test("an animation past the end of its search shows the last calls", async () => {
  const range = { setting: { rules: ["distance", "parity"], order: "" }, from: 50, to: 99 };
  const { frames, lastCall } = await searchAnimation(
    await pictured(SAMPLE),
    range,
    2,
    signal,
    () => {},
  );
  assert.deepEqual([frames.length, lastCall], [7, 7]);
});

test("no animation has more than the 300 frames that WeChat takes", async () => {
  const board = await pictured({ size: "20x20", start: "1,1" });
  const range = { setting: { rules: [], order: "plain" }, from: 1, to: 5000 };
  const path = Uint32Array.from({ length: 400 }, (_, cell) => cell);
  for (const { frames } of [
    await searchAnimation(board, range, 1, signal, () => {}),
    await walkAnimation(board, path, 1, signal),
  ])
    assert.equal(frames.length, 300);
});

test("frames draw a lost path as lost, unless the verdict is hidden", async () => {
  const lostFrom = async (all, isConcealed) => {
    const board = await pictured(SAMPLE, isConcealed);
    const search = { setting: { rules: [], order: "", all }, hasLosses: true };
    const frames = await searchFrames(board, search, [1, 2, 3, 4, 5], signal);
    return frames.map(({ scene }) => scene().line.lostFrom);
  };
  // Down, down, right and then up, which leaves the door too far away.
  const expected = [undefined, undefined, undefined, undefined, 4];
  assert.deepEqual(await lostFrom(false, false), expected);
  assert.deepEqual(await lostFrom(true, false), expected);
  assert.deepEqual(await lostFrom(false, true), Array(5).fill(undefined));
});

// The search's player, line by line, and driven by a loop that never waits.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSearch } from "../../www/api/trace.ts";
import { Cursor } from "../../www/figure/search/cursor.ts";
import { LineStepper } from "../../www/figure/search/line-stepper.ts";
import { linesOf } from "../../www/figure/search/lines.ts";
import { SearchPlayer } from "../../www/figure/search/player.ts";
import { searchSettingOf } from "../../www/state/settings.ts";
import { Visibility } from "../../www/state/visibility.ts";
import { opened, SAMPLE } from "./stores.mjs";

let frame;
Object.assign(globalThis, {
  requestAnimationFrame: (callback) => (frame = callback),
  cancelAnimationFrame: () => (frame = undefined),
  matchMedia: () => ({ matches: false }),
});

/** Joined as the search view joins them. */
async function watched(attributes, { byLine = true, isOnScreen = true } = {}) {
  const { store } = await opened(attributes);
  const { puzzle, state } = store;
  const setting = searchSettingOf(puzzle, state.settings);
  const visibility = Object.assign(new Visibility(), { isOnScreen });
  const errors = [];
  const display = { visibility, redraw() {}, report: (error) => errors.push(error) };
  const player = new SearchPlayer(display, store);
  const cursor = new Cursor(visibility, openSearch(state.spec, setting), () => {
    player.onCursor();
    player.lines?.arrive(linesOf(puzzle, state.spec, setting, cursor.moment, cursor.next));
  });
  if (byLine) player.lines = new LineStepper();
  cursor.peeks = byLine;
  player.follow(cursor, state.settings, undefined);
  /** The call and its line, once the seek has arrived. */
  const place = async () => {
    while (cursor.isSeeking) await new Promise(setImmediate);
    return `${cursor.moment.call} ${player.lines?.step.kind}`;
  };
  return { player, cursor, place, errors };
}

const CUTTING = { maze: "S../.../D..", steps: "4", rules: "door", directions: "DURL" };
const nextCut = (player) =>
  player.jump([["cut"]], ({ cut }) => cut !== undefined, { en: "none", zh: "无" });

test("Next cut stops on the line that cuts, also from the first line of that call", async () => {
  const { player, place } = await watched(CUTTING);
  await place();
  await nextCut(player);
  assert.equal(await place(), "3 decide");
  player.step(-1);
  assert.equal(await place(), "3 enter");
  await nextCut(player);
  assert.equal(await place(), "3 decide");
});

test("a jump that finds nothing comes back to its line", async () => {
  const { player, place, errors } = await watched({ ...SAMPLE, rules: "none" });
  await place();
  player.step(1);
  await nextCut(player);
  assert.deepEqual([await place(), errors.length], ["1 mark", 1]);
});

test("the end is the line that finds the door, or else the last return", async () => {
  for (const [steps, line] of [
    ["2", "3 decide"],
    ["4", "3 stuck"],
  ]) {
    const { player, place } = await watched({ maze: "S.D", steps, rules: "none" });
    player.stopAt(Infinity);
    assert.equal(await place(), line);
    assert.equal(player.lines.isAtLast, steps === "4");
  }
});

test("Pause among the last returns stays on its line", async () => {
  const { player, place } = await watched(SAMPLE);
  player.stopAt(Infinity);
  await place();
  player.toggle();
  for (let tick = 1; tick <= 6; tick++) frame(performance.now() + 100 * tick);
  const { step } = player.lines;
  assert.equal(step.kind, "won");
  player.toggle();
  await place();
  assert.deepEqual([player.isPlaying, player.lines.step], [false, step]);
});

test("a step back enters the call before at its last line", async () => {
  const { player, place } = await watched(SAMPLE);
  player.stopAt(2);
  await place();
  player.step(-1);
  assert.equal(await place(), "1 try");
});

test("a loop that never waits comes to the end, on screen or off", async () => {
  for (const isOnScreen of [true, false])
    for (const byLine of [true, false]) {
      const board = { size: "4x4", start: "1,1" };
      const { player, cursor } = await watched(board, { byLine, isOnScreen });
      let steps = 0;
      while (steps < 5000 && player.step(1)) steps++;
      assert.equal(steps, 2222);
      cursor.close();
    }
});

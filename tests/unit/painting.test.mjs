// What a scene puts on the board, seen through a pen that only takes notes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIGNS } from "../../www/board/glyphs.ts";
import { paint } from "../../www/board/paint.ts";
import { trailOf } from "../../www/board/trail.ts";
import { Viewport } from "../../www/board/viewport.ts";
import { DOG, DOG_AT_DOOR } from "../../www/puzzles/maze/glyphs.ts";
import { mazeScene } from "../../www/puzzles/maze/scene.ts";

/** Each colour is the name of its tone. */
const palette = new Proxy({}, { get: (_, tone) => tone });

function strokesOf(scene, cell, room = {}) {
  const strokes = { rect: [], circle: [], segments: [], shape: [], text: [] };
  const note = ([name, list]) => [name, (...values) => list.push(values)];
  const pen = {
    ...Object.fromEntries(Object.entries(strokes).map(note)),
    textWidth: (text, size) => 0.6 * size * text.length,
    clipped: (_, draw) => draw(),
  };
  const window = { x: 0, y: 0, width: scene.cols * cell, height: scene.rows * cell, ...room };
  paint({ marks: [], ...scene }, { pen, view: new Viewport(scene, window), palette }, false);
  return { ...strokes, window };
}

/** Labels are the only rounded boxes on a board without walls. */
const labelsIn = ({ rect }) => rect.filter(([, , radius]) => radius).map(([box]) => box);

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("a reason's dots and stripes are drawn on the small cells of a phone", () => {
  const shades = [
    { covers: (cell) => cell < 3, tone: "path", sign: "dot" },
    { covers: (cell) => cell < 8, tone: "no", sign: "stripe" },
  ];
  for (const [side, stripe] of [
    [10, SIGNS.wideStripe],
    [5, SIGNS.slash],
  ]) {
    const { circle, shape } = strokesOf({ rows: 32, cols: 32, shades }, side);
    assert.equal(circle.filter(([, , radius]) => radius >= 1.5).length, 3);
    assert.equal(shape.filter(([path]) => path === stripe).length, 5);
  }
});

test("labels on one cell and beside it make way for one another", () => {
  const notes = [
    { at: [3, 3], text: "the first" },
    { at: [3, 3], text: "the second" },
    { at: [3, 4], text: "a neighbour's" },
  ];
  const label = { cell: 3 * 8 + 3, text: "at most 5 steps", tone: "no" };
  const boxes = labelsIn(strokesOf({ rows: 8, cols: 8, notes, label }, 40));
  assert.equal(boxes.length, 4);
  for (const [index, box] of boxes.entries())
    for (const other of boxes.slice(0, index)) assert.ok(!overlap(box, other), `label ${index}`);
});

test("a label stays clear of the numbers above and left of a board that has room round it", () => {
  const label = { cell: 0, text: "entered again, in a long label", tone: "no" };
  const [{ x, y }] = labelsIn(
    strokesOf({ rows: 1, cols: 2, label }, 128, { width: 456, height: 328 }),
  );
  assert.ok(x >= 100 && y >= 100, `${x}, ${y}`);
});

test("a long label in any corner stays in view", () => {
  for (const row of [0, 3])
    for (const col of [0, 3]) {
      const notes = [{ at: [row, col], text: "a label that is wider than its board" }];
      const strokes = strokesOf({ rows: 4, cols: 4, notes }, 40);
      const [{ x, y, width, height }] = labelsIn(strokes);
      assert.ok(x >= 0 && x + width <= strokes.window.width, `across, at ${row},${col}`);
      assert.ok(y >= 0 && y + height <= strokes.window.height, `down, at ${row},${col}`);
    }
});

test("a label that is pushed aside still points into its own cell", () => {
  const notes = [{ at: [3, 5], text: "narrow gap; be careful" }];
  const [[[, , x, y]]] = strokesOf({ rows: 6, cols: 6, notes }, 40).segments;
  assert.deepEqual([Math.floor(y / 40), Math.floor(x / 40)], [3, 5]);
});

const CORRIDOR = { rows: 1, cols: 4, start: 0, end: 3, steps: 3, blocked: new Uint8Array(4) };
const walked = (walk) =>
  mazeScene(CORRIDOR, { trail: trailOf(Uint32Array.of(0, 1, 2, 3), 4), position: 3, ...walk });

test("over a finished walk the dog is on its start, and it is at the door only as it arrives", () => {
  const dogOf = (walk) =>
    walked(walk).marks.find(({ glyph }) => [DOG, DOG_AT_DOOR].includes(glyph));
  assert.deepEqual(
    [{ isPlayed: false }, { isPlayed: true }, { isJustWon: true }].map((walk) => dogOf(walk).cell),
    [0, 3, 3],
  );
});

test("a start that the dog has left has a number, or else a mark of 14 px", () => {
  const scene = walked({ isPlayed: true });
  assert.ok(strokesOf(scene, 40).text.some(([text, x]) => text === "0" && x === 20));
  const { circle } = strokesOf({ ...scene, shades: [{ covers: () => false }] }, 10);
  assert.ok(circle.some(([x, , radius]) => x === 5 && radius >= 7));
});

test("visited cells are a wash from edge to edge, where a wall is a rounded block", () => {
  const sunk = strokesOf(walked({ isPlayed: true }), 40).rect.filter(
    ([, ink]) => ink.fill === "sunk",
  );
  assert.deepEqual(
    sunk.map(([{ width }, { alpha }, radius]) => [width, alpha < 1, radius]),
    Array(3).fill([40, true, undefined]),
  );
});

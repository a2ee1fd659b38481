// What pointers and the wheel come to, on a board of 10 px cells.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bindGestures } from "../../www/board/gestures.ts";
import { Viewport } from "../../www/board/viewport.ts";

const SIZE = { rows: 40, cols: 40 };
const WINDOW = { x: 0, y: 0, width: 400, height: 400 };
const START = 5 * 40 + 5;

function board({ camera, ownsWheel = true } = {}) {
  const target = new EventTarget();
  const edits = [];
  const surface = {
    canZoom: true,
    view: new Viewport(SIZE, WINDOW, camera),
    locate: ({ point }) => point,
    aim: (move) => (surface.view = new Viewport(SIZE, WINDOW, move(surface.view))),
  };
  const input = {
    tap: (cell) => edits.push(`tap ${cell}`),
    drag: (cell) => edits.push(`drag ${cell}`) && { enter() {} },
    point() {},
    pieces: () => [START, undefined],
    ownsWheel: () => ownsWheel,
  };
  bindGestures(target, surface, input, new AbortController().signal);
  const send = (type, fields) =>
    target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
  return {
    surface,
    /** The edits that one pointer makes by going through `points`. */
    trace(pointerType, ...points) {
      const pointer = { pointerType, pointerId: 1, isPrimary: true, button: 0 };
      for (const [index, point] of points.entries())
        send(index === 0 ? "pointerdown" : "pointermove", { ...pointer, point });
      send("pointerup", pointer);
      return edits.splice(0);
    },
    /** Tells whether the page was left to scroll. */
    wheel: (deltaX, deltaY, keys) =>
      send("wheel", { deltaMode: 0, deltaX, deltaY, point: [200, 200], ...keys }),
  };
}

test("a thumb that sets off sideways and then scrolls edits nothing, nor does a short flick", () => {
  const { trace } = board();
  assert.deepEqual(trace("touch", [205, 205], [217, 203], [225, 190], [228, 120]), []);
  assert.deepEqual(trace("touch", [205, 205], [220, 205]), []);
  assert.deepEqual(trace("touch", [205, 205], [205, 120]), []);
  assert.deepEqual(trace("touch", [205, 205], [217, 203], [250, 207]), ["drag 820"]);
  assert.deepEqual(trace("touch", [205, 205], [208, 207]), ["tap 820"]);
});

test("a piece is dragged by any part of its mark, and a click beside it is still the cell's", () => {
  const { trace } = board();
  assert.deepEqual(trace("mouse", [63, 55], [120, 55]), [`drag ${START}`]);
  assert.deepEqual(trace("mouse", [68, 55], [120, 55]), [`drag ${START + 1}`]);
  assert.deepEqual(trace("mouse", [63, 55]), [`tap ${START + 1}`]);
});

test("a trackpad pans a zoomed board however fast it goes, and a pinch zooms it", () => {
  const { surface, wheel } = board({ camera: { cell: 20, row: 20, col: 20 } });
  assert.deepEqual([wheel(20, 10), wheel(0, 90)], [false, false]);
  assert.deepEqual(surface.view.camera, { cell: 20, row: 25, col: 21 });
  wheel(0, -10, { ctrlKey: true });
  assert.ok(surface.view.cell > 20);
});

test("a trackpad scrolls past a whole board, and a mouse's wheel zooms only the page's own", () => {
  assert.equal(board().wheel(0, -10), true);
  assert.equal(board({ ownsWheel: false }).wheel(0, -100), true);
  const { surface, wheel } = board();
  wheel(0, -100);
  assert.ok(surface.view.isZoomed);
});

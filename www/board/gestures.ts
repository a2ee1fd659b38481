// Turns pointers and the wheel into strokes over cells, pans and zooms.

import { rowCol, type Size } from "./grid";
import type { Surface } from "./surface";

export interface Stroke {
  /** Called for every cell crossed after the first. */
  enter(cells: number[]): void;
  /** A second finger has turned the stroke into a pinch, or the page has taken it to scroll. */
  cancel(): void;
}

export interface PointerTarget {
  /** Starts a stroke at `cell`, if anything can be done there. */
  press(cell: number): Stroke | undefined;
  /** A press and release in one place, where `press` started nothing. */
  tap(cell: number): void;
  /** A tap by a finger that was left to the page, and did not scroll it. */
  touch(cell: number): void;
  point(cell: number | undefined): void;
  /** Whether touches are for the board. Otherwise they scroll the page. */
  ownsTouch(): boolean;
  /** Whether the wheel zooms without Ctrl. */
  ownsWheel(): boolean;
}

type Point = [x: number, y: number];

type Gesture =
  | { is: "none" }
  | { is: "stroke"; stroke: Stroke; cell: number }
  | { is: "pan"; travelled: number };

/** A press that moves less than this, in pixels, is a tap. */
const TAP_SLACK = 5;

/** The cells after `from` on the way to `to`, each beside the last, so a wall has no gaps. */
function cellsBetween(size: Size, from: number, to: number): number[] {
  const [[row, col], [toRow, toCol]] = [rowCol(size, from), rowCol(size, to)];
  const [down, across] = [Math.abs(toRow - row), Math.abs(toCol - col)];
  const cells: number[] = [];
  for (let rows = 0, cols = 0; rows + cols < down + across; ) {
    if ((2 * cols + 1) * down < (2 * rows + 1) * across) cols++;
    else rows++;
    cells.push(from + Math.sign(toRow - row) * rows * size.cols + Math.sign(toCol - col) * cols);
  }
  return cells;
}

/** The middle of the pointers, and how far apart the first two are. */
function spread(pointers: Map<number, Point>): [x: number, y: number, apart: number] {
  const [[x, y] = [0, 0], [otherX, otherY] = [x, y]] = pointers.values();
  return [(x + otherX) / 2, (y + otherY) / 2, Math.hypot(x - otherX, y - otherY)];
}

export function bindGestures(
  target: HTMLElement,
  surface: Surface,
  board: PointerTarget,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture = { is: "none" };
  let isLeftToPage = false;

  const cellAt = (point: Point): number | undefined => {
    const view = surface.view;
    return view?.contains(...point) ? view.cellNear(...point) : undefined;
  };

  function down(event: PointerEvent): void {
    isLeftToPage = event.pointerType === "touch" && !board.ownsTouch();
    if (event.button > 1 || isLeftToPage) return;
    if (event.isPrimary) pointers.clear();
    const point = surface.locate(event);
    pointers.set(event.pointerId, point);
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
    if (pointers.size > 1 || event.button === 1) {
      if (gesture.is === "stroke") gesture.stroke.cancel();
      gesture = { is: "pan", travelled: Infinity };
      if (surface.canZoom) event.preventDefault();
      return;
    }
    const cell = cellAt(point);
    const stroke = cell === undefined ? undefined : board.press(cell);
    gesture =
      stroke && cell !== undefined ? { is: "stroke", stroke, cell } : { is: "pan", travelled: 0 };
  }

  function move(event: PointerEvent): void {
    const [point, view] = [surface.locate(event), surface.view];
    board.point(cellAt(point));
    if (!pointers.has(event.pointerId) || !view) return;
    const [fromX, fromY, wasApart] = spread(pointers);
    pointers.set(event.pointerId, point);
    if (gesture.is === "stroke") {
      const cell = view.cellNear(...point);
      if (cell !== gesture.cell) gesture.stroke.enter(cellsBetween(view.size, gesture.cell, cell));
      gesture.cell = cell;
    } else if (gesture.is === "pan") {
      const [x, y, apart] = spread(pointers);
      gesture.travelled += Math.hypot(x - fromX, y - fromY);
      // Zoom first: a board that fits its window cannot be panned.
      if (wasApart > 0 && apart > 0)
        surface.aim((now) => now.zoomed(apart / wasApart, fromX, fromY));
      surface.aim((now) => now.panned(x - fromX, y - fromY));
    }
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    const cell = cellAt(surface.locate(event));
    if (event.type === "pointercancel") {
      if (gesture.is === "stroke") gesture.stroke.cancel();
    } else if (gesture.is === "pan" && gesture.travelled < TAP_SLACK && cell !== undefined) {
      board.tap(cell);
    }
    gesture = { is: "none" };
  }

  function click(event: MouseEvent): void {
    const cell = isLeftToPage ? cellAt(surface.locate(event)) : undefined;
    if (cell !== undefined) board.touch(cell);
  }

  function wheel(event: WheelEvent): void {
    if (!surface.canZoom || !(event.ctrlKey || event.metaKey || board.ownsWheel())) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    // A touchpad's pinch arrives as Ctrl with the wheel, in much smaller steps.
    const power = Math.max(-0.6, Math.min(0.6, -pixels * (event.ctrlKey ? 0.01 : 0.003)));
    surface.aim((view) => view.zoomed(Math.exp(power), ...surface.locate(event)));
  }

  target.addEventListener("pointerdown", down, { signal });
  target.addEventListener("pointermove", move, { signal });
  target.addEventListener("pointerup", up, { signal });
  target.addEventListener("pointercancel", up, { signal });
  target.addEventListener("pointerleave", () => board.point(undefined), { signal });
  target.addEventListener("click", click, { signal });
  target.addEventListener("wheel", wheel, { signal, passive: false });
}

// Turns pointers and the wheel into taps, strokes over cells, pans and zooms.
//
// A press does nothing until it is clear what it is. A finger draws only once it has rested, or
// has gone well across and hardly up or down. Anything else is scrolling.

import { rowCol, type Size } from "./grid";
import { SMALLEST_MARK } from "./paint";
import type { Surface } from "./surface";

export interface Stroke {
  /** Called for every cell crossed after the first. */
  enter(cells: number[]): void;
  /** The pointer was lifted over `cell`. */
  end?(cell: number): void;
  /** A second finger has turned the stroke into a pinch, or the page has taken it to scroll. */
  cancel?(): void;
}

export interface PointerTarget {
  tap(cell: number): void;
  /** Starts a stroke at `cell`, if one can be made there. With `isHeld`, the pointer has rested on it. */
  drag(cell: number, isHeld: boolean): Stroke | undefined;
  point(cell: number | undefined): void;
  /** The cells whose marks can be dragged. */
  pieces(): readonly (number | undefined)[];
  /** Whether a mouse's wheel zooms without Ctrl. */
  ownsWheel(): boolean;
}

type Point = [x: number, y: number];

type Press = { is: "press"; at: Point; cell: number; isFinger: boolean; hasMoved: boolean };

type Gesture =
  { is: "none" } | Press | { is: "stroke"; stroke: Stroke; cell: number } | { is: "pan" };

/** A pointer that stays within this many pixels has not moved. */
const SLACK = 8;
/** A thumb that scrolls may set off sideways, but has turned within this many pixels. */
const SIDEWAYS = 28;
const HOLD_MS = 450;
/** A mouse's wheel begins with a step of at least this many pixels, and a trackpad with less. */
const NOTCH = 50;
/** Wheel events this close together are one gesture. */
const WHEEL_GAP_MS = 200;

/** The cells after `from` on the way to `to`, each beside the last, so a wall has no gaps. */
function cellsBetween(size: Size, from: number, to: number): number[] {
  const [row, col] = rowCol(size, from);
  const [toRow, toCol] = rowCol(size, to);
  const down = Math.abs(toRow - row);
  const across = Math.abs(toCol - col);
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
  let holding: ReturnType<typeof setTimeout> | undefined;
  let wheeling = { isTrackpad: false, at: -Infinity };

  const cellAt = (point: Point): number | undefined => {
    const view = surface.view;
    return view?.contains(...point) ? view.cellNear(...point) : undefined;
  };

  /** On small cells a piece is drawn over its neighbours, and all of it can be taken hold of. */
  function grabbed({ at: [x, y], cell }: Press): number {
    const pieces = board.pieces();
    const covers = (piece: number | undefined): boolean => {
      const centre = piece === undefined ? undefined : surface.view?.centre(piece);
      return !!centre && Math.hypot(centre[0] - x, centre[1] - y) <= SMALLEST_MARK / 2;
    };
    return pieces.includes(cell) ? cell : (pieces.find(covers) ?? cell);
  }

  function strokeFrom(press: Press, isHeld: boolean): Gesture | undefined {
    const cell = grabbed(press);
    const stroke = board.drag(cell, isHeld);
    return stroke && { is: "stroke", stroke, cell };
  }

  function hold(): void {
    if (gesture.is === "press" && !gesture.hasMoved) gesture = strokeFrom(gesture, true) ?? gesture;
  }

  function down(event: PointerEvent): void {
    if (event.button > 1) return;
    if (event.isPrimary) pointers.clear();
    const at = surface.locate(event);
    const cell = cellAt(at);
    pointers.set(event.pointerId, at);
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
    clearTimeout(holding);
    if (pointers.size === 1 && event.button === 0 && cell !== undefined) {
      gesture = { is: "press", at, cell, isFinger: event.pointerType === "touch", hasMoved: false };
      holding = setTimeout(hold, HOLD_MS);
      return;
    }
    if (gesture.is === "stroke") gesture.stroke.cancel?.();
    gesture = { is: "pan" };
    if (surface.canZoom) event.preventDefault();
  }

  /** What a press has become, now that its pointer is at `point`. */
  function recognise(press: Press, point: Point): Gesture {
    const across = Math.abs(point[0] - press.at[0]);
    const down = Math.abs(point[1] - press.at[1]);
    if (Math.hypot(across, down) < SLACK) return press;
    const isSwipe = press.isFinger && (across < 2 * down || surface.view?.isZoomed);
    if (isSwipe) return { is: "pan" };
    // A click that slips a little within its cell is still a click.
    const isUnclear = press.isFinger
      ? across < SIDEWAYS
      : !surface.canZoom && cellAt(point) === press.cell;
    if (isUnclear) return { ...press, hasMoved: true };
    return strokeFrom(press, false) ?? { is: "pan" };
  }

  function move(event: PointerEvent): void {
    const point = surface.locate(event);
    const view = surface.view;
    board.point(cellAt(point));
    if (!pointers.has(event.pointerId) || !view) return;
    if (gesture.is === "press") gesture = recognise(gesture, point);
    if (gesture.is === "press") return;
    const [fromX, fromY, wasApart] = spread(pointers);
    pointers.set(event.pointerId, point);
    if (gesture.is === "stroke") {
      const cell = view.cellNear(...point);
      if (cell !== gesture.cell) gesture.stroke.enter(cellsBetween(view.size, gesture.cell, cell));
      gesture.cell = cell;
    } else if (surface.canZoom) {
      const [x, y, apart] = spread(pointers);
      // Zoom first: a board that fits its window cannot be panned.
      if (wasApart > 0 && apart > 0)
        surface.aim((now) => now.zoomed(apart / wasApart, fromX, fromY));
      surface.aim((now) => now.panned(x - fromX, y - fromY));
    }
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    clearTimeout(holding);
    const ended = gesture;
    const isLifted = event.type === "pointerup";
    gesture = { is: "none" };
    const isFlick = ended.is === "press" && ended.isFinger && ended.hasMoved;
    if (ended.is === "press" && isLifted && !isFlick) board.tap(ended.cell);
    if (ended.is === "stroke" && isLifted) ended.stroke.end?.(ended.cell);
    if (ended.is === "stroke" && !isLifted) ended.stroke.cancel?.();
  }

  /** During a stroke the page must neither scroll nor open its long-press menu. */
  function keepFromPage(event: Event): void {
    if (gesture.is === "stroke" && event.cancelable) event.preventDefault();
  }

  function wheel(event: WheelEvent): void {
    const { deltaMode, deltaX, deltaY, timeStamp } = event;
    const pixels = deltaY * (deltaMode === 0 ? 1 : 30);
    const isTrackpad =
      timeStamp - wheeling.at < WHEEL_GAP_MS
        ? wheeling.isTrackpad
        : deltaMode === 0 && (deltaX !== 0 || Math.abs(deltaY) < NOTCH);
    wheeling = { isTrackpad, at: timeStamp };
    const zooms = event.ctrlKey || event.metaKey || (!isTrackpad && board.ownsWheel());
    if (!(zooms ? surface.canZoom : isTrackpad && surface.view?.isZoomed)) return;
    event.preventDefault();
    if (!zooms) {
      surface.aim((view) => view.panned(-deltaX, -deltaY));
      return;
    }
    // A trackpad's pinch arrives as Ctrl with the wheel, in much smaller steps.
    const power = Math.max(-0.6, Math.min(0.6, -pixels * (event.ctrlKey ? 0.01 : 0.003)));
    surface.aim((view) => view.zoomed(Math.exp(power), ...surface.locate(event)));
  }

  target.addEventListener("pointerdown", down, { signal });
  target.addEventListener("pointermove", move, { signal });
  target.addEventListener("pointerup", up, { signal });
  target.addEventListener("pointercancel", up, { signal });
  target.addEventListener("pointerleave", () => board.point(undefined), { signal });
  target.addEventListener("touchmove", keepFromPage, { signal, passive: false });
  target.addEventListener("contextmenu", keepFromPage, { signal });
  target.addEventListener("wheel", wheel, { signal, passive: false });
}

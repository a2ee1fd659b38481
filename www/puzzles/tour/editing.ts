// Changes to a knight's board. Each returns one whose start and end are different squares of it.

import { type Brush, carried, cropped, painted } from "../../board/editing";
import { colourOf, type Size } from "../../board/grid";
import type { Spec } from "../../generated/core";
import { squaresOf } from "./spec";

export type TourKind = "open" | "closed" | "end";

const isTaken = (board: Spec, cell: number): boolean => cell === board.start || cell === board.end;

export function mover(piece: "start" | "end"): Brush {
  return (board, cells) => {
    const cell = cells.findLast(
      (cell) => !board.blocked?.[cell] && (cell === board[piece] || !isTaken(board, cell)),
    );
    if (cell === undefined || cell === board[piece]) return board;
    return { ...board, [piece]: cell, closed: board.closed && piece === "start" };
  };
}

/** From a square it makes holes, and from a hole it fills them. */
export function holeBrush(pressed: Spec, at: number): Brush {
  const value = pressed.blocked?.[at] ? 0 : 1;
  return (board, cells) => {
    const before = board.blocked ?? new Uint8Array(board.rows * board.cols);
    const holes = painted(
      before,
      cells.filter((cell) => !isTaken(board, cell)),
      value,
    );
    if (holes === before || !holes.includes(0)) return board;
    return { ...board, blocked: holes.includes(1) ? holes : undefined };
  };
}

export function kindOf(board: Spec): TourKind {
  return board.closed ? "closed" : board.end === undefined ? "open" : "end";
}

/** A new fixed end goes on the last square of the colour that a tour would end on. */
export function ofKind(board: Spec, kind: TourKind): Spec {
  const free = { ...board, closed: kind === "closed", end: undefined };
  if (kind !== "end") return free;
  const colour = (colourOf(board, board.start ?? 0) + squaresOf(board) + 1) % 2;
  const cells = Array.from({ length: board.rows * board.cols }, (_, cell) => cell);
  return mover("end")(
    free,
    cells.filter((cell) => colourOf(board, cell) === colour && cell !== board.start),
  );
}

export function resized(board: Spec, size: Size): Spec {
  const start = carried(board.start ?? board.blocked?.indexOf(0) ?? 0, board, size);
  const end = board.end === undefined ? start : carried(board.end, board, size);
  const holes = board.blocked && cropped(board.blocked, board, size);
  if (holes) holes[start] = holes[end] = 0;
  return {
    ...board,
    ...size,
    start,
    end: end === start ? undefined : end,
    blocked: holes?.includes(1) ? holes : undefined,
  };
}

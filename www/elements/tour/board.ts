// A knight's board as the page holds it, and its other spellings.

import type { Square, TourPuzzle } from "../../api/contract";
import { rowCol, type Size } from "../../board/scene";
import type { TourRequest } from "../../generated/core";
import { type Attributes, BadAttribute, numberPair, spellSquares, squaresIn } from "../attributes";

export interface Board extends Size {
  /** Left out, the engine picks one. */
  readonly start?: number;
  readonly end?: number;
  readonly closed: boolean;
  /** A flag per square; left out if there are no holes. */
  readonly holes?: Uint8Array;
}

function holeCells({ holes }: Board): number[] {
  const cells: number[] = [];
  for (let at = holes?.indexOf(1) ?? -1; holes && at >= 0; at = holes.indexOf(1, at + 1))
    cells.push(at);
  return cells;
}

export function squaresOf(board: Board): number {
  return board.rows * board.cols - holeCells(board).length;
}

const listed = (cell: number | undefined): number[] => (cell === undefined ? [] : [cell]);

export function requestOf(board: Board): TourRequest {
  const pairs = (cells: number[]): Uint32Array =>
    Uint32Array.from(cells.flatMap((cell) => rowCol(board, cell)));
  const { rows, cols, closed, start, end } = board;
  return {
    rows,
    cols,
    closed,
    first: pairs(listed(start)),
    last: pairs(listed(end)),
    holes: pairs(holeCells(board)),
  };
}

/** `request` must have passed the core's check. */
export function boardOf({ rows, cols, closed, first, last, holes }: TourRequest): Board {
  const cellAt = (pairs: Uint32Array, at: number): number | undefined =>
    at < pairs.length ? (pairs[at] as number) * cols + (pairs[at + 1] as number) : undefined;
  const flags = holes.length > 0 ? new Uint8Array(rows * cols) : undefined;
  for (let at = 0; flags && at < holes.length; at += 2) flags[cellAt(holes, at) as number] = 1;
  return { rows, cols, closed, start: cellAt(first, 0), end: cellAt(last, 0), holes: flags };
}

export function argumentOf(board: Board): TourPuzzle {
  const square = (cell: number): Square => rowCol(board, cell);
  const { rows, cols, start, end, closed } = board;
  return {
    rows,
    cols,
    ...(start !== undefined && { start: square(start) }),
    ...(end !== undefined && { end: square(end) }),
    ...(closed && { closed }),
    ...(board.holes && { holes: holeCells(board).map(square) }),
  };
}

export function attributesOf(board: Board): Attributes {
  const squares = (cells: number[]): string | undefined => spellSquares(board, cells);
  return {
    size: `${board.rows}x${board.cols}`,
    start: squares(listed(board.start)),
    end: squares(listed(board.end)),
    closed: board.closed ? "" : undefined,
    holes: squares(holeCells(board)),
  };
}

export function requestFrom(attributes: Attributes): TourRequest {
  const size = numberPair(attributes.size ?? "8x8", /[x×*]/i);
  if (!size) throw new BadAttribute("size", attributes.size, "8x8");
  const squares = (name: string, most: number): Uint32Array => {
    const written = squaresIn(name, attributes[name]);
    if (written.length > most) throw new BadAttribute(name, attributes[name], "1,1");
    return Uint32Array.from(written.flat());
  };
  return {
    rows: size[0],
    cols: size[1],
    closed: attributes.closed !== undefined,
    first: squares("start", 1),
    last: squares("end", 1),
    holes: squares("holes", Infinity),
  };
}

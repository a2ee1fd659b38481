// Changes to a knight's board. Each returns one whose start and end are different squares of it.

import { type Brush, carried, cropped } from "../../board/editing";
import type { Size } from "../../board/scene";
import type { Board } from "./board";

export const moveStart: Brush<Board> = (board, cells) => {
  const start = cells.findLast((cell) => !board.holes?.[cell] && cell !== board.end);
  return start === undefined || start === board.start ? board : { ...board, start };
};

export function resized(board: Board, size: Size): Board {
  const start = carried(board.start ?? 0, board, size);
  const end = board.end === undefined ? start : carried(board.end, board, size);
  const holes = board.holes && cropped(board.holes, board, size);
  if (holes) holes[start] = holes[end] = 0;
  return {
    ...size,
    start,
    end: end === start ? undefined : end,
    closed: board.closed,
    holes: holes?.includes(1) ? holes : undefined,
  };
}

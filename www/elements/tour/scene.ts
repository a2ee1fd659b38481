// A knight's board, its tour and its reason as a scene.

import { among, type Mark, placeOn, type Scene, type Walk } from "../../board/scene";
import type { CoreReason, ReasonKind } from "../../generated/core";
import type { Words } from "../../i18n";
import type { Board } from "./board";

export function tourScene(board: Board, walk?: Walk, first = 1): Scene {
  const marks: Mark[] = [];
  if (board.end !== undefined) marks.push({ glyph: "ring", cell: board.end, tone: "yes" });
  const start = walk?.trail.path[0] ?? board.start;
  if (walk?.acted) marks.push({ glyph: "knight", tone: "head", ...placeOn(walk) });
  else if (start !== undefined) marks.push({ glyph: "knight", tone: "head", cell: start });
  return {
    rows: board.rows,
    cols: board.cols,
    blocked: board.holes && { flags: board.holes, look: "hole" },
    line: walk && { ...walk, tone: "path", first, thin: true, closed: board.closed },
    marks,
  };
}

/** Reasons that are about one spot of the board, rather than about the start. */
const LOCAL: ReasonKind[] = ["bottleneck", "forced-moves"];

export function tourReasonScene(board: Board, reason: CoreReason, words: Words): Scene {
  const sign =
    reason.kind === "unreachable" || reason.kind === "forced-moves"
      ? "cross"
      : reason.kind === "four-wide"
        ? "stripe"
        : "dot";
  return {
    ...tourScene(board),
    shades: [{ covers: among(reason.cells, board), tone: "no", sign }],
    label: {
      cell: (LOCAL.includes(reason.kind) ? reason.cells[0] : board.start) ?? 0,
      text: words.tourReasonLabel(reason),
      tone: "no",
    },
  };
}

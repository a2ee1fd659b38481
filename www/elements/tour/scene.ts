// A knight's board, its tour and its reason as a scene.

import { among, type Mark, placeOn, type Scene, type Walk } from "../../board/scene";
import type { CoreReason } from "../../generated/core";
import type { Words } from "../../i18n";
import type { Board } from "./board";

export function tourScene(board: Board, walk?: Walk): Scene {
  const marks: Mark[] = [];
  if (board.end !== undefined) marks.push({ glyph: "ring", cell: board.end, tone: "yes" });
  const start = walk?.trail.path[0] ?? board.start;
  if (walk?.acted) marks.push({ glyph: "knight", tone: "head", ...placeOn(walk) });
  else if (start !== undefined) marks.push({ glyph: "knight", tone: "head", cell: start });
  return {
    rows: board.rows,
    cols: board.cols,
    blocked: board.holes && { flags: board.holes, look: "hole" },
    line: walk && { ...walk, tone: "path", first: 1, thin: true, closed: board.closed },
    marks,
  };
}

export function tourReasonScene(board: Board, reason: CoreReason, words: Words): Scene {
  const sign =
    reason.kind === "unreachable" ? "cross" : reason.kind === "four-wide" ? "stripe" : "dot";
  return {
    ...tourScene(board),
    shade: { covers: among(reason.cells, board), tone: "no", sign },
    label: { cell: board.start ?? 0, text: words.tourReasonLabel(reason), tone: "no" },
  };
}

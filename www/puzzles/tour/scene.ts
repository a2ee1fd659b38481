// A knight's board, its tour and its reason as a scene.

import { RING } from "../../board/glyphs";
import { among, type Mark, placeOn, type Scene, type Shade, type Walk } from "../../board/scene";
import type { CoreReason, ReasonKind, Spec } from "../../generated/core";
import type { Language } from "../../words/language";
import { KNIGHT } from "./glyphs";
import { TOUR_WORDS } from "./words";

export function tourScene(board: Spec, walk?: Walk, first = 1): Scene {
  const marks: Mark[] = [];
  if (board.end !== undefined) marks.push({ glyph: RING, cell: board.end, tone: "yes" });
  const start = walk?.trail.path[0] ?? board.start;
  if (walk?.isPlayed) marks.push({ glyph: KNIGHT, tone: "head", ...placeOn(walk) });
  else if (start !== undefined) marks.push({ glyph: KNIGHT, tone: "head", cell: start });
  return {
    rows: board.rows,
    cols: board.cols,
    blocked: board.blocked && { flags: board.blocked, look: "round" },
    line: walk && {
      ...walk,
      tone: "path",
      first,
      thin: true,
      hasRamp: !walk.tentative && !walk.unfinished,
      closed: board.closed,
    },
    marks,
  };
}

/** Reasons that are about one spot of the board, rather than about the start. */
const LOCAL: ReasonKind[] = ["bottleneck", "forced-moves"];

/** How a reason's squares are marked, where not with dots. */
const SIGNS: Partial<Record<ReasonKind, Shade["sign"]>> = {
  unreachable: "cross",
  "forced-moves": "cross",
  "four-wide": "stripe",
};

export function reasonScene(board: Spec, reason: CoreReason, language: Language): Scene {
  const sign = SIGNS[reason.kind] ?? "dot";
  return {
    ...tourScene(board),
    shades: [{ covers: among(reason.cells, board), tone: "no", sign }],
    label: {
      cell: (LOCAL.includes(reason.kind) ? reason.cells[0] : board.start) ?? 0,
      text: TOUR_WORDS[language].reasonLabel(reason),
      tone: "no",
    },
  };
}

// What a search adds to a board: lines that are no part of the walk, and the moves on offer.

import type { Easel } from "./easel";
import { PIECE_INK } from "./glyphs";
import type { Choices, Dashes } from "./scene";
import { square } from "./viewport";

/** Below this cell size, in pixels, a candidate has no room for its number. */
const NUMBERS_FROM = 18;
const RANKS_FROM = 36;

export function paintDashes(
  { cells, tone, strength, hasRings }: Dashes,
  { pen, view, palette }: Easel,
): void {
  const points = Array.from(cells, (cell) => view.centre(cell));
  const ends = points.slice(1).flatMap((point, index) => [...(points[index] ?? point), ...point]);
  const ink = { stroke: palette[tone], width: Math.max(1, view.cell * 0.035), alpha: strength };
  pen.segments(ends, { ...ink, dash: 2 * ink.width });
  for (const [x, y] of hasRings ? points.slice(1) : []) {
    pen.circle(x, y, view.cell * 0.13, { ...ink, fill: palette.light });
  }
}

/** The first is filled. Each shows its degree if it has one, and its place in the order. */
export function paintChoices(
  { from, options, areEqual }: Choices,
  { pen, view, palette }: Easel,
): void {
  const side = Math.min(view.cell * 0.8, Math.max(view.cell * 0.4, 18));
  const width = Math.max(1, view.cell * 0.022);
  const first = areEqual ? 0 : 1;
  for (const { cell, rank } of options) {
    const ends = [...view.centre(from), ...view.centre(cell)];
    pen.segments(
      ends,
      rank === first
        ? { stroke: palette.head, width: 2.6 * width }
        : { stroke: palette.head, width, dash: 2.5 * width },
    );
  }
  for (const { cell, rank, degree } of options) {
    const [x, y] = view.centre(cell);
    const fill = rank === first ? palette.head : palette["head-soft"];
    pen.rect(square(x, y, side), { fill, stroke: palette.head, width }, side * 0.18);
    if (view.cell < NUMBERS_FROM) continue;
    pen.text(
      String(degree ?? rank),
      x,
      y,
      side * 0.55,
      rank === first ? PIECE_INK : palette.ink,
      true,
    );
    if (degree === undefined || view.cell < RANKS_FROM) continue;
    const [badgeX, badgeY, size] = [x - side * 0.55, y - side * 0.55, Math.max(9, side * 0.34)];
    pen.circle(badgeX, badgeY, size * 0.72, { fill: palette.ink });
    pen.text(String(rank), badgeX, badgeY, size, palette.page, true);
  }
}

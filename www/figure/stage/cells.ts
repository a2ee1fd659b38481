// The board as screen readers have it: the rows of an ARIA grid.

import { html, type TemplateResult } from "lit";
import { rowCol, type Size } from "../../board/grid";
import type { Scene } from "../../board/scene";

/** The number that the scene's line puts on `cell`, if it has got there. */
export function stepOn({ line }: Scene, cell: number): number | undefined {
  const index = (line?.trail.order[cell] ?? 0) - 1;
  return line && index >= 0 && index <= line.position ? index + line.first : undefined;
}

/** Every cell, or with `only`, that one. */
export function ariaRows(
  size: Size,
  describe: (cell: number) => string,
  only?: number,
): TemplateResult[] {
  const [onlyRow, onlyCol] = only === undefined ? [] : rowCol(size, only);
  const indices = (count: number, one: number | undefined): number[] =>
    one === undefined ? Array.from({ length: count }, (_, index) => index) : [one];
  const gridCell = (row: number, col: number): TemplateResult => {
    const cell = row * size.cols + col;
    return html`<div role="gridcell" id="cell-${cell}" aria-colindex=${col + 1} aria-label=${describe(cell)}></div>`;
  };
  return indices(size.rows, onlyRow).map(
    (row) =>
      html`<div role="row" aria-rowindex=${row + 1}>${indices(size.cols, onlyCol).map((col) => gridCell(row, col))}</div>`,
  );
}

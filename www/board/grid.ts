// A cell is the number `row * cols + col`.

export interface Size {
  readonly rows: number;
  readonly cols: number;
  /** The board proper, if it has a margin in which to show steps that leave it. */
  readonly inner?: { top: number; left: number; rows: number; cols: number };
}

export function rowCol(size: Size, cell: number): [row: number, col: number] {
  return [Math.floor(cell / size.cols), cell % size.cols];
}

/** As people count them, from 1 on the board proper. */
export function rowColShown(size: Size, cell: number): [row: number, col: number] {
  const [[row, col], { top = 0, left = 0 } = {}] = [rowCol(size, cell), size.inner];
  return [row + 1 - top, col + 1 - left];
}

export function isInMargin(size: Size, cell: number): boolean {
  if (!size.inner) return false;
  const [row, col] = rowColShown(size, cell);
  return row < 1 || col < 1 || row > size.inner.rows || col > size.inner.cols;
}

export function colourOf(size: Size, cell: number): number {
  const [row, col] = rowColShown(size, cell);
  return (row + col) & 1;
}

// A cell is the number `row * cols + col`.

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export function rowCol(size: Size, cell: number): [row: number, col: number] {
  return [Math.floor(cell / size.cols), cell % size.cols];
}

export function colourOf(size: Size, cell: number): number {
  const [row, col] = rowCol(size, cell);
  return (row + col) % 2;
}

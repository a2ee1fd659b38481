// Which part of a board is in view, and where its cells fall on the screen. In CSS pixels.

import { rowCol, type Size } from "./grid";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A zoom level, and the board position (in cells) at the middle of the window. */
export interface Camera {
  cell: number;
  row: number;
  col: number;
}

const LARGEST_FITTED_CELL = 128;
const LARGEST_ZOOMED_CELL = 96;
/** A board is never drawn thinner than this, however long it is. */
const THINNEST = 4;

/** Centred on the point. */
export function square(x: number, y: number, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export function fittedCell(size: Size, window: Box): number {
  return Math.min(window.width / size.cols, window.height / size.rows, LARGEST_FITTED_CELL);
}

export class Viewport {
  readonly size: Size;
  readonly window: Box;
  readonly camera: Camera;
  /** The side of a cell. */
  readonly cell: number;
  /** The top left corner of the board, which may be far out of view. */
  readonly x: number;
  readonly y: number;

  /** Without a camera the whole board is fitted. With one, no edge is let drift inwards. */
  constructor(size: Size, window: Box, camera?: Camera) {
    const fitted = fittedCell(size, window);
    const cell = Math.max(fitted, Math.min(camera?.cell ?? 0, LARGEST_ZOOMED_CELL));
    const keep = (centre: number, cells: number, pixels: number): number => {
      const half = Math.min(pixels / cell, cells) / 2;
      return Math.min(Math.max(centre, half), cells - half);
    };
    const row = keep(camera?.row ?? 0, size.rows, window.height);
    const col = keep(camera?.col ?? 0, size.cols, window.width);
    this.size = size;
    this.window = window;
    this.camera = { cell, row, col };
    this.cell = cell;
    this.x = window.x + window.width / 2 - col * cell;
    this.y = window.y + window.height / 2 - row * cell;
  }

  get isZoomed(): boolean {
    return this.cell > fittedCell(this.size, this.window) * 1.001;
  }

  /** The part of the window that the board covers. */
  get box(): Box {
    const { window, size, cell } = this;
    const width = Math.max(THINNEST, Math.min(window.width, size.cols * cell));
    const height = Math.max(THINNEST, Math.min(window.height, size.rows * cell));
    const x = window.x + (window.width - width) / 2;
    return { x, y: window.y + (window.height - height) / 2, width, height };
  }

  /** The cells in view and `margin` more all round, as half-open ranges. */
  range(margin = 0): { top: number; bottom: number; left: number; right: number } {
    const { window, size, cell, x, y } = this;
    return {
      top: Math.max(0, Math.floor((window.y - y) / cell) - margin),
      bottom: Math.min(size.rows, Math.ceil((window.y + window.height - y) / cell) + margin),
      left: Math.max(0, Math.floor((window.x - x) / cell) - margin),
      right: Math.min(size.cols, Math.ceil((window.x + window.width - x) / cell) + margin),
    };
  }

  /** Visits each cell of `range(margin)` with its centre. */
  forEachCell(margin: number, visit: (cell: number, x: number, y: number) => void): void {
    const { top, bottom, left, right } = this.range(margin);
    for (let row = top; row < bottom; row++) {
      const y = this.y + (row + 0.5) * this.cell;
      for (let col = left; col < right; col++) {
        visit(row * this.size.cols + col, this.x + (col + 0.5) * this.cell, y);
      }
    }
  }

  /** The centre of `cell`, or the point `share` of the way from there to `toward`. */
  centre(cell: number, toward = cell, share = 0): [x: number, y: number] {
    const [row, col] = rowCol(this.size, cell);
    const [toRow, toCol] = rowCol(this.size, toward);
    return [
      this.x + (col + (toCol - col) * share + 0.5) * this.cell,
      this.y + (row + (toRow - row) * share + 0.5) * this.cell,
    ];
  }

  contains(x: number, y: number): boolean {
    const box = this.box;
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
  }

  /** The cell under a point, or the nearest one in view. */
  cellNear(x: number, y: number): number {
    const { top, bottom, left, right } = this.range();
    const row = Math.min(Math.max(Math.floor((y - this.y) / this.cell), top), bottom - 1);
    const col = Math.min(Math.max(Math.floor((x - this.x) / this.cell), left), right - 1);
    return row * this.size.cols + col;
  }

  panned(right: number, down: number): Camera {
    const { cell, row, col } = this.camera;
    return { cell, row: row - down / cell, col: col - right / cell };
  }

  /** Zooms so that the point (`x`, `y`) stays over the same spot of the board. */
  zoomed(factor: number, x: number, y: number): Camera {
    const { window } = this;
    const cell = new Viewport(this.size, window, { ...this.camera, cell: this.cell * factor }).cell;
    return {
      cell,
      row: (y - this.y) / this.cell + (window.y + window.height / 2 - y) / cell,
      col: (x - this.x) / this.cell + (window.x + window.width / 2 - x) / cell,
    };
  }

  /** Pans as little as brings `cell` into view. */
  revealing(cell: number): Camera {
    const [x, y] = this.centre(cell);
    const shift = (at: number, from: number, length: number): number =>
      Math.max(0, from + this.cell - at) - Math.max(0, at - (from + length - this.cell));
    const { window } = this;
    return this.panned(shift(x, window.x, window.width), shift(y, window.y, window.height));
  }
}

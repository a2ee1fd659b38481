// Lays boards and their captions out as one picture, for any pen.

import { AXIS, paint, rowAxisWidth } from "../../board/paint";
import type { Palette } from "../../board/palette";
import { CanvasPen, type Pen } from "../../board/pen";
import type { Scene } from "../../board/scene";
import { SvgPen } from "../../board/svg-pen";
import { type Box, type Camera, Viewport } from "../../board/viewport";
import { COORDINATES, wrapped } from "./wrap";

export interface Plate {
  scene: Scene;
  /** Empty for none. */
  caption: string;
  /** The part to show, if not the whole board. */
  zoom?: { camera: Camera; window: Box };
}

const MARGIN = 16;
const LARGEST_CELL = 80;
/** A board's longer side grows from the first towards the second, to keep its numbers readable. */
const [USUAL_SIDE, LONGEST_SIDE, READABLE_CELL] = [480, 1024, 32];
const NARROWEST_CAPTION = 360;
const [TEXT_SIZE, LINE_HEIGHT] = [15, 21];
/** A board lower than the first has no room for a label, which then takes the second below it. */
const [LOW_BOARD, LABEL_HEIGHT] = [120, 26];

function boardBox({ scene, zoom }: Plate, count: number): { width: number; height: number } {
  if (zoom) return { width: Math.round(zoom.window.width), height: Math.round(zoom.window.height) };
  const longer = Math.max(scene.rows, scene.cols);
  const side = Math.min(
    LONGEST_SIDE,
    Math.max(USUAL_SIDE / (count > 1 ? 1.5 : 1), READABLE_CELL * longer),
  );
  const exact = Math.min(LARGEST_CELL, side / longer);
  // Whole pixels keep the squares' edges sharp.
  const cell = exact >= 4 ? Math.floor(exact) : exact;
  const length = (cells: number): number => Math.max(4, Math.ceil(cells * cell));
  return { width: length(scene.cols), height: length(scene.rows) };
}

function linesOf(text: string, width: number, pen: Pen): string[] {
  return wrapped(text, (line) => pen.textWidth(line, TEXT_SIZE) <= width);
}

export class Sheet {
  readonly width: number;
  readonly height: number;
  readonly #palette: Palette;
  readonly #board: { width: number; height: number };
  readonly #column: number;
  /** The room for row and column numbers, which a caption that names a cell needs. */
  readonly #rulers: { left: number; top: number } | undefined;
  readonly #captionTop: number;

  /** It is sized for `plates`, and for any of `captions` under them. */
  constructor(
    plates: [Plate, ...Plate[]],
    palette: Palette,
    captions = plates.map(({ caption }) => caption),
  ) {
    const measurer = new SvgPen();
    this.#palette = palette;
    this.#board = boardBox(plates[0], plates.length);
    const isCaptioned = captions.some(Boolean) && plates.length === 1;
    if (captions.some((caption) => COORDINATES.test(caption)))
      this.#rulers = { left: rowAxisWidth(plates[0].scene.rows), top: AXIS };
    const { left = 0, top = 0 } = this.#rulers ?? {};
    const { width, height } = this.#board;
    this.#column = Math.max(width + 2 * left, isCaptioned ? NARROWEST_CAPTION : 160);
    this.#captionTop = MARGIN + top + height + (height < LOW_BOARD ? LABEL_HEIGHT : 0);
    const lines = Math.max(...captions.map((text) => linesOf(text, this.#column, measurer).length));
    this.width = plates.length * (this.#column + MARGIN) + MARGIN;
    this.height = this.#captionTop + (lines && lines * LINE_HEIGHT + 6) + MARGIN;
  }

  #draw(pen: Pen, plates: Plate[]): void {
    const palette = this.#palette;
    pen.rect({ x: 0, y: 0, width: this.width, height: this.height }, { fill: palette.page });
    for (const [index, { scene, caption, zoom }] of plates.entries()) {
      const middle = MARGIN + index * (this.#column + MARGIN) + this.#column / 2;
      const x = Math.round(middle - this.#board.width / 2);
      const window = { ...this.#board, x, y: MARGIN + (this.#rulers?.top ?? 0) };
      const view = new Viewport(scene, window, zoom?.camera);
      paint(scene, { pen, view, palette }, this.#rulers !== undefined);
      for (const [row, line] of linesOf(caption, this.#column, pen).entries())
        pen.text(line, middle, this.#captionTop + (row + 1) * LINE_HEIGHT, TEXT_SIZE, palette.ink);
    }
  }

  /** Paints over `canvas`, with `scale` pixels to one of the sheet's. */
  onCanvas(
    plates: Plate[],
    scale: number,
    canvas = document.createElement("canvas"),
  ): CanvasRenderingContext2D {
    Object.assign(canvas, { width: this.width * scale, height: this.height * scale });
    const context = canvas.getContext("2d", {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    context.scale(scale, scale);
    this.#draw(new CanvasPen(context), plates);
    return context;
  }

  async png(plates: Plate[], scale: number): Promise<Uint8Array> {
    const { canvas } = this.onCanvas(plates, scale);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new RangeError("the browser could not make a picture this large");
    return new Uint8Array(await blob.arrayBuffer());
  }

  svg(plates: Plate[], title: string): string {
    const pen = new SvgPen();
    this.#draw(pen, plates);
    return pen.finish(this.width, this.height, title);
  }
}

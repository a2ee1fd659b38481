// Lays boards and their captions out as one picture, for any pen.

import { paint } from "../../board/paint";
import type { Palette } from "../../board/palette";
import { CanvasPen, type Pen } from "../../board/pen";
import type { Scene } from "../../board/scene";
import { SvgPen } from "../../board/svg-pen";
import { type Box, type Camera, Viewport } from "../../board/viewport";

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

/** Breaks between words, or between Chinese characters, and never inside a "(row, column)". */
function wrapped(text: string, width: number, pen: Pen): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.match(/(\(.*?\)|[!-~]+|.)[,.;:，。；：、]?\s*/gu) ?? []) {
      const longer = (lines.at(-1) ?? "") + word;
      if (lines.length > 0 && pen.textWidth(longer, TEXT_SIZE) <= width)
        lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines.map((line) => line.trim());
  });
}

export class Sheet {
  readonly width: number;
  readonly height: number;
  readonly #palette: Palette;
  readonly #board: { width: number; height: number };
  readonly #column: number;

  /** It is sized for `plates`, and for any of `captions` under them. */
  constructor(
    plates: [Plate, ...Plate[]],
    palette: Palette,
    captions = plates.map(({ caption }) => caption),
  ) {
    const ruler = new SvgPen();
    this.#palette = palette;
    this.#board = boardBox(plates[0], plates.length);
    const isCaptioned = captions.some(Boolean) && plates.length === 1;
    this.#column = Math.max(this.#board.width, isCaptioned ? NARROWEST_CAPTION : 160);
    const lines = Math.max(...captions.map((text) => wrapped(text, this.#column, ruler).length));
    this.width = plates.length * (this.#column + MARGIN) + MARGIN;
    this.height = this.#board.height + 2 * MARGIN + (lines && lines * LINE_HEIGHT + 6);
  }

  #draw(pen: Pen, plates: Plate[]): void {
    const palette = this.#palette;
    pen.rect({ x: 0, y: 0, width: this.width, height: this.height }, { fill: palette.page });
    for (const [index, { scene, caption, zoom }] of plates.entries()) {
      const middle = MARGIN + index * (this.#column + MARGIN) + this.#column / 2;
      const window = { ...this.#board, x: Math.round(middle - this.#board.width / 2), y: MARGIN };
      paint(scene, { pen, view: new Viewport(scene, window, zoom?.camera), palette }, false);
      for (const [row, line] of wrapped(caption, this.#column, pen).entries()) {
        pen.text(
          line,
          middle,
          MARGIN + window.height + (row + 1) * LINE_HEIGHT,
          TEXT_SIZE,
          palette.ink,
        );
      }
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

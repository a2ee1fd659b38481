// The few strokes that a scene is painted with, and their canvas version.

import type { Box } from "./viewport";

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number;
  alpha?: number;
}

export interface Pixels {
  width: number;
  height: number;
  /** RGBA. */
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface Pen {
  rect(box: Box, ink: Ink, radius?: number): void;
  circle(x: number, y: number, radius: number, ink: Ink): void;
  /** Four numbers a segment. */
  segments(ends: readonly number[], ink: Ink): void;
  /** An SVG path drawn in a 100 x 100 box, placed by its centre. */
  shape(path: string, x: number, y: number, side: number, ink: Ink): void;
  /** Centred on the point. */
  text(text: string, x: number, y: number, size: number, colour: string, bold?: boolean): void;
  /** Monospaced, from the point rightwards, with its spaces kept. */
  code(text: string, x: number, y: number, size: number, colour: string): void;
  textWidth(text: string, size: number): number;
  /** Stretched over `box`, without smoothing. */
  pixels(pixels: Pixels, box: Box): void;
  clipped(box: Box, draw: () => void): void;
}

export const FONT =
  'system-ui, -apple-system, "Segoe UI", "PingFang SC", "Microsoft YaHei", sans-serif';

const MONO = "ui-monospace, Menlo, Consolas, monospace";

const shapes = new Map<string, Path2D>();
let scratch: HTMLCanvasElement | undefined;

export class CanvasPen implements Pen {
  readonly #context: CanvasRenderingContext2D;
  #font = "";

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
    context.lineCap = "round";
    context.lineJoin = "round";
    context.textAlign = "center";
    context.imageSmoothingEnabled = false;
  }

  #apply({ fill, stroke, width = 1, dash, alpha = 1 }: Ink, path?: Path2D): void {
    const context = this.#context;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      if (path) context.fill(path);
      else context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      if (dash) context.setLineDash([dash, dash + width]);
      if (path) context.stroke(path);
      else context.stroke();
      if (dash) context.setLineDash([]);
    }
    context.globalAlpha = 1;
  }

  /** Setting a font is slow, even to the one it already is. */
  #setFont(size: number, bold: boolean): void {
    const font = `${bold ? 600 : 400} ${size.toFixed(1)}px ${FONT}`;
    if (font !== this.#font) this.#context.font = font;
    this.#font = font;
  }

  rect({ x, y, width, height }: Box, ink: Ink, radius = 0): void {
    this.#context.beginPath();
    this.#context.roundRect(x, y, width, height, radius);
    this.#apply(ink);
  }

  circle(x: number, y: number, radius: number, ink: Ink): void {
    this.#context.beginPath();
    this.#context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#apply(ink);
  }

  segments(ends: readonly number[], ink: Ink): void {
    const context = this.#context;
    // One path of thousands of crossing strokes is far slower to fill than each on its own.
    for (let at = 0; at < ends.length; at += 4) {
      context.beginPath();
      context.moveTo(ends[at] as number, ends[at + 1] as number);
      context.lineTo(ends[at + 2] as number, ends[at + 3] as number);
      if (at === 0 || ink.dash || ink.alpha) this.#apply(ink);
      else context.stroke();
    }
  }

  shape(path: string, x: number, y: number, side: number, ink: Ink): void {
    const context = this.#context;
    if (!shapes.has(path)) shapes.set(path, new Path2D(path));
    context.save();
    context.transform(side / 100, 0, 0, side / 100, x - side / 2, y - side / 2);
    this.#apply(ink, shapes.get(path));
    context.restore();
  }

  text(text: string, x: number, y: number, size: number, colour: string, bold = false): void {
    this.#setFont(size, bold);
    this.#context.fillStyle = colour;
    // Digits are about 0.72 em tall; "middle" would sit them too high.
    this.#context.fillText(text, x, y + 0.36 * size);
  }

  code(text: string, x: number, y: number, size: number, colour: string): void {
    const context = this.#context;
    context.save();
    Object.assign(context, { font: `${size}px ${MONO}`, textAlign: "left", fillStyle: colour });
    context.fillText(text, x, y + 0.36 * size);
    context.restore();
  }

  textWidth(text: string, size: number): number {
    this.#setFont(size, true);
    return this.#context.measureText(text).width;
  }

  pixels({ width, height, data }: Pixels, box: Box): void {
    scratch ??= document.createElement("canvas");
    if (scratch.width < width) scratch.width = width;
    if (scratch.height < height) scratch.height = height;
    scratch.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
    this.#context.drawImage(scratch, 0, 0, width, height, box.x, box.y, box.width, box.height);
  }

  clipped({ x, y, width, height }: Box, draw: () => void): void {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    draw();
    context.restore();
    this.#font = "";
  }
}

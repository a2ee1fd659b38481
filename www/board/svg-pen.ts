// The pen that writes SVG.

import { CanvasPen, FONT, type Ink, type Pen, type Pixels } from "./pen";
import type { Box } from "./viewport";

type Fields = Record<string, string | number | undefined>;

/** Safe between tags and inside double quotes, in XML and in HTML. */
export function escaped(text: string): string {
  const names: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };
  return text.replace(/[&<>"]/g, (character) => `&${names[character]};`);
}

/** XML has no way to write a control character, and one would spoil the whole file. */
const xmlText = (text: string): string =>
  escaped(text).replace(/[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu, "\ufffd");

const short = (number: number): number => Number(number.toFixed(3));

function tag(name: string, fields: Fields, content?: string): string {
  const written = Object.entries(fields).map(([field, value]) =>
    value === undefined
      ? ""
      : ` ${field}="${typeof value === "number" ? short(value) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

function paintOf({ fill, stroke, width = 1, dash, alpha }: Ink): Fields {
  return {
    fill: fill ?? "none",
    stroke,
    "stroke-width": stroke && width,
    "stroke-dasharray": dash ? `${short(dash)} ${short(dash + width)}` : undefined,
    opacity: alpha,
  };
}

export class SvgPen implements Pen {
  readonly #lines: string[] = [];
  readonly #canvas = document.createElement("canvas");
  readonly #context = this.#canvas.getContext("2d") as CanvasRenderingContext2D;

  rect(box: Box, ink: Ink, radius?: number): void {
    this.#lines.push(tag("rect", { ...box, rx: radius, ...paintOf(ink) }));
  }

  circle(cx: number, cy: number, r: number, ink: Ink): void {
    this.#lines.push(tag("circle", { cx, cy, r, ...paintOf(ink) }));
  }

  segments(ends: readonly number[], ink: Ink): void {
    const d = ends.map((end, at) => `${"M L "[at % 4]}${short(end)}`).join("");
    if (d) this.#lines.push(tag("path", { d, ...paintOf(ink) }));
  }

  shape(d: string, x: number, y: number, side: number, ink: Ink): void {
    const transform = `translate(${short(x - side / 2)} ${short(y - side / 2)}) scale(${short(side / 100)})`;
    this.#lines.push(tag("path", { d, transform, ...paintOf(ink) }));
  }

  text(text: string, x: number, y: number, size: number, fill: string, bold = false): void {
    const fields = {
      x,
      y: y + 0.36 * size,
      fill,
      "font-size": size,
      "font-weight": bold ? 600 : undefined,
    };
    this.#lines.push(tag("text", fields, xmlText(text)));
  }

  code(text: string, x: number, y: number, size: number, fill: string): void {
    const look = {
      "font-size": size,
      // Some converters read only the first name of a list.
      "font-family": "monospace",
      "text-anchor": "start",
      "xml:space": "preserve",
    };
    this.#lines.push(tag("text", { x, y: y + 0.36 * size, fill, ...look }, xmlText(text)));
  }

  textWidth(text: string, size: number): number {
    return new CanvasPen(this.#context).textWidth(text, size);
  }

  pixels({ width, height, data }: Pixels, box: Box): void {
    Object.assign(this.#canvas, { width, height });
    this.#context.putImageData(new ImageData(data, width, height), 0, 0);
    const style = "image-rendering:pixelated";
    this.#lines.push(
      tag("image", { ...box, href: this.#canvas.toDataURL(), preserveAspectRatio: "none", style }),
    );
  }

  /** A nested viewport clips without an id, which two pictures in one page could not share. */
  clipped(box: Box, draw: () => void): void {
    const start = this.#lines.length;
    draw();
    const viewBox = [box.x, box.y, box.width, box.height].map(short).join(" ");
    this.#lines.push(
      tag("svg", { ...box, viewBox }, `\n${this.#lines.splice(start).join("\n")}\n`),
    );
  }

  /** The whole file. */
  finish(width: number, height: number, title: string): string {
    const fields = {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "font-family": FONT,
      "text-anchor": "middle",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    };
    return `${tag("svg", fields, ["", tag("title", {}, xmlText(title)), ...this.#lines, ""].join("\n"))}\n`;
  }
}

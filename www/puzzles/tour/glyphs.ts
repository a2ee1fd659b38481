import { oval } from "../../board/glyphs";
import type { Glyph } from "../../board/scene";

const HORSE =
  "M35 73H70C72 55 69 37 54 30L51 22L46 29L41 24L40 32C35 37 31 45 27 52C26 57 31 60 35 58" +
  "L40 53C43 54 47 52 50 49C49 59 38 62 35 73Z";

export const KNIGHT: Glyph = (colour, palette) => [
  [oval(50, 50, 41), { fill: colour, stroke: palette.disc, width: 3 }],
  [HORSE, { fill: palette.piece }],
  [oval(42, 40, 2), { fill: colour }],
];

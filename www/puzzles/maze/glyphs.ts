// The dog, the door, and the crack in a wall.

import { oval } from "../../board/glyphs";
import type { Glyph, GlyphPart } from "../../board/scene";

const BADGE = oval(50, 50, 37);
const DOG_HEAD = "M36 31Q50 25 64 31Q68 44 65 57Q62 72 50 72Q38 72 35 57Q32 44 36 31Z";
const DOG_EARS =
  "M38 30Q26 28 23 44Q22 56 29 56Q35 50 38 30ZM62 30Q74 28 77 44Q78 56 71 56Q65 50 62 30Z";
const DOG_FACE = oval(43, 45, 2.6) + oval(57, 45, 2.6) + oval(50, 56, 5, 3.6);
const DOG_MOUTH = "M50 59V63M44 63Q47 66 50 63Q53 66 56 63";
const ARCH = "M27 82V44a23 23 0 0 1 46 0V82Z";
const DOOR_LEAF = "M27 82V44Q24 33 15 31V90Z";
const LETTER_D = "M44 46V66H49a10 10 0 0 0 0-20Z";
const FUR = "#ffffff";
const CRACK_LINES = "M56 14L42 38L58 52L44 68L52 86M42 38L28 34M58 52L74 58";

export const DOG: Glyph = (colour, palette) => [
  [BADGE, { fill: colour }],
  [DOG_HEAD, { fill: FUR }],
  [DOG_EARS, { fill: palette.ear }],
  [DOG_FACE, { fill: palette.piece }],
  [DOG_MOUTH, { stroke: palette.piece, width: 1.6 }],
];

export const DOOR: Glyph = (colour, palette) => [
  [ARCH, { fill: colour, stroke: colour, width: 7 }],
  [LETTER_D, { stroke: palette["on-colour"], width: 4.5 }],
];

export const OPEN_DOOR: Glyph = (colour, palette) => [
  [ARCH, { fill: palette["yes-soft"], stroke: colour, width: 7 }],
  [DOOR_LEAF, { fill: colour, stroke: colour, width: 3 }],
  [LETTER_D, { stroke: colour, width: 4.5 }],
];

/** The dog, small enough to leave the open door in view. */
export const DOG_AT_DOOR: Glyph = (colour, palette) => [
  ...OPEN_DOOR(colour, palette),
  ...DOG(palette.path, palette).map(
    ([path, ink]): GlyphPart => [path, ink, { scale: 0.62, down: 8 }],
  ),
];

export const CRACK: Glyph = (colour) => [[CRACK_LINES, { stroke: colour, width: 5 }]];

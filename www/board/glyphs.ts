// The dog, the door, the knight and the other marks, each drawn in a 100 x 100 box.

import type { Palette } from "./palette";
import type { Ink } from "./pen";
import type { Glyph } from "./scene";

type Part = [path: string, ink: Ink];

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

const BADGE = oval(50, 50, 37);
const DOG_HEAD = "M36 31Q50 25 64 31Q68 44 65 57Q62 72 50 72Q38 72 35 57Q32 44 36 31Z";
const DOG_EARS =
  "M38 30Q26 28 23 44Q22 56 29 56Q35 50 38 30ZM62 30Q74 28 77 44Q78 56 71 56Q65 50 62 30Z";
const DOG_FACE = oval(43, 45, 2.6) + oval(57, 45, 2.6) + oval(50, 56, 5, 3.6);
const DOG_MOUTH = "M50 59V63M44 63Q47 66 50 63Q53 66 56 63";
const KNIGHT =
  "M35 73H70C72 55 69 37 54 30L51 22L46 29L41 24L40 32C35 37 31 45 27 52C26 57 31 60 35 58" +
  "L40 53C43 54 47 52 50 49C49 59 38 62 35 73Z";
const ARCH = "M27 82V44a23 23 0 0 1 46 0V82Z";
const DOOR_LEAF = "M27 82V44Q24 33 15 31V90Z";
const LETTER_D = "M44 46V66H49a10 10 0 0 0 0-20Z";
const CROSS = "M38 38L62 62M62 38L38 62";
const CRACK = "M56 14L42 38L58 52L44 68L52 86M42 38L28 34M58 52L74 58";
const FRAME = "M5 5H95V95H5Z";

/** What a shade puts on each of its cells. */
export const SIGNS = {
  cross: CROSS,
  tick: "M35 52L46 63L66 39",
  query: "M41 41a9 9 0 1 1 13 8Q50 51 50 56M50 66v.1",
  stripe: "M0 25L25 0M0 50L50 0M0 75L75 0M0 100L100 0M25 100L100 25M50 100L100 50M75 100L100 75",
};

const FUR = "#ffffff";
const EAR = "#c9a36b";
const FEATURES = "#1c2430";

export function partsOf(glyph: Glyph, colour: string, palette: Palette): Part[] {
  switch (glyph) {
    case "dog":
      return [
        [BADGE, { fill: colour }],
        [DOG_HEAD, { fill: FUR }],
        [DOG_EARS, { fill: EAR }],
        [DOG_FACE, { fill: FEATURES }],
        [DOG_MOUTH, { stroke: FEATURES, width: 1.6 }],
      ];
    case "knight":
      return [
        [oval(50, 50, 41), { fill: colour, stroke: palette.disc, width: 3 }],
        [KNIGHT, { fill: FEATURES }],
        [oval(42, 40, 2), { fill: colour }],
      ];
    case "door":
      return [
        [ARCH, { fill: colour, stroke: colour, width: 7 }],
        [LETTER_D, { stroke: palette["on-colour"], width: 4.5 }],
      ];
    case "open-door":
      return [
        [ARCH, { fill: palette["yes-soft"], stroke: colour, width: 7 }],
        [DOOR_LEAF, { fill: colour, stroke: colour, width: 3 }],
        [LETTER_D, { stroke: colour, width: 4.5 }],
      ];
    case "ring":
      return [[oval(50, 50, 44), { stroke: colour, width: 5 }]];
    case "cross":
      return [
        [oval(50, 50, 31), { fill: palette["no-soft"], stroke: colour, width: 4 }],
        [CROSS, { stroke: colour, width: 7 }],
      ];
    case "breach":
      return [[CRACK, { stroke: colour, width: 5 }]];
    case "cursor":
      return [
        [FRAME, { stroke: palette.panel, width: 10 }],
        [FRAME, { stroke: colour, width: 5 }],
      ];
  }
}

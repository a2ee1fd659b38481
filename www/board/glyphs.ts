// The marks that any board may carry, each drawn in a 100 x 100 box. A puzzle has its own pieces.

import type { Glyph } from "./scene";

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

const CROSS_LINES = "M38 38L62 62M62 38L38 62";
const FRAME = "M5 5H95V95H5Z";

/** What a shade puts on each of its cells. */
export const SIGNS = {
  cross: CROSS_LINES,
  tick: "M35 52L46 63L66 39",
  query: "M41 41a9 9 0 1 1 13 8Q50 51 50 56M50 66v.1",
  slash: "M0 100L100 0",
  wideStripe: "M0 50L50 0M0 100L100 0M50 100L100 50",
  stripe: "M0 25L25 0M0 50L50 0M0 75L75 0M0 100L100 0M25 100L100 25M50 100L100 50M75 100L100 75",
};

export const RING: Glyph = (colour) => [[oval(50, 50, 44), { stroke: colour, width: 5 }]];

export const CROSS: Glyph = (colour, palette) => [
  [oval(50, 50, 31), { fill: palette["no-soft"], stroke: colour, width: 4 }],
  [CROSS_LINES, { stroke: colour, width: 7 }],
];

export const CURSOR: Glyph = (colour, palette) => [
  [FRAME, { stroke: palette.panel, width: 10 }],
  [FRAME, { stroke: colour, width: 5 }],
];

// The colours that show a long walk's direction, from its first step to its last.

import { type Palette, type Rgb, rgbOf, type Tone } from "./palette";

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const at = (part: 0 | 1 | 2): number => Math.round(from[part] + (to[part] - from[part]) * share);
  return [at(0), at(1), at(2)];
}

/** `share` runs from 0 to 1: the walk's own tone, then green, then amber. */
export function rampAt(palette: Palette, tone: Tone, share: number): Rgb {
  const middle = rgbOf(palette.yes);
  return share < 0.5
    ? mix(rgbOf(palette[tone]), middle, 2 * share)
    : mix(middle, rgbOf(palette.head), 2 * share - 1);
}

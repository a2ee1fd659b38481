// The colours of a board. Their values are CSS custom properties: see figure/theme.css.

const TONES = [
  "page",
  "panel",
  "ink",
  "muted",
  "edge",
  "light",
  "dark",
  "wall",
  "sunk",
  "path",
  "disc",
  "number",
  "head",
  "head-soft",
  "heat",
  "no",
  "yes",
  "yes-soft",
  "no-soft",
  "on-colour",
] as const;

export type Tone = (typeof TONES)[number];
export type Palette = Record<Tone, string>;
export type Rgb = readonly [number, number, number];

export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const entries = TONES.map((tone) => [tone, style.getPropertyValue(`--_${tone}`).trim()]);
  return Object.fromEntries(entries) as Palette;
}

const measured = new Map<string, Rgb>();

/** Any CSS colour as numbers, found by painting one pixel with it. */
export function rgbOf(colour: string): Rgb {
  let rgb = measured.get(colour);
  if (!rgb) {
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (context) context.fillStyle = colour;
    context?.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = context?.getImageData(0, 0, 1, 1).data ?? [];
    rgb = [red, green, blue];
    measured.set(colour, rgb);
  }
  return rgb;
}

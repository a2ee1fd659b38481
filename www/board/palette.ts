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
  "piece",
  "ear",
] as const;

export type Tone = (typeof TONES)[number];
export type Palette = Record<Tone, string>;
export type Rgb = readonly [number, number, number];

export function paletteOf(element: HTMLElement): Palette {
  const computed = getComputedStyle(element);
  const colourOf = (tone: Tone): string => {
    const written = computed.getPropertyValue(`--_${tone}`).trim();
    if (written.startsWith("#")) return written;
    // A custom property keeps light-dark() and currentcolor as text, which a canvas cannot read.
    // A real property resolves them, and this one changes nothing that is shown.
    element.style.floodColor = written;
    const resolved = computed.floodColor;
    element.style.floodColor = "";
    return resolved;
  };
  return Object.fromEntries(TONES.map((tone) => [tone, colourOf(tone)])) as Palette;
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

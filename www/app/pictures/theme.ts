import { type Palette, paletteOf } from "../../board/palette";

/** The colours of a theme, whichever one the page has. */
export function paletteOfTheme(theme: string): Palette {
  const probe = Object.assign(document.createElement("div"), { className: theme });
  document.body.append(probe);
  const palette = paletteOf(probe);
  probe.remove();
  return palette;
}

// Where the search has spent its calls, on a log scale.

import { html, type TemplateResult } from "lit";
import type { Size } from "../../board/grid";
import type { Scene } from "../../board/scene";
import { n } from "../../words/format";
import type { Language } from "../../words/language";
import { square } from "../../words/squares";
import { SEARCH_WORDS } from "./words";

export const hottest = (heat: Float64Array): number =>
  heat.reduce((most, calls) => Math.max(most, calls), 1);

export function heatLayer(heat: Float64Array, most = hottest(heat)): Scene["heat"] {
  const scale = Math.log1p(most);
  return (cell) => Math.log1p(heat[cell] ?? 0) / scale;
}

export function heatPanel(language: Language, size: Size, heat: Float64Array): TemplateResult {
  const most = hottest(heat);
  return html`<section>
    <div class="legend" aria-hidden="true">0<span></span>${n(most)}</div>
    <p class="muted small">${SEARCH_WORDS[language].hottest(square(size, heat.indexOf(most)), most)}</p>
  </section>`;
}

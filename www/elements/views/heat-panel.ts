// Where the search has spent its calls, on a log scale.

import { html, type TemplateResult } from "lit";
import { rowCol, type Scene, type Size } from "../../board/scene";
import type { Words } from "../../i18n";
import { n } from "../../i18n/format";

const hottest = (heat: Float64Array): number =>
  heat.reduce((most, calls) => Math.max(most, calls), 1);

export function heatLayer(heat: Float64Array): Scene["heat"] {
  const scale = Math.log1p(hottest(heat));
  return (cell) => Math.log1p(heat[cell] ?? 0) / scale;
}

export function heatPanel(words: Words, size: Size, heat: Float64Array): TemplateResult {
  const most = hottest(heat);
  return html`<section>
    <div class="legend" aria-hidden="true">0<span></span>${n(most)}</div>
    <p class="muted small">${words.search.hottest(words.square(...rowCol(size, heat.indexOf(most))), most)}</p>
  </section>`;
}

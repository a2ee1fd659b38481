// The timeline: depth over calls, with a slider laid over it.

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Explored } from "../../generated/core";
import { styled } from "../controls/styled";

/** The area under the least (0) or the greatest (1) depth of each bucket. */
function outline({ depths, width }: Explored, which: 0 | 1): string {
  let path = "M0 0";
  for (let bucket = 0; 2 * bucket < depths.length; bucket++) {
    path += `L${bucket + (width > 1 ? 0.5 : 0)} ${-1 - (depths[2 * bucket + which] as number)}`;
  }
  return `${path}h1V0Z`;
}

function picture(explored: Explored, from: number, to: number): TemplateResult {
  const height = 1 + Math.max(...explored.depths);
  const box = `${(from - 1) / explored.width} ${-height} ${Math.max(1, to - from) / explored.width} ${height}`;
  const [least, greatest] = [outline(explored, 0), outline(explored, 1)];
  const layer = html`<svg viewBox=${box} preserveAspectRatio="none" aria-hidden="true">
    <path class="greatest" d=${greatest} /><path d=${least} /></svg>`;
  return html`<div class="ahead">${layer}</div><div class="behind">${layer}</div>`;
}

/** Shows the calls from `from` to `to`. */
export function depthGraph(
  label: string,
  explored: Explored,
  [from, to]: [number, number],
  call: number,
  seek: (call: number) => void,
): TemplateResult {
  const share = to > from ? Math.max(0, Math.min(1, (call - from) / (to - from))) : 1;
  return html`<div class="scrubber graph" ${styled({ "--_share": `${100 * share}%` })}>
    ${guard([explored.calls, from, to], () => picture(explored, from, to))}
    <span aria-hidden="true">${label}</span>
    <input type="range" min=${from} max=${to} .value=${live(String(call))} aria-label=${label}
      @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)} />
  </div>`;
}

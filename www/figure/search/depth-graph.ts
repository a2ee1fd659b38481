// The timeline: depth over calls, with a slider laid over it. What is lost has another colour.

import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Explored } from "../../generated/core";
import { styled } from "../controls/styled";

/** The area under one depth for each bucket of calls. */
function outline(depths: number[], width: number): string {
  const points = depths.map((depth, bucket) => `L${bucket + (width > 1 ? 0.5 : 0)} ${-1 - depth}`);
  return `M0 0${points.join("")}h1V0Z`;
}

/** How deep the solution's own steps go in each bucket. All above them is lost. */
export function soundDepths(least: number[], width: number, pathCalls: Float64Array): number[] {
  let reached = 0;
  const depths = least.map((_, bucket) => {
    while ((pathCalls[reached + 1] ?? Infinity) <= bucket * width + 1) reached++;
    return reached;
  });
  // An estimated call may come too early, but no step of the solution is ever taken back.
  let floor = Infinity;
  for (let bucket = least.length - 1; bucket >= 0; bucket--) {
    floor = Math.min(floor, least[bucket] as number);
    depths[bucket] = Math.min(depths[bucket] as number, floor);
  }
  return depths;
}

function picture(
  { depths, width }: Explored,
  from: number,
  to: number,
  pathCalls: Float64Array | undefined,
): TemplateResult {
  const height = 1 + Math.max(...depths);
  const box = `${(from - 1) / width} ${-height} ${Math.max(1, to - from) / width} ${height}`;
  const [least = [], greatest = []] = [0, 1].map((which) =>
    Array.from(depths).filter((_, index) => index % 2 === which),
  );
  const sound = pathCalls
    ? svg`<path class="sound" d=${outline(soundDepths(least, width, pathCalls), width)} />`
    : nothing;
  const layer = html`<svg class=${pathCalls ? "lost" : ""} viewBox=${box} preserveAspectRatio="none" aria-hidden="true">
    <path class="greatest" d=${outline(greatest, width)} /><path d=${outline(least, width)} />${sound}</svg>`;
  return html`<div class="ahead">${layer}</div><div class="behind">${layer}</div>`;
}

/** Shows the calls from `from` to `to`. `pathCalls` are those that make the solution, if it is known. */
export function depthGraph(
  label: string,
  explored: Explored,
  [from, to]: [number, number],
  call: number,
  seek: (call: number) => void,
  pathCalls: Float64Array | undefined,
): TemplateResult {
  const share = to > from ? Math.max(0, Math.min(1, (call - from) / (to - from))) : 1;
  return html`<div class="scrubber graph" ${styled({ "--_share": `${100 * share}%` })}>
    ${guard([explored.calls, from, to, pathCalls], () => picture(explored, from, to, pathCalls))}
    <input type="range" min=${from} max=${to} .value=${live(String(call))} aria-label=${label} title=${label}
      @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)} />
  </div>`;
}

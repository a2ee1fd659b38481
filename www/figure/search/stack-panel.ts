// The calls that are open, newest first, each with its arguments.

import { html, nothing, type TemplateResult } from "lit";
import type { Spec } from "../../generated/core";
import type { Language } from "../../words/language";
import type { Teaching } from "../puzzle";
import { SEARCH_WORDS } from "./words";

const MAX_FRAMES = 200;

/** Frames from `lostFrom` on can no longer win. */
export function stackPanel(
  language: Language,
  teaching: Teaching,
  spec: Spec,
  path: Uint32Array,
  lostFrom = Infinity,
): TemplateResult {
  const words = SEARCH_WORDS[language];
  const shown = Math.min(path.length, MAX_FRAMES);
  const frame = (_: unknown, index: number): TemplateResult => {
    const depth = path.length - 1 - index;
    const values = Object.entries(teaching.argumentsOf(spec, path.subarray(0, depth + 1)));
    return html`<span class=${depth >= lostFrom ? "lost" : ""} aria-current=${index === 0 ? "step" : "false"}>visit(${values.map(([name, value]) => `${name} = ${value}`).join(", ")})${depth >= lostFrom ? " ✕" : ""}</span>`;
  };
  return html`<section class="code">
    <pre tabindex="0" role="group" aria-label=${words.panels.stack}>${Array.from({ length: shown }, frame)}${shown < path.length ? html`<span>${words.framesBelow(path.length - shown)}</span>` : nothing}</pre>
  </section>`;
}

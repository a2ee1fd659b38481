// The calls that are open, newest first, each with its arguments.

import { html, nothing, type TemplateResult } from "lit";
import type { Spec } from "../../generated/core";
import type { OwnListing } from "../../state/own-listing";
import type { Language } from "../../words/language";
import type { PuzzleDef } from "../puzzle";
import { argumentsOf } from "./arguments";
import { SEARCH_WORDS } from "./words";

const MAX_FRAMES = 200;

/** Frames from `lostFrom` on can no longer win. */
export function stackPanel(
  language: Language,
  puzzle: PuzzleDef,
  listing: OwnListing | undefined,
  spec: Spec,
  path: Uint32Array,
  lostFrom = Infinity,
): TemplateResult {
  const words = SEARCH_WORDS[language];
  const shown = Math.min(path.length, MAX_FRAMES);
  const frame = (_: unknown, index: number): TemplateResult => {
    const depth = path.length - 1 - index;
    const values = Object.entries(argumentsOf(puzzle, spec, path.subarray(0, depth + 1), listing));
    return html`<span class=${depth >= lostFrom ? "lost" : ""} aria-current=${index === 0 ? "step" : "false"}>${listing?.name ?? "visit"}(${values.map(([name, value]) => `${name} = ${value}`).join(", ")})${depth >= lostFrom ? " ✕" : ""}</span>`;
  };
  return html`<section class="code">
    <pre tabindex="0" role="group" aria-label=${words.panels.stack}>${Array.from({ length: shown }, frame)}${shown < path.length ? html`<span>${words.framesBelow(path.length - shown)}</span>` : nothing}</pre>
  </section>`;
}

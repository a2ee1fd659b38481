// The course's table of contents. It stands beside a wide page, and opens from a button above any other.

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../figure/controls/icons";
import type { Language } from "../../words/language";
import { PARTS, type PageName, type PartName } from "./outline";
import { LESSON_WORDS, nameOf } from "./words";

export interface Contents {
  language: Language;
  current: PageName;
  solved: ReadonlySet<unknown>;
  isOpen: boolean;
  toggle(): void;
  link(page: PageName, face: unknown, look: string): TemplateResult;
}

const ARTICLE = "M3 3.5h10m-10 3h10m-10 3h10m-10 3h6";
/** For the pages that have no number, as strokes in a 16 x 16 box. */
const SIGNS: Partial<Record<PageName, string>> = {
  maze: ARTICLE,
  tour: ARTICLE,
  lecture: "M2 3h12v8H2zM8 11v3m-3 0h6",
  problems: "M4 14V2.5h9L11 5.5l2 3H4",
};

export function contents({
  language,
  current,
  solved,
  isOpen,
  toggle,
  link,
}: Contents): TemplateResult {
  const words = LESSON_WORDS[language];
  const entry = (page: PageName): TemplateResult => {
    const isSolved = solved.has(page);
    const sign = SIGNS[page]
      ? html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path fill="none" d=${SIGNS[page]} /></svg>`
      : page;
    const face = html`<span class="badge ${isSolved ? "solved" : ""}">${sign}${isSolved ? icon("yes") : nothing}</span>
      ${nameOf(page, language)}${isSolved ? html`<span class="unseen">${words.solved}</span>` : nothing}`;
    return html`<li>${link(page, face, "entry")}</li>`;
  };
  const names = Object.keys(PARTS) as PartName[];
  const part = (name: PartName): TemplateResult =>
    html`<p id="part-${name}">${words.parts[name]}</p><ol aria-labelledby="part-${name}">${PARTS[name].map(entry)}</ol>`;
  const place = SIGNS[current] ? nothing : words.place(Number(current), words.texts.length);
  return html`<div class="contents" role="navigation" aria-label=${words.contents}>
    <button aria-expanded=${isOpen} @click=${toggle}>${words.contents}<span class="muted">${place}</span>${icon(isOpen ? "up" : "down")}</button>
    <div>${names.map(part)}</div>
  </div>`;
}

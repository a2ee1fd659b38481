import { html, nothing, type TemplateResult } from "lit";
import type { Place } from "../generated/core";
import { describeError, type Words } from "../i18n";

const CONTEXT = 14;

/** The text just before `place` on its line, the character there, and the text just after. */
function excerpt(text: string, { line, column }: Place): [string, string, string] {
  const breaks = /\r\n?|\n/g;
  let at = text.startsWith("\ufeff") ? 1 : 0;
  for (let count = 1; count < line && breaks.exec(text); count++) at = breaks.lastIndex;
  const lineStart = at;
  for (let count = 1; count < column; count++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  const [character = " ", ...after] = text.slice(at, at + CONTEXT).split(/[\r\n]/)[0] ?? "";
  return [text.slice(Math.max(lineStart, at - CONTEXT), at), character, after.join("")];
}

/** Why `text` was refused, with the place marked. */
export function textProblem(
  words: Words,
  error: unknown,
  text: string,
  place?: Place,
): TemplateResult {
  const [before, character, after] = place && text.trim() ? excerpt(text, place) : [];
  return html`<div class="problem">
    <p>${describeError(words, error)}</p>
    ${character ? html`<code aria-hidden="true">${before}<mark>${character}</mark>${after}</code>` : nothing}
  </div>`;
}

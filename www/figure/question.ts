import { html, type TemplateResult } from "lit";

/** A sentence in which each `{name}` is replaced by a value or a control. */
export function filledIn(
  sentence: string,
  blanks: Readonly<Record<string, unknown>>,
): TemplateResult {
  return html`${sentence.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? blanks[part] : part))}`;
}

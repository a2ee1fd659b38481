import { html, type TemplateResult } from "lit";

/**
 * A sentence in which each `{name}` is replaced by a value or a control. A line may break after a
 * control, so the punctuation that follows one is tied to it.
 */
export function filledIn(
  sentence: string,
  blanks: Readonly<Record<string, unknown>>,
): TemplateResult {
  const filled = (part: string): unknown => {
    const [, name = "", mark] = /^\{(\w+)\}(.*)/.exec(part) ?? [];
    if (!name) return part;
    return mark ? html`<span class="unbroken">${blanks[name]}${mark}</span>` : blanks[name];
  };
  return html`${sentence.split(/(\{\w+\}[?,？，]?)/).map(filled)}`;
}

import { html, type TemplateResult } from "lit";
import { copyButton } from "../../elements/controls";
import type { Desk } from "./options";

/** A browser is slow to lay out more than this. */
const LONGEST_SHOWN = 20_000;

/** Text to copy. */
export function codeField(
  desk: Desk,
  { label, copy }: { label: string; copy: string },
  text: string,
  rows: number,
): TemplateResult {
  const shown = text.length > LONGEST_SHOWN ? "" : text;
  return html`<section>
    <div class="heading"><span aria-hidden="true">${label}</span>${copyButton(desk, copy, () => text)}</div>
    <textarea readonly rows=${rows} wrap=${rows > 1 ? "soft" : "off"} aria-label=${label} .value=${shown} placeholder=${text ? desk.words.tooLongToShow : ""}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
  </section>`;
}

import { html, type TemplateResult } from "lit";
import { copyButton } from "../../figure/controls";
import { CONTROL_WORDS } from "../../figure/controls/words";
import type { Reporter } from "../../figure/display";

/** A browser is slow to lay out more than this. */
const LONGEST_SHOWN = 20_000;

/** Text to copy. */
export function codeField(
  reporter: Reporter,
  { label, copy }: { label: string; copy: string },
  text: string,
  rows: number,
): TemplateResult {
  const shown = text.length > LONGEST_SHOWN ? "" : text;
  return html`<section>
    <div class="heading"><span aria-hidden="true">${label}</span>${copyButton(reporter, copy, () => text)}</div>
    <textarea readonly rows=${rows} wrap=${rows > 1 ? "soft" : "off"} aria-label=${label} .value=${shown} placeholder=${text ? CONTROL_WORDS[reporter.language].tooLongToShow : ""}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
  </section>`;
}

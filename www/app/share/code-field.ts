// Text to copy.

import { html, type TemplateResult } from "lit";
import { copyButton } from "../../figure/controls";
import { CONTROL_WORDS } from "../../figure/controls/words";
import type { Reporter } from "../../figure/display";

/** A browser is slow to lay out more than this. */
const LONGEST_SHOWN = 20_000;

type Field = (
  reporter: Reporter,
  words: { label: string; copy: string },
  text: string,
) => TemplateResult;

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

const fieldOf =
  (box: (label: string, shown: string, placeholder: string) => TemplateResult): Field =>
  (reporter, { label, copy }, text) => {
    const shown = text.length > LONGEST_SHOWN ? "" : text;
    return html`<section>
      <div class="heading"><span aria-hidden="true">${label}</span>${copyButton(reporter, copy, () => text)}</div>
      ${box(label, shown, text ? CONTROL_WORDS[reporter.language].tooLongToShow : "")}
    </section>`;
  };

/** Makes `textarea` as tall as `text`, up to a limit. */
export const fitted = (text: string, textarea: TemplateResult): TemplateResult =>
  html`<div class="fitted" data-text=${text}>${textarea}</div>`;

/** For an address, which is copied and not read. */
export const lineField = fieldOf(
  (label, shown, placeholder) =>
    html`<input class="line" type="text" readonly aria-label=${label} .value=${shown} placeholder=${placeholder} @focus=${selectAll} />`,
);

export const codeField = fieldOf((label, shown, placeholder) =>
  fitted(
    shown || placeholder,
    html`<textarea readonly rows="1" aria-label=${label} .value=${shown} placeholder=${placeholder} @focus=${selectAll}></textarea>`,
  ),
);

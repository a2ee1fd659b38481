// Buttons, menus and fields.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Size } from "../../board/grid";
import { wholeNumber } from "../../state/attribute-values";
import { inEachLanguage, type Sentence, sentenceIn } from "../../words/language";
import { Problem } from "../../words/problem";
import type { Reporter } from "../display";
import { copyText } from "./clipboard";
import { type Icon, icon } from "./icons";
import { styled } from "./styled";
import { CONTROL_WORDS } from "./words";

/** A button that cannot act keeps the focus, so the keyboard does not lose its place. */
export function iconButton(
  name: Icon,
  label: string,
  act: () => void,
  isIdle = false,
): TemplateResult {
  return html`<button class="square ${name}" aria-label=${label} title=${label} aria-disabled=${isIdle}
    @click=${() => isIdle || act()}>${icon(name)}</button>`;
}

export function problemAlert(text: string): TemplateResult {
  return html`<p class="problem" role="alert">${text}</p>`;
}

export function menu<Key extends string>(
  label: string,
  choices: Readonly<Record<Key, string>>,
  chosen: string,
  choose: (key: Key) => void,
): TemplateResult {
  const onChange = (event: Event): void => choose((event.target as HTMLSelectElement).value as Key);
  return html`<select aria-label=${label} @change=${onChange}>
    ${Object.entries<string>(choices).map(
      ([key, text]) =>
        html`<option value=${key} .selected=${live(key === chosen)}>${text}</option>`,
    )}
  </select>`;
}

export function toggleButton(
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  return html`<button class="toggle" aria-pressed=${isOn} @click=${() => set(!isOn)}>${label}</button>`;
}

/** A row of buttons, of which one is pressed. */
export function segments<Key extends string>(
  label: string,
  choices: Readonly<Record<Key, string>>,
  chosen: string,
  choose: (key: Key) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${Object.entries<string>(choices).map(
      ([key, text]) =>
        html`<button aria-pressed=${key === chosen} @click=${() => key === chosen || choose(key as Key)}>${text}</button>`,
    )}
  </div>`;
}

export interface NumberField {
  label: Sentence;
  value: number;
  least: number;
  most: number;
  set(value: number): void;
  /** Takes each good value as it is typed, not only when the field is left. */
  whileTyping?: boolean;
  onFocus?(): void;
}

export function numberField(reporter: Reporter, field: NumberField): TemplateResult {
  const { value, least, most } = field;
  const label = field.label[reporter.language];
  const outOfRange = (): Sentence =>
    inEachLanguage((language) =>
      CONTROL_WORDS[language].outOfRange(field.label[language], least, most),
    );
  const onEdit = (event: Event): void => {
    const typed = wholeNumber((event.target as HTMLInputElement).value);
    const isFinal = event.type === "change";
    if (typed === undefined || typed < least || typed > most) {
      if (isFinal) reporter.report(new Problem(outOfRange()));
    } else if (typed !== value && (isFinal || field.whileTyping)) {
      field.set(typed);
    } else {
      reporter.report(undefined);
    }
  };
  const onBlur = (event: Event): void => {
    (event.target as HTMLInputElement).value = String(value);
  };
  return html`<input type="number" inputmode="numeric" aria-label=${label} title=${label} min=${least}
    max=${most} .value=${String(value)} ${styled({ width: `${Math.max(2, String(value).length) + 2.2}ch` })}
    @input=${onEdit} @change=${onEdit} @focus=${field.onFocus} @blur=${onBlur} />`;
}

export function sizeFields(
  reporter: Reporter,
  size: Size,
  most: number,
  resize: (size: Size) => void,
): TemplateResult {
  const { rows, cols } = size;
  const field = (side: keyof Size): TemplateResult =>
    numberField(reporter, {
      label: sentenceIn(CONTROL_WORDS, (words) => words[side]),
      value: size[side],
      least: 1,
      most,
      set: (value) => resize({ rows, cols, [side]: value }),
    });
  return html`<span class="size">${field("rows")}<span aria-hidden="true">×</span>${field("cols")}</span>`;
}

export function copyButton(
  reporter: Reporter,
  label: string,
  text: () => string | Promise<string>,
  disabled = false,
): TemplateResult {
  const copy = async (event: Event): Promise<void> => {
    const button = event.currentTarget as HTMLElement;
    try {
      if (!(await copyText(await text(), button)))
        throw new Problem(sentenceIn(CONTROL_WORDS, (words) => words.cannotCopy));
      button.classList.add("done");
      setTimeout(() => button.classList.remove("done"), 1500);
    } catch (error) {
      reporter.report(error);
    }
  };
  return html`<button class="link copy" aria-live="polite" ?disabled=${disabled} @click=${copy}>
    <span>${label}</span><span>${CONTROL_WORDS[reporter.language].copied}</span></button>`;
}

export function openButton(label: string, open: (file: File) => void): TemplateResult {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) open(input.files[0]);
    // So that the same file can be opened again after it is edited.
    input.value = "";
  };
  return html`<label class="link">${label}<input class="unseen" type="file" @change=${onChange} /></label>`;
}

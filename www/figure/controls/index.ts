// Buttons, menus and fields.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { sentenceIn } from "../../words/language";
import { UserError } from "../../words/user-error";
import type { Reporter } from "../display";
import { copyText } from "./clipboard";
import { type Icon, icon } from "./icons";
import { CONTROL_WORDS } from "./words";

/** One that cannot act is out of sight, unless it has the focus: the keyboard must not lose its place. */
export function iconButton(
  name: Icon,
  label: string,
  act: () => void,
  isIdle = false,
): TemplateResult {
  return html`<button class="square ${name}" aria-label=${label} title=${label} aria-disabled=${isIdle}
    @click=${() => isIdle || act()}>${icon(name)}</button>`;
}

export function errorAlert(text: string): TemplateResult {
  return html`<p class="error" role="alert">${text}</p>`;
}

export function dropDown<Key extends string>(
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

export function linkButton(label: string, act: () => unknown, isIdle = false): TemplateResult {
  return html`<button class="link" aria-disabled=${isIdle} @click=${() => isIdle || act()}>${label}</button>`;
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

export function copyButton(
  reporter: Reporter,
  label: string,
  text: () => string | Promise<string>,
  disabled = false,
): TemplateResult {
  const copy = async (event: Event): Promise<void> => {
    const button = event.currentTarget as HTMLElement;
    try {
      if (!(await copyText(text(), button)))
        throw new UserError(sentenceIn(CONTROL_WORDS, (words) => words.cannotCopy));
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

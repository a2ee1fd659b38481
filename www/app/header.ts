import { html, nothing, type TemplateResult } from "lit";
import type { Attributes } from "../elements/attributes";
import { fragmentOf } from "../elements/fragment";
import type { PageWords } from "../i18n/page";
import { inPlace } from "./in-place";

export type Tab = keyof PageWords["tabs"];

export interface Header {
  words: PageWords;
  tab: Tab;
  show(tab: Tab): void;
  switchLanguage(): void;
  switchTheme(): void;
  placeOf(tab: Tab): Attributes;
  /** Absent where there is no figure to share. */
  share: (() => void) | undefined;
}

function shareButton(words: PageWords, share: () => void): TemplateResult {
  return html`<button class="primary" aria-label=${words.share.title} aria-haspopup="dialog" @click=${share}>
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path fill="none" d="M8 10V2M5 4.5L8 2l3 2.5M3 8.5V14h10V8.5" /></svg>
    <span>${words.share.title}</span>
  </button>`;
}

export function header({
  words,
  tab,
  show,
  switchLanguage,
  switchTheme,
  placeOf,
  share,
}: Header): TemplateResult {
  const link = ([name, text]: [string, string]): TemplateResult => {
    const onClick = inPlace(() => show(name as Tab));
    return html`<a href=${fragmentOf(placeOf(name as Tab))} aria-current=${name === tab ? "page" : "false"} @click=${onClick}>${text}</a>`;
  };
  return html`<header>
    <h1>
      <svg viewBox="0 0 24 24" aria-hidden="true"><rect width="24" height="24" rx="6" /><path d="M6.5 6.5v11H12v-11h5.5v11" /></svg>
      <span>gridwalk</span>
    </h1>
    <nav aria-label=${words.sections}>${Object.entries(words.tabs).map(link)}</nav>
    <button @click=${switchLanguage}>${words.otherLanguage}</button>
    <button class="square" aria-label=${words.theme} title=${words.theme} @click=${switchTheme}>
      <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="6" fill="none" /><path d="M8 2a6 6 0 0 0 0 12Z" fill="currentColor" />
      </svg>
    </button>
    ${share ? shareButton(words, share) : nothing}
  </header>`;
}

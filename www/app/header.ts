import { html, nothing, type TemplateResult } from "lit";
import { fragmentOf } from "../state/fragment";
import type { Language } from "../words/language";
import { inPlace } from "./in-place";
import type { Section } from "./section";
import { SHARE_WORDS } from "./share/words";
import { APP_WORDS } from "./words";

export interface Header {
  language: Language;
  sections: readonly Section[];
  current: Section;
  show(section: Section): void;
  switchLanguage(): void;
  switchTheme(): void;
}

function shareButton(language: Language, share: () => void): TemplateResult {
  const { title } = SHARE_WORDS[language];
  return html`<button class="primary" aria-label=${title} aria-haspopup="dialog" @click=${share}>
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path fill="none" d="M8 10V2M5 4.5L8 2l3 2.5M3 8.5V14h10V8.5" /></svg>
    <span>${title}</span>
  </button>`;
}

export function header({
  language,
  sections,
  current,
  show,
  switchLanguage,
  switchTheme,
}: Header): TemplateResult {
  const words = APP_WORDS[language];
  const link = (section: Section): TemplateResult =>
    html`<a href=${fragmentOf(section.place)} aria-current=${section === current ? "page" : "false"} @click=${inPlace(() => show(section))}>${section.title[language]}</a>`;
  return html`<header>
    <h1>
      <svg viewBox="0 0 24 24" aria-hidden="true"><rect width="24" height="24" rx="6" /><path d="M6.5 6.5v11H12v-11h5.5v11" /></svg>
      <span>gridwalk</span>
    </h1>
    <nav aria-label=${words.sections}>${sections.map(link)}</nav>
    <button @click=${switchLanguage}>${words.otherLanguage}</button>
    <button class="square" aria-label=${words.theme} title=${words.theme} @click=${switchTheme}>
      <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="6" fill="none" /><path d="M8 2a6 6 0 0 0 0 12Z" fill="currentColor" />
      </svg>
    </button>
    ${current.share ? shareButton(language, () => current.share?.()) : nothing}
  </header>`;
}

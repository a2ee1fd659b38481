import { html, type TemplateResult } from "lit";
import { copyButton } from "../figure/controls";
import { download } from "../figure/controls/download";
import type { Reporter } from "../figure/display";
import type { Language } from "../words/language";
import { WORKBENCH_WORDS } from "./words";

export const testFileName = (index: number): string =>
  index === 0 ? "test.in" : `test${index + 1}.in`;

export const downloadButton = (language: Language, name: string, text: string): TemplateResult =>
  html`<button @click=${() => download(name, new TextEncoder().encode(text))}>${WORKBENCH_WORDS[language].download(name)}</button>`;

/** A file to copy or download. Its text is at hand too, for where the clipboard is forbidden. */
export function testFile(reporter: Reporter, name: string, text: string): TemplateResult {
  const words = WORKBENCH_WORDS[reporter.language];
  return html`<div class="file">
    ${copyButton(reporter, words.copyFile, () => text)}
    ${downloadButton(reporter.language, name, text)}
    <details><summary>${words.showFile}</summary><textarea readonly rows="8" aria-label=${name} .value=${text}></textarea></details>
  </div>`;
}

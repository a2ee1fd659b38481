import { html, type TemplateResult } from "lit";
import { copyButton } from "../../figure/controls";
import { download } from "../../figure/controls/download";
import type { Reporter } from "../../figure/display";
import { DEBUG_WORDS } from "./words";

/** A file to copy or download. Its text is at hand too, for where the clipboard is forbidden. */
export function testFile(reporter: Reporter, name: string, text: string): TemplateResult {
  const words = DEBUG_WORDS[reporter.language];
  return html`<div class="file">
    ${copyButton(reporter, words.copyFile, () => text)}
    <button @click=${() => download(name, new TextEncoder().encode(text))}>${words.download(name)}</button>
    <details><summary>${words.showFile}</summary><textarea readonly rows="8" aria-label=${name} .value=${text}></textarea></details>
  </div>`;
}

import { html, type TemplateResult } from "lit";
import { copyButton } from "../../elements/controls";
import type { TestFile } from "../../generated/core";
import { download } from "../download";
import type { Desk } from "./desk";

/** A file to copy or download. Its text is at hand too, for where the clipboard is forbidden. */
export function testFile(desk: Desk, name: string, { text }: TestFile): TemplateResult {
  const { clinic } = desk;
  return html`<div class="file">
    ${copyButton(desk, clinic.copyFile, () => text)}
    <button @click=${() => download(name, new TextEncoder().encode(text))}>${clinic.download(name)}</button>
    <details><summary>${clinic.showFile}</summary><textarea readonly rows="8" aria-label=${name} .value=${text}></textarea></details>
  </div>`;
}

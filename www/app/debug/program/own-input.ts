// The field for an input of the reader's own.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { linkButton } from "../../../figure/controls";
import type { Reporter } from "../../../figure/display";
import type { JudgeInfo } from "../../../generated/core";
import { type Sentence, sentenceIn } from "../../../words/language";
import { PROGRAM_WORDS } from "./words";

/** Something that can fill the field. */
export interface InputSource {
  label: Sentence;
  read(): Promise<string>;
}

export const exampleOf = ({ example }: JudgeInfo): InputSource => ({
  label: sentenceIn(PROGRAM_WORDS, (words) => words.useExample),
  read: async () => example,
});

export function inputField(
  { language, report }: Reporter,
  text: string,
  sources: InputSource[],
  set: (text: string) => void,
): TemplateResult {
  return html`<div class="heading"><label for="own-input">${PROGRAM_WORDS[language].input}</label>
      ${sources.map(({ label, read }) => linkButton(label[language], () => read().then(set, report)))}</div>
    <textarea id="own-input" rows="5" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off" .value=${live(text)}
      @input=${({ target }: Event) => set((target as HTMLTextAreaElement).value)}></textarea>`;
}

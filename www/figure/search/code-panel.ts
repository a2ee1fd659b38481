import { html, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { copyButton, menu } from "../controls";
import type { Display } from "../display";
import { type CodeLanguage, LANGUAGES, listingOf, type Recipe } from "../listing";
import { SEARCH_WORDS } from "./words";

const KEYWORDS =
  /\b(if|for|return|def|in|and|global|true|false|True|False|bool|boolean|int|long)\b/;

function highlighted(code: string): unknown[] {
  return code.split(KEYWORDS).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}

export class CodePanel {
  readonly #display: Display;
  readonly #section = createRef();
  #language: CodeLanguage = "cpp";

  constructor(display: Display) {
    this.#display = display;
  }

  /** Keeps the marked line in view, without scrolling anything but the listing. */
  reveal(): void {
    const line = this.#section.value?.querySelector<HTMLElement>("[aria-current=step]");
    const list = line?.closest("pre");
    if (!line || !list) return;
    const lowest = line.offsetTop + 2 * line.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(line.offsetTop - line.offsetHeight, Math.max(list.scrollTop, lowest));
  }

  render(recipe: Recipe, line: string, values: Record<string, number | string>): TemplateResult {
    const display = this.#display;
    const words = SEARCH_WORDS[display.language];
    const { program, shown } = listingOf(recipe, this.#language);
    const choose = (language: CodeLanguage): void => {
      this.#language = language;
      display.redraw();
    };
    return html`<section class="code" ${ref(this.#section)}>
      <div class="heading">
        <code class="values">${Object.entries(values).map(([name, value]) => html`<span>${name} = <b>${value}</b></span> `)}</code>
      </div>
      <pre tabindex="0" role="group" aria-label=${words.panels.code}>${shown.map(
        ({ text, name }) =>
          html`<span aria-current=${name === line ? "step" : "false"}>${highlighted(text)}</span>`,
      )}</pre>
      <div class="heading">
        <span>${menu(words.language, LANGUAGES, this.#language, choose)}</span>
        ${copyButton(display, words.copyProgram, () => program)}
      </div>
    </section>`;
  }
}

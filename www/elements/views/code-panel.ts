import { html, type TemplateResult } from "lit";
import { type CodeLanguage, LANGUAGES, listingOf, type Recipe } from "../code/listing";
import { copyButton, menu } from "../controls";
import type { Host } from "../host";

const KEYWORDS =
  /\b(if|for|return|def|in|and|global|true|false|True|False|bool|boolean|int|long)\b/;

function highlighted(code: string): unknown[] {
  return code.split(KEYWORDS).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}

export class CodePanel {
  readonly #host: Host;
  #language: CodeLanguage = "cpp";

  constructor(host: Host) {
    this.#host = host;
  }

  /** Keeps the marked line in view, without scrolling anything but the listing. */
  reveal(): void {
    const line = this.#host.renderRoot.querySelector<HTMLElement>(".code [aria-current=step]");
    const list = line?.closest("pre");
    if (!line || !list) return;
    const lowest = line.offsetTop + 2 * line.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(line.offsetTop - line.offsetHeight, Math.max(list.scrollTop, lowest));
  }

  render(recipe: Recipe, line: string, values: Record<string, number | string>): TemplateResult {
    const host = this.#host;
    const { search } = host.words;
    const { program, shown } = listingOf(recipe, this.#language);
    const choose = (language: CodeLanguage): void => {
      this.#language = language;
      host.requestUpdate();
    };
    return html`<section class="code">
      <div class="heading">
        <code class="values">${Object.entries(values).map(([name, value]) => html`<span>${name} = <b>${value}</b></span> `)}</code>
      </div>
      <pre tabindex="0" role="group" aria-label=${search.panels.code}>${shown.map(
        ({ text, name }) =>
          html`<span aria-current=${name === line ? "step" : "false"}>${highlighted(text)}</span>`,
      )}</pre>
      <div class="heading">
        <span>${menu(search.language, LANGUAGES, this.#language, choose)}</span>
        ${copyButton(host, search.copyProgram, () => program)}
      </div>
    </section>`;
  }
}

// The search as a program, with the line that the current call has reached.

import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { OwnListing } from "../../state/own-listing";
import { copyButton, dropDown } from "../controls";
import { type CodeLanguage, LANGUAGES, listingFor, type Recipe } from "../listing";
import type { ViewContext } from "../view";
import { SEARCH_WORDS } from "./words";

const KEYWORDS =
  /\b(if|for|continue|void|not|return|def|in|and|global|true|false|True|False|bool|boolean|int|long)\b/;

const MOST_LINES_ABOVE = 7;

function highlighted(code: string): unknown[] {
  return code.split(KEYWORDS).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}

export interface Place {
  line: string;
  values: Record<string, number | string>;
}

export class CodePanel {
  readonly #context: ViewContext;
  #listing: HTMLElement | undefined;
  /** The sentence above it may take some of its room. */
  readonly #resizes = new ResizeObserver(() => this.#scrollToLine());
  /** What the listing was last scrolled for. */
  #scrolledFor = "";

  constructor(context: ViewContext) {
    this.#context = context;
  }

  readonly #bind = (listing: Element | undefined): void => {
    this.#listing = listing as HTMLElement | undefined;
    this.#resizes.disconnect();
    if (listing) this.#resizes.observe(listing);
  };

  /** Shows the function, which ends the listing, or else the lines round the marked one. */
  #scrollToLine(): void {
    const list = this.#listing;
    const line = list?.querySelector<HTMLElement>("[aria-current=step]");
    if (!line || !list) return;
    const { offsetTop, offsetHeight } = line;
    const above = Math.min(MOST_LINES_ABOVE, Math.floor(list.clientHeight / offsetHeight / 2));
    const last = list.scrollHeight - list.clientHeight;
    const isLong = last > MOST_LINES_ABOVE * offsetHeight;
    const top = isLong || offsetTop < last ? offsetTop - above * offsetHeight : last;
    // No line is cut at the top. The padding under the last one leaves room for that.
    const tops = Array.from(list.children, (child) => (child as HTMLElement).offsetTop);
    list.scrollTop = Math.max(0, ...tops.filter((other) => other <= Math.min(top + 1, last)));
  }

  /** The variables at the marked line. */
  values({ values }: Place): TemplateResult {
    return html`<code class="values">${Object.entries(values).map(([name, value]) => html`<span>${name} = <b>${value}</b></span> `)}</code>`;
  }

  /** The choice of language, and the whole program. */
  options(recipe: Recipe): TemplateResult {
    const { display, preferences } = this.#context;
    const words = SEARCH_WORDS[display.language];
    const choose = (language: CodeLanguage): void => {
      preferences.codeLanguage = language;
      display.redraw();
    };
    const program = (): string => listingFor(recipe, undefined, preferences.codeLanguage).program;
    return html`<div class="row">${dropDown(words.language, LANGUAGES, preferences.codeLanguage, choose)}${copyButton(display, words.copyProgram, program)}</div>`;
  }

  render(recipe: Recipe, own: OwnListing | undefined, { line }: Place): TemplateResult {
    const { display, preferences } = this.#context;
    const { program, shown } = listingFor(recipe, own, preferences.codeLanguage);
    const layout = [line, program.length, display.visibility.isOnScreen].join();
    // Measuring now would add a layout to the task that has just run a slice of the search.
    if (layout !== this.#scrolledFor) requestAnimationFrame(() => this.#scrollToLine());
    this.#scrolledFor = layout;
    return html`<section class="code">
      <pre tabindex="0" role="group" aria-label=${SEARCH_WORDS[display.language].panels.code} ${ref(this.#bind)}>${shown.map(
        ({ text, names }) =>
          html`<span aria-current=${names.includes(line) ? "step" : "false"}>${highlighted(text || " ")}</span>`,
      )}</pre>
    </section>`;
  }
}

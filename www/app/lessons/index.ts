// The Lessons tab: a list, and one lesson at a time.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Attributes, oneOf } from "../../elements/attributes";
import { fragmentOf, spell } from "../../elements/fragment";
import { icon } from "../../elements/icons";
import { PAGE_WORDS, type PageWords } from "../../i18n/page";
import { inPlace } from "../in-place";
import { prose } from "../prose";
import type { Look, Section } from "../section";
import { recall, remember } from "../storage";
import { COURSE, type Lesson } from "./course";
import { Sitting } from "./sitting";

const NUMBERS = COURSE.map((_, index) => String(index + 1)) as [string, ...string[]];

export class Lessons implements Section<Attributes> {
  readonly place = { page: "lessons" };
  readonly #redraw: () => void;
  readonly #solved: Set<unknown>;
  #number = NUMBERS[0];
  #sitting: Sitting | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    const solved = recall("localStorage", "solved");
    this.#solved = new Set(Array.isArray(solved) ? solved : []);
  }

  get state(): Attributes {
    return { lesson: this.#number };
  }

  get saved(): Attributes {
    return this.state;
  }

  async open({ lesson }: Attributes): Promise<void> {
    this.#number = oneOf("lesson", lesson, NUMBERS);
    this.#sitting = undefined;
  }

  resume(saved: Attributes): Promise<void> {
    return this.open(saved);
  }

  #onStanding(): void {
    if (this.#sitting?.standing === "solved") {
      this.#solved.add(this.#number);
      remember("localStorage", "solved", [...this.#solved]);
    }
    this.#redraw();
  }

  /** A real link, for a new tab; followed here, it keeps the link's language and theme. */
  #link(number: string, contents: unknown, kind: string): TemplateResult {
    const follow = async (): Promise<void> => {
      await this.open({ lesson: number });
      this.#redraw();
      scrollTo(0, 0);
      document.querySelector<HTMLElement>(".lessons h2")?.focus({ preventScroll: true });
    };
    return html`<a class=${kind} href=${fragmentOf(this.place, spell({ lesson: number }))}
      aria-current=${number === this.#number ? "page" : nothing} @click=${inPlace(follow)}>${contents}</a>`;
  }

  #list({ list, texts, solved }: PageWords["lessons"]): TemplateResult {
    const entry = (number: string, index: number): TemplateResult => {
      const isSolved = this.#solved.has(number);
      const contents = html`<span class="badge ${isSolved ? "solved" : ""}">${number}${isSolved ? icon("yes") : nothing}</span>
        <span class="name">${texts[index]?.title}</span>${isSolved ? html`<span class="unseen">${solved}</span>` : nothing}`;
      return html`<li>${this.#link(number, contents, "entry")}</li>`;
    };
    return html`<div role="navigation" aria-label=${list}><ol>${NUMBERS.map(entry)}</ol></div>`;
  }

  render({ language, theme }: Look): unknown {
    const { lessons } = PAGE_WORDS[language];
    const index = NUMBERS.indexOf(this.#number);
    const [text, next] = [lessons.texts[index], lessons.texts[index + 1]];
    this.#sitting ??= new Sitting(COURSE[index] as Lesson, () => this.#onStanding());
    const sitting = this.#sitting;
    const { figures, question, standing } = sitting;
    for (const figure of [...figures, question]) figure.choose({ theme });
    const replies = {
      open: "",
      solved: `${lessons.right}${text?.moral}`,
      helped: lessons.helped,
    };
    return keyed(
      this.#number,
      html`<div class="reading lessons"><div>
        ${this.#list(lessons)}
        <article>
          <h2 tabindex="-1">${text?.title}</h2>
          ${text?.paragraphs.map((paragraph, at) => html`<p>${prose(paragraph)}</p>${figures[at]}`)}
          <h3>${lessons.yourTurn}</h3>
          <p>${prose(text?.question ?? "")}</p>
          <div class="question">${question}</div>
          ${question.onTap ? html`<p class="muted small keyboard">${lessons.byKeyboard}</p>` : nothing}
          <p class="reply ${standing}" role="status">${prose(replies[standing])}</p>
          <div class="onward">
            <button @click=${() => sitting.reset()}>${lessons.reset}</button>
            ${next ? this.#link(String(index + 2), lessons.next(next.title), "next") : nothing}
          </div>
        </article>
      </div></div>`,
    );
  }
}

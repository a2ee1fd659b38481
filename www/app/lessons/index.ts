// The Lessons tab: a list, and one lesson at a time.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { icon } from "../../figure/controls/icons";
import { type Attributes, oneOf } from "../../state/attribute-values";
import { fragmentOf, spell } from "../../state/fragment";
import { type Language, sentenceIn } from "../../words/language";
import { inPlace } from "../in-place";
import { prose } from "../prose";
import type { Look, Section } from "../section";
import { recall, remember } from "../storage";
import { COURSE, type Lesson } from "./course";
import { OpenLesson } from "./open-lesson";
import { LESSON_WORDS } from "./words";

const NUMBERS = COURSE.map((_, index) => String(index + 1)) as [string, ...string[]];

export class Lessons implements Section<Attributes> {
  readonly name = "lessons";
  readonly title = sentenceIn(LESSON_WORDS, (words) => words.title);
  readonly place = { page: "lessons" };
  readonly #redraw: () => void;
  readonly #solved: Set<unknown>;
  #number = NUMBERS[0];
  #current: OpenLesson | undefined;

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
    this.#current = undefined;
  }

  resume(saved: Attributes): Promise<void> {
    return this.open(saved);
  }

  #onStanding(): void {
    if (this.#current?.standing === "solved") {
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

  #list(language: Language): TemplateResult {
    const { title, texts, solved } = LESSON_WORDS[language];
    const entry = (number: string, index: number): TemplateResult => {
      const isSolved = this.#solved.has(number);
      const contents = html`<span class="badge ${isSolved ? "solved" : ""}">${number}${isSolved ? icon("yes") : nothing}</span>
        <span class="name">${texts[index]?.title}</span>${isSolved ? html`<span class="unseen">${solved}</span>` : nothing}`;
      return html`<li>${this.#link(number, contents, "entry")}</li>`;
    };
    return html`<div role="navigation" aria-label=${title}><ol>${NUMBERS.map(entry)}</ol></div>`;
  }

  follow({ theme }: Look): void {
    this.#current ??= new OpenLesson(COURSE[NUMBERS.indexOf(this.#number)] as Lesson, () =>
      this.#onStanding(),
    );
    for (const figure of [...this.#current.figures, this.#current.question])
      Object.assign(figure, { theme });
  }

  render({ language }: Look): unknown {
    const current = this.#current;
    if (!current) return nothing;
    const words = LESSON_WORDS[language];
    const index = NUMBERS.indexOf(this.#number);
    const [text, next] = [words.texts[index], words.texts[index + 1]];
    const { figures, question, standing } = current;
    const replies = {
      open: "",
      solved: `${words.right}${text?.moral}`,
      helped: words.helped,
    };
    return keyed(
      this.#number,
      html`<div class="reading lessons"><div>
        ${this.#list(language)}
        <article>
          <h2 tabindex="-1">${text?.title}</h2>
          ${text?.paragraphs.map((paragraph, at) => html`<p>${prose(paragraph)}</p>${figures[at]}`)}
          <h3>${words.yourTurn}</h3>
          <p>${prose(text?.question ?? "")}</p>
          <div class="question">${question}</div>
          ${current.lesson.choice ? html`<p class="muted small keyboard">${words.byKeyboard}</p>` : nothing}
          <p class="reply ${standing}" role="status">${prose(replies[standing])}</p>
          <div class="onward">
            <button @click=${() => current.reset()}>${words.reset}</button>
            ${next ? this.#link(String(index + 2), words.next(next.title), "next") : nothing}
          </div>
        </article>
      </div></div>`,
    );
  }
}

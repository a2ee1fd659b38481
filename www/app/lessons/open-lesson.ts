// One lesson while it is open: its text, its live figures, and how its question stands.
//
// The figures are made as an author would make them, from public attributes and events alone.

import { html, nothing, type TemplateResult } from "lit";
import type { FigureElement } from "../../entries/elements";
import type { Attributes } from "../../state/attribute-values";
import type { Language } from "../../words/language";
import { prose } from "../prose";
import type { Look } from "../section";
import { PAGE_ADDRESS } from "../share/hosting";
import { COURSE, type Lesson } from "./course";
import type { Page } from "./page";
import { SharedSearch, type SharedWork } from "./shared-search";
import { LESSON_WORDS } from "./words";

/** `helped`: the engine finished the walk. */
type LessonStatus = "open" | "solved" | "helped";
type Element = FigureElement<unknown>;

/** What a forecast's remedy changes. A lesson's figure has no switch to change it back. */
const SEARCH = ["order", "rules"];

/** How far the reader has got with a question. */
export interface Progress {
  /** The properties that hold the reply. */
  changes?: Pick<Element, "walk" | "reply">;
  shared?: SharedWork;
}

function figureOf(attributes: Attributes): Element {
  const figure = document.createElement(attributes.maze ? "gridwalk-maze" : "gridwalk-tour");
  for (const [name, value] of Object.entries({ controls: "mini", ...attributes }))
    if (value !== undefined) figure.setAttribute(name, value);
  return figure as Element;
}

const hasOtherSearch = (figure: Element): boolean =>
  SEARCH.some((name) => (Reflect.get(figure, name) ?? null) !== figure.getAttribute(name));

export class OpenLesson implements Page {
  readonly shared: SharedSearch | undefined;
  status: LessonStatus = "open";
  readonly #index: number;
  readonly #lesson: Lesson;
  readonly #figures: Element[];
  #question: Element;
  readonly #onChange: () => void;

  constructor(index: number, onChange: () => void, { changes, shared }: Progress = {}) {
    this.#index = index;
    this.#lesson = COURSE[index] as Lesson;
    this.#onChange = onChange;
    this.#figures = this.#lesson.figures.map((attributes) =>
      figureOf({ ...attributes, playground: PAGE_ADDRESS }),
    );
    for (const figure of this.#figures) this.#watchSearch(figure);
    this.shared = this.#lesson.isShared ? new SharedSearch(this.#figures, shared) : undefined;
    this.#question = this.#newQuestion(changes);
  }

  get progress(): Progress {
    const { walk, reply } = this.#question;
    return { changes: { walk, reply }, shared: this.shared?.work };
  }

  #watchSearch(figure: Element): void {
    let wasOther = false;
    // Another search starts again, which shows a call.
    figure.addEventListener("step", () => {
      if (wasOther === hasOtherSearch(figure)) return;
      wasOther = !wasOther;
      this.#onChange();
    });
  }

  #newQuestion({ walk, reply }: Progress["changes"] = {}): Element {
    const figure = Object.assign(figureOf(this.#lesson.question), walk && { walk }, { reply });
    figure.addEventListener("checked", ({ detail: { standing: status } }) => {
      this.status = status === "right" ? "solved" : status === "helped" ? status : "open";
      this.#onChange();
    });
    return figure;
  }

  #reset(): void {
    this.#question = this.#newQuestion();
    this.status = "open";
    this.#onChange();
  }

  title(language: Language): string {
    return LESSON_WORDS[language].texts[this.#index]?.title ?? "";
  }

  follow({ theme }: Look): void {
    for (const figure of [...this.#figures, this.#question]) Object.assign(figure, { theme });
  }

  #wayBack(figure: Element | undefined, language: Language): TemplateResult | undefined {
    if (!figure || !hasOtherSearch(figure)) return undefined;
    const restore = (): void => {
      for (const name of SEARCH) Reflect.set(figure, name, figure.getAttribute(name));
      this.#onChange();
    };
    return html`<button @click=${restore}>${LESSON_WORDS[language].restore}</button>`;
  }

  render(language: Language): TemplateResult {
    const words = LESSON_WORDS[language];
    const text = words.texts[this.#index];
    const { status } = this;
    const replies = { open: "", solved: `${words.right}${text?.moral}`, helped: words.helped };
    const passage = (paragraph: string, at: number): TemplateResult =>
      html`<p>${prose(paragraph)}</p>${this.#figures[at]}${this.#wayBack(this.#figures[at], language)}`;
    return html`${text?.paragraphs.map(passage)}
      <h3>${words.yourTurn}</h3>
      <p>${prose(text?.question ?? "")}</p>
      <div class="your-turn">${this.#question}</div>
      ${this.#lesson.question.ask === "walk" ? nothing : html`<p class="muted small keyboard">${words.byKeyboard}</p>`}
      <p class="reply ${status}" role="status">${prose(replies[status])}</p>
      ${status === "open" ? nothing : html`<button @click=${() => this.#reset()}>${words.reset}</button>`}`;
  }
}

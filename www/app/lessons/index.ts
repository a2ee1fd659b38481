// The Learn tab: one course of lessons, articles, a lecture and problems, a page at a time.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Attributes, oneOf } from "../../state/attribute-values";
import { fragmentOf, spell } from "../../state/fragment";
import { inPlace } from "../in-place";
import type { Look, TabContents, TabOf } from "../section";
import { recall, remember } from "../storage";
import { contents } from "./contents";
import { isArticle, OpenArticle } from "./open-article";
import { OpenLesson, type Progress } from "./open-lesson";
import { PAGES, type PageName } from "./outline";
import type { Page } from "./page";
import { problemsPage } from "./problems";
import { LESSON_WORDS, nameOf } from "./words";

interface Saved {
  lesson?: string;
  /** By the page's name. */
  progress?: Record<string, unknown>;
}

export class Lessons implements TabContents<Saved> {
  readonly #redraw: () => void;
  readonly #turnPage: () => void;
  readonly #tabOf: TabOf;
  readonly #solved = new Set<unknown>();
  /** Every page that has been on show, as the reader left it. */
  readonly #opened = new Map<PageName, Page>();
  /** From before a reload. */
  #progress: Saved["progress"];
  #name: PageName = "1";
  #showsContents = false;

  constructor(redraw: () => void, turnPage: () => void, tabOf: TabOf) {
    this.#tabOf = tabOf;
    this.#redraw = redraw;
    this.#turnPage = turnPage;
    this.#gatherSolved();
    addEventListener("storage", () => {
      this.#gatherSolved();
      redraw();
    });
  }

  get state(): Attributes {
    return { lesson: this.#name };
  }

  get saved(): Saved {
    const progress = { ...this.#progress };
    for (const [name, page] of this.#opened) progress[name] = page.progress;
    return { lesson: this.#name, progress };
  }

  async open({ lesson }: Attributes): Promise<void> {
    this.#name = oneOf("lesson", lesson, PAGES);
    this.#showsContents = false;
  }

  resume({ lesson, progress }: Saved): Promise<void> {
    this.#progress = progress;
    this.#opened.clear();
    return this.open({ lesson });
  }

  /** Another of the browser's tabs may have solved some. */
  #gatherSolved(): void {
    const solved = recall("localStorage", "solved");
    if (Array.isArray(solved)) for (const number of solved) this.#solved.add(number);
  }

  #tick(name: PageName): void {
    this.#gatherSolved();
    this.#solved.add(name);
    remember("localStorage", "solved", [...this.#solved]);
  }

  /** A real link, for a new tab; followed here, it keeps the link's language and theme. */
  #link(name: PageName, face: unknown, look: string): TemplateResult {
    const follow = (): void => {
      const isOther = name !== this.#name;
      this.#name = name;
      this.#showsContents = false;
      if (isOther) this.#turnPage();
      else this.#redraw();
      scrollTo(0, 0);
      document.querySelector<HTMLElement>(".lessons h2")?.focus({ preventScroll: true });
    };
    return html`<a class=${look} href=${fragmentOf({ page: "lessons" }, spell({ lesson: name }))}
      aria-current=${name === this.#name ? "page" : nothing} @click=${inPlace(follow)}>${face}</a>`;
  }

  #begin(name: PageName): Page {
    const progress = this.#progress?.[name];
    if (name === "problems") return problemsPage;
    if (isArticle(name)) return new OpenArticle(name, progress);
    const onChange = (): void => {
      if (lesson.status === "solved") this.#tick(name);
      this.#redraw();
    };
    const lesson = new OpenLesson(Number(name) - 1, onChange, progress as Progress | undefined);
    // A reader who has given their knight's directions once need not give them again.
    const directions = this.#tabOf("tour")?.directions;
    if (directions && !lesson.shared?.work.attributes?.directions)
      lesson.shared?.give({ directions });
    return lesson;
  }

  follow(look: Look): void {
    const page = this.#opened.get(this.#name) ?? this.#begin(this.#name);
    this.#opened.set(this.#name, page);
    page.follow?.(look);
  }

  render({ language }: Look): unknown {
    const page = this.#opened.get(this.#name);
    if (!page) return nothing;
    const next = PAGES[PAGES.indexOf(this.#name) + 1];
    const list = contents({
      language,
      current: this.#name,
      solved: this.#solved,
      isOpen: this.#showsContents,
      toggle: () => {
        this.#showsContents = !this.#showsContents;
        this.#redraw();
      },
      link: (...link) => this.#link(...link),
    });
    return keyed(
      this.#name,
      html`<div class="reading lessons"><div>
        ${list}
        <article>
          <h2 tabindex="-1">${page.title(language)}</h2>
          ${page.render(language)}
          ${next ? this.#link(next, LESSON_WORDS[language].next(nameOf(next, language)), "next") : nothing}
        </article>
      </div></div>`,
    );
  }
}

// The cases of a judge file with their verdicts. Only the rows in view exist in the page.

import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Spec } from "../../generated/core";
import type { Judging } from "../../state/judging";
import { copyButton } from "../controls";
import { styled } from "../controls/styled";
import { CONTROL_WORDS } from "../controls/words";
import type { Display } from "../display";
import { TEXT_WORDS } from "./words";

const ROW_PX = 30;
const ROWS_IN_VIEW = 6;
/** Browsers cap an element's height; a longer list scrolls by several rows per notch. */
const TALLEST_PX = 8e6;
const SIGNS = { yes: "✓ YES", no: "✕ NO", unknown: "? UNKNOWN" };

export class CaseList {
  readonly judging: Judging;
  readonly #display: Display;
  readonly #summary: (spec: Spec) => string;
  #top = 0;
  #list: Element | undefined;
  #selected = -1;

  constructor(display: Display, judging: Judging, summary: (spec: Spec) => string) {
    this.#display = display;
    this.judging = judging;
    this.#summary = summary;
  }

  /** The list's element is made anew after a visit to another view. It can scroll once it is laid out. */
  readonly #restoreScroll = (list: Element | undefined): void => {
    this.#list = list;
    queueMicrotask(() => list?.scrollTo(0, this.#top));
  };

  get #length(): number {
    return this.judging.file.cases.length;
  }

  get #pixelsPerRow(): number {
    return Math.min(ROW_PX, TALLEST_PX / this.#length);
  }

  /** Brings the case on the board into view, whether a key, a paste, Undo or a reload put it there. */
  #reveal(index: number): void {
    if (index === this.#selected) return;
    this.#selected = index;
    if (index < 0) return;
    const first = this.#top / this.#pixelsPerRow;
    this.#top = Math.min(index, Math.max(first, index + 1 - ROWS_IN_VIEW)) * this.#pixelsPerRow;
    this.#restoreScroll(this.#list);
  }

  #onKey(event: KeyboardEvent, selected: number, open: (index: number) => void): void {
    const jumps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: ROWS_IN_VIEW,
      PageUp: -ROWS_IN_VIEW,
      End: Infinity,
      Home: -Infinity,
    };
    const jump = jumps[event.key];
    if (jump === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    open(Math.max(0, Math.min(selected + jump, this.#length - 1)));
  }

  #row(index: number, selected: number, open: (index: number) => void): TemplateResult {
    const spec = this.judging.file.cases.at(index);
    const verdict = this.judging.verdicts[index];
    return html`<div class="case" role="option" id="case-${index}" aria-selected=${index === selected}
      aria-posinset=${index + 1} aria-setsize=${this.#length} @click=${() => open(index)}>
      <span>${TEXT_WORDS[this.#display.language].caseNumber(index + 1)}</span>
      <span class="muted">${spec.rows} × ${spec.cols}, ${this.#summary(spec)}</span>
      <b class=${verdict ?? "muted"}>${verdict ? SIGNS[verdict] : "…"}</b>
    </div>`;
  }

  /** `selected` is -1 if the board shows none of the cases. It `isEarlier` than a text that was refused. */
  render(
    selected: number,
    isEarlier: boolean,
    open: (index: number) => void,
    close: () => void,
  ): TemplateResult {
    const { language } = this.#display;
    const words = TEXT_WORDS[language];
    const length = this.#length;
    this.#reveal(selected);
    const exact = this.#top / this.#pixelsPerRow;
    const first = Math.min(Math.floor(exact), length - 1);
    const indices = Array.from(
      { length: Math.min(ROWS_IN_VIEW + 2, length - first) },
      (_, at) => first + at,
    );
    const height =
      Math.max(0, length - ROWS_IN_VIEW) * this.#pixelsPerRow +
      Math.min(length, ROWS_IN_VIEW) * ROW_PX;
    const output = (): string => `${this.judging.verdicts.join("\n").toUpperCase()}\n`;
    const onScroll = (event: Event): void => {
      this.#top = (event.target as Element).scrollTop;
      this.#display.redraw();
    };
    return html`<section>
      <div class="heading">
        <span>${words.caseCount(length, this.judging.counts)}</span>
        <button class="link" @click=${close}>${CONTROL_WORDS[language].close}</button>
      </div>
      <div class="cases" role="listbox" tabindex="0" aria-label=${words.cases} ${ref(this.#restoreScroll)}
        aria-activedescendant=${indices.includes(selected) ? `case-${selected}` : ""}
        @scroll=${onScroll} @keydown=${(event: KeyboardEvent) => this.#onKey(event, selected, open)}>
        <div ${styled({ height: `${height}px`, "padding-top": `${this.#top - (exact - first) * ROW_PX}px` })}>
          ${indices.map((index) => this.#row(index, selected, open))}
        </div>
      </div>
      <div class="case-notes">
        <p class="small ${isEarlier ? "no" : "muted"}">${isEarlier ? words.areEarlier : words.outputOf(selected + 1)}</p>
        ${copyButton(this.#display, isEarlier ? words.copyEarlierOutput : words.copyOutput, output, !this.judging.isDone)}
      </div>
    </section>`;
  }
}

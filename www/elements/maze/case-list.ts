// The cases of a judge file with their verdicts. Only the rows in view exist in the page.

import { html, type TemplateResult } from "lit";
import { answerCases } from "../../api/answers";
import type { Cases } from "../../api/reading";
import type { CoreAnswer } from "../../generated/core";
import { copyButton } from "../controls";
import type { Host } from "../host";
import { styled } from "../styled";

const ROW_PX = 30;
const ROWS_IN_VIEW = 6;
/** Browsers cap an element's height; a longer list scrolls several rows a notch. */
const TALLEST_PX = 8e6;
const SIGNS = { yes: "✓ YES", no: "✕ NO", unknown: "? UNKNOWN" };

export class CaseList {
  readonly cases: Cases;
  readonly text: string;
  readonly #host: Host;
  readonly #verdicts: CoreAnswer["verdict"][] = [];
  readonly #counts = { yes: 0, no: 0, unknown: 0 };
  #judging: AbortController | undefined;
  #top = 0;

  constructor(host: Host, text: string, cases: Cases) {
    this.#host = host;
    this.text = text;
    this.cases = cases;
  }

  /** Goes on from the first case that has no verdict. */
  start(): void {
    if (this.#judging) return;
    this.#judging = new AbortController();
    const { signal } = this.#judging;
    let shownAt = 0;
    const record = ({ verdict }: CoreAnswer): void => {
      this.#counts[verdict]++;
      const isLast = this.#verdicts.push(verdict) === this.cases.length;
      if (!isLast && this.#verdicts.length > ROWS_IN_VIEW && performance.now() < shownAt + 50)
        return;
      shownAt = performance.now();
      this.#host.requestUpdate();
    };
    const judge = (turn: AbortSignal): Promise<void> =>
      answerCases(this.cases, { signal: turn }, record, this.#verdicts.length);
    this.#host.presence.whileOnScreen(signal, judge).catch((error: unknown) => {
      if (!signal.aborted) this.#host.report(error);
    });
  }

  stop(): void {
    this.#judging?.abort();
    this.#judging = undefined;
  }

  get #pixelsPerRow(): number {
    return Math.min(ROW_PX, TALLEST_PX / this.cases.length);
  }

  #reveal(list: Element, index: number): void {
    const first = list.scrollTop / this.#pixelsPerRow;
    const top = Math.min(index, Math.max(first, index + 1 - ROWS_IN_VIEW));
    list.scrollTop = top * this.#pixelsPerRow;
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
    const index = Math.max(0, Math.min(selected + jump, this.cases.length - 1));
    this.#reveal(event.currentTarget as Element, index);
    open(index);
  }

  #row(index: number, selected: number, open: (index: number) => void): TemplateResult {
    const { rows, cols, steps } = this.cases.at(index);
    const verdict = this.#verdicts[index];
    return html`<div class="case" role="option" id="case-${index}" aria-selected=${index === selected}
      aria-posinset=${index + 1} aria-setsize=${this.cases.length} @click=${() => open(index)}>
      <span>${this.#host.words.caseNumber(index + 1)}</span>
      <span class="muted">${rows} × ${cols}, T = ${steps}</span>
      <b class=${verdict ?? "muted"}>${verdict ? SIGNS[verdict] : "…"}</b>
    </div>`;
  }

  /** `selected` is -1 if the board shows none of the cases. */
  render(selected: number, open: (index: number) => void, close: () => void): TemplateResult {
    const { words } = this.#host;
    const { length } = this.cases;
    const exact = this.#top / this.#pixelsPerRow;
    const first = Math.min(Math.floor(exact), length - 1);
    const indices = Array.from(
      { length: Math.min(ROWS_IN_VIEW + 2, length - first) },
      (_, at) => first + at,
    );
    const height =
      Math.max(0, length - ROWS_IN_VIEW) * this.#pixelsPerRow +
      Math.min(length, ROWS_IN_VIEW) * ROW_PX;
    const output = (): string => `${this.#verdicts.join("\n").toUpperCase()}\n`;
    const onScroll = (event: Event): void => {
      this.#top = (event.target as Element).scrollTop;
      this.#host.requestUpdate();
    };
    return html`<section>
      <div class="heading">
        <span>${words.caseCount(length, this.#counts)}</span>
        ${copyButton(this.#host, words.copyOutput, output, this.#verdicts.length < length)}
        <button class="link" @click=${close}>${words.close}</button>
      </div>
      <div class="cases" role="listbox" tabindex="0" aria-label=${words.cases}
        aria-activedescendant=${indices.includes(selected) ? `case-${selected}` : ""}
        @scroll=${onScroll} @keydown=${(event: KeyboardEvent) => this.#onKey(event, selected, open)}>
        <div ${styled({ height: `${height}px`, "padding-top": `${this.#top - (exact - first) * ROW_PX}px` })}>
          ${indices.map((index) => this.#row(index, selected, open))}
        </div>
      </div>
    </section>`;
  }
}

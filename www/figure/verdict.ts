// The answer engine's verdict, in words.

import { html, nothing, type TemplateResult } from "lit";
import type { CoreAnswer, Spec } from "../generated/core";
import { type Answering, LONGER, type Result } from "../state/answering";
import { joined } from "../words/language";
import { icon } from "./controls/icons";
import type { Reporter } from "./display";
import type { Drawing } from "./puzzle";
import type { Tool } from "./tool";
import { FIGURE_WORDS } from "./words";

export function verdictCard(
  classes: string,
  headline: unknown,
  rest: unknown = nothing,
): TemplateResult {
  return html`<div class="verdict ${classes}" role="status"><p class="word">${headline}</p>${rest}</div>`;
}

export class Verdict {
  readonly #reporter: Reporter;
  readonly #puzzle: Drawing;
  readonly #answering: Answering;
  readonly #tools: readonly Tool[];

  constructor(reporter: Reporter, puzzle: Drawing, answering: Answering, tools: readonly Tool[]) {
    this.#reporter = reporter;
    this.#puzzle = puzzle;
    this.#answering = answering;
    this.#tools = tools;
  }

  /** Absent while it is being worked out. */
  get result(): Result | undefined {
    return this.#answering.result;
  }

  /** Empty for an answer that is unknown. */
  sentence(spec: Spec, answer: CoreAnswer): string {
    const { language } = this.#reporter;
    if (answer.verdict === "unknown") return "";
    if (answer.verdict === "no")
      return joined(
        language,
        answer.explanation?.[language],
        this.#puzzle.legend(answer.reason, language),
      );
    const remarks = this.#tools.map((tool) => tool.remark?.(spec));
    return joined(language, this.#puzzle.sayYes(spec, answer.path, language), ...remarks);
  }

  /** For under a picture. */
  caption(spec: Spec): string {
    const answer = this.result?.answer;
    if (!answer || answer.verdict === "unknown")
      return FIGURE_WORDS[this.#reporter.language].unknown;
    return `${answer.verdict.toUpperCase()} · ${this.sentence(spec, answer)}`;
  }

  /** The verdict, and unless `isBrief`, its sentence. */
  card(spec: Spec, isBrief = false): TemplateResult {
    const words = FIGURE_WORDS[this.#reporter.language];
    const size = isBrief ? "brief" : "";
    if (this.#answering.hasFailed) return verdictCard(`unknown ${size}`, words.failed);
    if (!this.result) return verdictCard(`working ${size}`, words.working);

    const { answer, tookMs, timeLimitMs } = this.result;
    if (answer.verdict === "unknown") {
      const rest =
        answer.cause === "time"
          ? html`<p>${words.gaveUp(tookMs)}</p>
              <button @click=${() => this.#answering.tryLonger()}>${words.tryLonger(timeLimitMs * LONGER)}</button>`
          : html`<p>${words.outOfMemory}</p>`;
      return verdictCard(`unknown ${size}`, html`${icon("unknown")}${words.unknown}`, rest);
    }
    return verdictCard(
      `${answer.verdict} ${size}`,
      html`${icon(answer.verdict)}${answer.verdict.toUpperCase()}
        <span class="took">${isBrief ? this.#puzzle.summary(spec) : words.took(tookMs)}</span>`,
      isBrief ? nothing : html`<p>${this.sentence(spec, answer)}</p>`,
    );
  }
}

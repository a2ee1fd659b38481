import { html, nothing, type TemplateResult } from "lit";
import type { Size } from "../board/scene";
import type { Answering } from "./answering";
import type { FigureHost } from "./host";
import { icon } from "./icons";

/** How much longer "try longer" tries. */
const LONGER = 6;

/** The verdict, and unless `isBrief`, its sentence. */
export function verdictCard<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  answering: Answering<Puzzle>,
  isBrief = false,
): TemplateResult {
  const { words, puzzle } = host;
  const { result } = answering;
  const card = (kind: string, content: TemplateResult): TemplateResult =>
    html`<div class="verdict ${kind} ${isBrief ? "brief" : ""}" role="status">${content}</div>`;
  if (!result || !puzzle) return card("working", html`<p class="word">${words.working}</p>`);

  const { answer, tookMs, timeLimitMs } = result;
  if (answer.verdict === "unknown") {
    const longer = timeLimitMs * LONGER;
    return card(
      "unknown",
      html`<p class="word">${icon("unknown")}${words.unknown}</p>
        <p>${answer.cause === "time" ? words.gaveUp(tookMs) : words.outOfMemory}</p>
        ${
          answer.cause === "time"
            ? html`<button @click=${() => answering.ask(longer)}>${words.tryLonger(longer)}</button>`
            : nothing
        }`,
    );
  }
  return card(
    answer.verdict,
    html`<p class="word">${icon(answer.verdict)}${answer.verdict.toUpperCase()}
        <span class="took">${isBrief ? host.summaryOf(puzzle) : words.took(tookMs)}</span></p>
      ${isBrief ? nothing : html`<p>${host.sentenceOf(puzzle, answer)}</p>`}`,
  );
}

export function verdictCaption<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  { result }: Answering<Puzzle>,
): string {
  const { words, puzzle } = host;
  if (!puzzle || !result || result.answer.verdict === "unknown") return words.unknown;
  return `${result.answer.verdict.toUpperCase()} · ${host.sentenceOf(puzzle, result.answer)}`;
}

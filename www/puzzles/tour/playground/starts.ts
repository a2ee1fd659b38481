// "Where can I start?": marks the squares from which the board has a tour.

import { html, type TemplateResult } from "lit";
import { type AskOptions, askForPartial, boardRequest } from "../../../api/asking";
import type { Scene } from "../../../board/scene";
import type { Display } from "../../../figure/display";
import type { Tool, ToolInput } from "../../../figure/tool";
import { FIGURE_WORDS } from "../../../figure/words";
import type { Spec, Starts } from "../../../generated/core";
import { Refining } from "../../../state/refining";
import { TOOL_WORDS } from "./words";

const WORKS = 1;
const UNDECIDED = 2;

async function findStarts(board: Spec, options: AskOptions): Promise<Starts> {
  const cells = board.rows * board.cols;
  const request = boardRequest("findStarts", [board], ({ undecided }) => undecided === 0);
  const starts = await askForPartial(request, options);
  return (
    starts ?? { verdicts: new Uint8Array(cells).fill(UNDECIDED), working: 0, undecided: cells }
  );
}

export class StartsOverlay implements Tool {
  readonly #display: Display;
  readonly #starts: Refining<Spec, Starts>;
  #isShown = false;
  #hasFailed = false;

  constructor(display: Display) {
    this.#display = display;
    this.#starts = new Refining(display, {
      // Moving the start changes nothing.
      keyOf: ({ rows, cols, blocked, end, closed }) => [rows, cols, blocked, end, closed],
      find: (board, options) =>
        findStarts(board, options).catch((error) => {
          if (options.signal?.aborted) throw error;
          // It would otherwise say for ever that it is working.
          this.#hasFailed = true;
          display.report(error);
          return undefined;
        }),
      isSettled: () => true,
      timeLimitsMs: [10_000],
    });
  }

  follow({ spec, showsDetails }: ToolInput): void {
    this.#isShown = showsDetails;
    if (!showsDetails) this.#hasFailed = false;
    this.#starts.follow(showsDetails ? spec : undefined);
  }

  offer(): string {
    return TOOL_WORDS[this.#display.language].whereToStart;
  }

  onAsked(spec: Spec): void {
    if (!this.#hasFailed) return;
    this.#hasFailed = false;
    this.#starts.follow(undefined);
    this.#starts.follow(spec);
  }

  annotate(scene: Scene): Scene {
    if (!this.#isShown) return scene;
    const verdicts = this.#starts.result?.verdicts;
    return {
      ...scene,
      // A finished tour would cover every mark.
      line: scene.line?.isPlayed ? scene.line : undefined,
      label: undefined,
      shades: verdicts && [
        { covers: (cell) => verdicts[cell] === WORKS, tone: "yes", sign: "tick" },
        { covers: (cell) => verdicts[cell] === UNDECIDED, tone: "muted", sign: "query" },
      ],
    };
  }

  contentsOf(cell: number): string | undefined {
    return this.#starts.result?.verdicts[cell] === WORKS
      ? TOOL_WORDS[this.#display.language].goodStart
      : undefined;
  }

  details(): TemplateResult {
    const { language } = this.#display;
    const words = TOOL_WORDS[language];
    const starts = this.#starts.result;
    const sentence = starts
      ? words.startsFound(starts.working, starts.undecided)
      : FIGURE_WORDS[language][this.#hasFailed ? "failed" : "working"];
    return html`<section class="tool-row"><p aria-live="polite">${sentence}</p></section>`;
  }
}

// "Where can I start?": marks the squares from which the board has a tour.

import { html, type TemplateResult } from "lit";
import { type AskOptions, askForPartial } from "../../../api/asking";
import type { Scene } from "../../../board/scene";
import { toggleButton } from "../../../figure/controls";
import type { Display } from "../../../figure/display";
import type { Tool, ToolInput } from "../../../figure/tool";
import { FIGURE_WORDS } from "../../../figure/words";
import type { Spec, Starts } from "../../../generated/core";
import { Refining } from "../../../state/refining";
import { TOOL_WORDS } from "./words";

const [WORKS, UNDECIDED] = [1, 2];

async function findStarts(board: Spec, options: AskOptions): Promise<Starts> {
  const cells = board.rows * board.cols;
  const starts = await askForPartial<"findStarts">(
    {
      job: (limit) => ({ name: "findStarts", input: [board, limit] }),
      cells,
      isSettled: ({ undecided }) => undecided === 0,
    },
    options,
  );
  return (
    starts ?? { verdicts: new Uint8Array(cells).fill(UNDECIDED), working: 0, undecided: cells }
  );
}

export class StartsOverlay implements Tool {
  readonly #display: Display;
  readonly #starts: Refining<Spec, Starts>;
  #isOn = false;
  #spec: Spec | undefined;

  constructor(display: Display) {
    this.#display = display;
    this.#starts = new Refining(display, {
      // Moving the start changes nothing.
      keyOf: ({ rows, cols, blocked, end, closed }) => [rows, cols, blocked, end, closed],
      find: findStarts,
      isSettled: () => true,
      timeLimitsMs: [10_000],
    });
  }

  follow({ spec }: Pick<ToolInput, "spec">): void {
    this.#spec = spec;
    this.#starts.follow(this.#isOn ? spec : undefined);
  }

  button(): TemplateResult {
    return toggleButton(TOOL_WORDS[this.#display.language].whereToStart, this.#isOn, (isOn) => {
      this.#isOn = isOn;
      this.follow({ spec: this.#spec });
      this.#display.redraw();
    });
  }

  annotate(scene: Scene): Scene {
    if (!this.#isOn) return scene;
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

  details(): TemplateResult | undefined {
    if (!this.#isOn) return undefined;
    const starts = this.#starts.result;
    const sentence = starts
      ? TOOL_WORDS[this.#display.language].startsFound(starts.working, starts.undecided)
      : FIGURE_WORDS[this.#display.language].working;
    return html`<p class="starts" aria-live="polite">${sentence}</p>`;
  }
}

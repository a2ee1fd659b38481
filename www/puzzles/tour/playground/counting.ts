// Counts a board's tours on request, for as long as the reader lets it.

import { html, nothing, type TemplateResult } from "lit";
import { count as countTours } from "../../../api/answers";
import { askForPartial } from "../../../api/asking";
import { sleep } from "../../../api/pacing";
import type { Display } from "../../../figure/display";
import type { Tool, ToolInput } from "../../../figure/tool";
import type { CoreAnswer, Sentence, Spec } from "../../../generated/core";
import { Latest } from "../../../state/latest";
import { TOOL_WORDS } from "./words";

type Count =
  | { is: "running"; share: number; found: number }
  | { is: "stopped"; found: number }
  | { is: "done"; tours: bigint };

/** A count that takes longer than this may never end, so an estimate is made beside it. */
const ESTIMATE_AFTER_MS = 1000;
/** A quick one, and then a closer one. A slow device may get only the second. */
const ESTIMATE_TIMES_MS = [2000, 10_000];

export class Counting implements Tool {
  readonly #display: Display;
  readonly #latest = new Latest();
  #board: Spec | undefined;
  #count: Count | undefined;
  #estimate: Sentence | undefined;

  constructor(display: Display) {
    this.#display = display;
  }

  /** Drops the count if it is not of `board`. */
  follow({ spec: board }: ToolInput): void {
    if (board === this.#board) return;
    this.#latest.stop();
    this.#board = board;
    this.#count = undefined;
    this.#estimate = undefined;
  }

  #show(count: Count): void {
    this.#count = count;
    this.#display.redraw();
  }

  #stop(): void {
    this.#latest.stop();
    if (this.#count?.is === "running") this.#show({ is: "stopped", found: this.#count.found });
  }

  async #estimateIfSlow(board: Spec, signal: AbortSignal): Promise<void> {
    await sleep(ESTIMATE_AFTER_MS);
    for (const timeLimitMs of ESTIMATE_TIMES_MS) {
      if (signal.aborted || this.#count?.is !== "running") return;
      const estimate = await askForPartial<"estimateTours">(
        {
          job: (limit) => ({ name: "estimateTours", input: [board, limit] }),
          cells: board.rows * board.cols,
          isSettled: () => true,
        },
        { signal, timeLimitMs, isHeavy: true },
      );
      signal.throwIfAborted();
      this.#estimate = estimate ?? this.#estimate;
      this.#display.redraw();
    }
  }

  async #start(board: Spec): Promise<void> {
    const signal = this.#latest.restart();
    const onProgress = (share: number, found: number): void =>
      this.#show({ is: "running", share, found });
    onProgress(0, 0);
    const report = (error: unknown): void => {
      if (!signal.aborted) this.#display.report(error);
    };
    this.#estimateIfSlow(board, signal).catch(report);
    try {
      const tours = await countTours(board, {
        signal,
        onProgress,
        timeLimitMs: Infinity,
      });
      signal.throwIfAborted();
      if (tours === undefined) this.#stop();
      else this.#show({ is: "done", tours: BigInt(tours) });
    } catch (error) {
      report(error);
    }
  }

  details(board: Spec, answer: CoreAnswer | undefined): TemplateResult {
    const words = TOOL_WORDS[this.#display.language];
    const count = this.#count;
    const isRunning = count?.is === "running";
    const sentence =
      count?.is === "done"
        ? words.tourCount(
            count.tours,
            board.closed ?? false,
            board.start !== undefined,
            board.end !== undefined,
          )
        : count && words.foundSoFar(count.found, isRunning);
    const estimate = count?.is !== "done" && this.#estimate?.[this.#display.language];
    return html`<section class="inquiry">
      <button ?disabled=${!answer} @click=${() => (isRunning ? this.#stop() : this.#start(board))}>
        ${isRunning ? words.stopCounting : words.countTours}</button>
      <div>
        <p aria-live=${isRunning ? "off" : "polite"}>${sentence}</p>
        <progress ?hidden=${!isRunning} aria-label=${words.countTours} value=${isRunning ? count.share : 0}></progress>
      </div>
    </section>${estimate ? html`<p class="small" role="status">${estimate}</p>` : nothing}`;
  }
}

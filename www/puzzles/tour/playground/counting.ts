// Counts a board's tours on request, for as long as the reader lets it.

import { html, type TemplateResult } from "lit";
import { count as countTours } from "../../../api/answers";
import type { Display } from "../../../figure/display";
import type { Tool, ToolInput } from "../../../figure/tool";
import type { CoreAnswer, Spec } from "../../../generated/core";
import { Latest } from "../../../state/latest";
import { TOOL_WORDS } from "./words";

type Count =
  | { is: "running"; share: number; found: number }
  | { is: "stopped"; found: number }
  | { is: "done"; tours: bigint };

export class Counting implements Tool {
  readonly #display: Display;
  readonly #latest = new Latest();
  #board: Spec | undefined;
  #count: Count | undefined;

  constructor(display: Display) {
    this.#display = display;
  }

  /** Drops the count if it is not of `board`. */
  follow({ spec: board }: ToolInput): void {
    if (board === this.#board) return;
    this.#latest.stop();
    this.#board = board;
    this.#count = undefined;
  }

  #show(count: Count): void {
    this.#count = count;
    this.#display.redraw();
  }

  #stop(): void {
    this.#latest.stop();
    if (this.#count?.is === "running") this.#show({ is: "stopped", found: this.#count.found });
  }

  async #start(board: Spec): Promise<void> {
    const signal = this.#latest.restart();
    const onProgress = (share: number, found: number): void =>
      this.#show({ is: "running", share, found });
    onProgress(0, 0);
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
      if (!signal.aborted) this.#display.report(error);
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
    return html`<section class="inquiry">
      <button ?disabled=${!answer} @click=${() => (isRunning ? this.#stop() : this.#start(board))}>
        ${isRunning ? words.stopCounting : words.countTours}</button>
      <div>
        <p aria-live=${isRunning ? "off" : "polite"}>${sentence}</p>
        <progress ?hidden=${!isRunning} aria-label=${words.countTours} value=${isRunning ? count.share : 0}></progress>
      </div>
    </section>`;
  }
}

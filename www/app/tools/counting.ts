// Counts a board's tours on request, for as long as the reader lets it.

import { html, type TemplateResult } from "lit";
import { tourCount } from "../../api/answers";
import type { Host } from "../../elements/host";
import { Latest } from "../../elements/latest";
import type { Tool } from "../../elements/tool";
import { type Board, requestOf } from "../../elements/tour/board";
import { wordsOf } from "./words";

type Count =
  | { is: "running"; share: number; found: number }
  | { is: "stopped"; found: number }
  | { is: "done"; tours: bigint };

export class Counting implements Tool<Board> {
  readonly #host: Host;
  readonly #latest = new Latest();
  #board: Board | undefined;
  #count: Count | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController({ hostDisconnected: () => this.#stop() });
  }

  /** Drops the count if it is not of `board`. */
  follow(board: Board | undefined): void {
    if (board === this.#board) return;
    this.#latest.stop();
    this.#board = board;
    this.#count = undefined;
  }

  #show(count: Count): void {
    this.#count = count;
    this.#host.requestUpdate();
  }

  #stop(): void {
    this.#latest.stop();
    if (this.#count?.is === "running") this.#show({ is: "stopped", found: this.#count.found });
  }

  async #start(board: Board): Promise<void> {
    const signal = this.#latest.restart();
    const onProgress = (share: number, found: number): void =>
      this.#show({ is: "running", share, found });
    onProgress(0, 0);
    try {
      const tours = await tourCount(requestOf(board), {
        signal,
        onProgress,
        timeLimitMs: Infinity,
      });
      signal.throwIfAborted();
      if (tours === undefined) this.#stop();
      else this.#show({ is: "done", tours: BigInt(tours) });
    } catch (error) {
      if (!signal.aborted) this.#host.report(error);
    }
  }

  details(board: Board): TemplateResult | undefined {
    if (this.#host.answer?.verdict !== "yes") return undefined;
    const words = wordsOf(this.#host);
    const count = this.#count;
    const isRunning = count?.is === "running";
    const sentence =
      count?.is === "done"
        ? words.tourCount(count.tours, board.closed, board.start !== undefined)
        : count && words.foundSoFar(count.found, isRunning);
    return html`<section class="counting">
      <button ?hidden=${count?.is === "done"} @click=${() => (isRunning ? this.#stop() : this.#start(board))}>
        ${isRunning ? words.stopCounting : words.countTours}</button>
      <div>
        <p aria-live=${isRunning ? "off" : "polite"}>${sentence}</p>
        <progress ?hidden=${!isRunning} aria-label=${words.countTours} value=${isRunning ? count.share : 0}></progress>
      </div>
    </section>`;
  }
}

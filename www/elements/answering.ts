// Keeps the answer in step with the puzzle. A stale answer never replaces a newer one.

import type { ReactiveController } from "lit";
import { GIANT } from "../api/asking";
import { withCore } from "../api/core";
import { DEFAULT_TIME_LIMIT_MS } from "../api/limits";
import { SLICE_MS } from "../api/pacing";
import type { Size } from "../board/scene";
import { longTrailOf, type Trail } from "../board/trail";
import type { CoreAnswer } from "../generated/core";
import type { FigureHost } from "./host";
import { Latest } from "./latest";

/** Long enough for a drag to reach its next cell before a worker is started on this one. */
const PATIENCE_MS = 60;

export interface Result {
  answer: CoreAnswer;
  /** The path of a YES. */
  trail?: Trail;
  tookMs: number;
  timeLimitMs: number;
}

export class Answering<Puzzle extends Size> implements ReactiveController {
  /** For the current puzzle; absent while it is being worked out. */
  result: Result | undefined;
  readonly #host: FigureHost<Puzzle>;
  readonly #latest = new Latest();

  constructor(host: FigureHost<Puzzle>) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    if (!this.result) void this.ask();
  }

  hostDisconnected(): void {
    this.#latest.stop();
  }

  forget(): void {
    this.#latest.stop();
    this.result = undefined;
  }

  async #solve(puzzle: Puzzle, timeLimitMs: number, signal: AbortSignal): Promise<Result> {
    const began = await withCore(() => performance.now());
    const asking = { signal, timeLimitMs, urgent: true, patienceMs: PATIENCE_MS };
    const answer = await this.#host.solve(puzzle, asking);
    const tookMs = performance.now() - began;
    const area = puzzle.rows * puzzle.cols;
    const trail =
      answer.verdict === "yes" ? await longTrailOf(answer.path, area, signal) : undefined;
    return { answer, trail, tookMs, timeLimitMs };
  }

  async ask(timeLimitMs = DEFAULT_TIME_LIMIT_MS): Promise<void> {
    const host = this.#host;
    const { puzzle } = host;
    const signal = this.#latest.restart();
    this.result = undefined;
    host.requestUpdate();
    if (!puzzle || !host.isConnected) return;
    try {
      // So that the time taken leaves out the drawing that is due anyway.
      await host.updateComplete;
      signal.throwIfAborted();
      const isLight = !host.presence.isOnScreen && puzzle.rows * puzzle.cols <= GIANT;
      // Off screen there is one slice, which answers most figures in time for a script or a printer.
      const quick = isLight ? await this.#solve(puzzle, SLICE_MS, signal) : undefined;
      const result =
        quick && quick.answer.verdict !== "unknown"
          ? quick
          : await host.presence.whileOnScreen(signal, (turn) =>
              this.#solve(puzzle, timeLimitMs, turn),
            );
      signal.throwIfAborted();
      this.result = result;
      host.requestUpdate();
      host.dispatchEvent(new CustomEvent("answer", { detail: result.answer, bubbles: true }));
    } catch (error) {
      if (!signal.aborted) host.report(error);
    }
  }
}

// Extra work on a puzzle that has something to show early, and more if it is given longer.

import type { Asking } from "../api/asking";
import { SLICE_MS } from "../api/pacing";
import type { Host } from "./host";
import { Latest } from "./latest";

/** The first fits this thread; the others go to a worker. */
const TIME_LIMITS_MS = [SLICE_MS / 2, 400, 5000];
/** Long enough that no worker is started during a drag. */
const PATIENCE_MS = 150;

export interface Refinement<Puzzle, Result> {
  /** What the result depends on. */
  keyOf(puzzle: Puzzle): unknown[];
  find(puzzle: Puzzle, asking: Asking): Promise<Result | undefined>;
  isSettled(result: Result): boolean;
  timeLimitsMs?: readonly number[];
}

export class Refining<Puzzle, Result> {
  /** The best so far for the puzzle being followed. */
  result: Result | undefined;
  readonly #host: Host;
  readonly #work: Refinement<Puzzle, Result>;
  readonly #latest = new Latest();
  #key: unknown[] = [];
  #hasStarted = false;

  constructor(host: Host, work: Refinement<Puzzle, Result>) {
    this.#host = host;
    this.#work = work;
    host.addController({ hostDisconnected: () => this.follow(undefined) });
  }

  /** Drops any work on another puzzle, and starts on this one if it `mayStart`. */
  follow(puzzle: Puzzle | undefined, mayStart = true): void {
    const key = puzzle ? this.#work.keyOf(puzzle) : [];
    if (key.length !== this.#key.length || key.some((part, index) => part !== this.#key[index])) {
      this.#latest.stop();
      this.#key = key;
      this.result = undefined;
      this.#hasStarted = false;
    }
    if (puzzle && mayStart && !this.#hasStarted) void this.#refine(puzzle, this.#latest.restart());
  }

  async #refine(puzzle: Puzzle, signal: AbortSignal): Promise<void> {
    this.#hasStarted = true;
    try {
      for (const timeLimitMs of this.#work.timeLimitsMs ?? TIME_LIMITS_MS) {
        const find = (turn: AbortSignal): Promise<Result | undefined> =>
          this.#work.find(puzzle, { signal: turn, timeLimitMs, patienceMs: PATIENCE_MS });
        const result = await (timeLimitMs <= SLICE_MS
          ? find(signal)
          : this.#host.presence.whileOnScreen(signal, find));
        signal.throwIfAborted();
        this.result = result ?? this.result;
        this.#host.requestUpdate();
        if (result && this.#work.isSettled(result)) return;
      }
    } catch (error) {
      if (!signal.aborted) this.#host.report(error);
    }
  }
}

// Extra work on a puzzle that has something to show early, and more if it is given longer.

import type { AskOptions } from "../api/asking";
import { SLICE_MS } from "../api/pacing";
import { Latest } from "./latest";
import type { Background } from "./visibility";

/** The first fits this thread; the others go to a worker. */
const TIME_LIMITS_MS = [SLICE_MS / 2, 400, 5000];
/** Long enough that no worker is started during a drag. */
const WORKER_DELAY_MS = 150;

export interface Refinement<Subject, Result> {
  /** What the result depends on. */
  keyOf(subject: Subject): unknown[];
  find(subject: Subject, options: AskOptions): Promise<Result | undefined>;
  isSettled(result: Result): boolean;
  timeLimitsMs?: readonly number[];
}

export class Refining<Subject, Result> {
  /** The best so far for the puzzle being followed. */
  result: Result | undefined;
  readonly #background: Background;
  readonly #work: Refinement<Subject, Result>;
  readonly #latest = new Latest();
  #key: unknown[] = [];
  #hasStarted = false;

  constructor(background: Background, work: Refinement<Subject, Result>) {
    this.#background = background;
    this.#work = work;
  }

  /** Drops any work on another puzzle, and starts on this one if it `mayStart`. */
  follow(subject: Subject | undefined, mayStart = true): void {
    const key = subject ? this.#work.keyOf(subject) : [];
    if (key.length !== this.#key.length || key.some((part, index) => part !== this.#key[index])) {
      this.#latest.stop();
      this.#key = key;
      this.result = undefined;
      this.#hasStarted = false;
    }
    if (subject && mayStart && !this.#hasStarted)
      void this.#refine(subject, this.#latest.restart());
  }

  async #refine(subject: Subject, signal: AbortSignal): Promise<void> {
    this.#hasStarted = true;
    try {
      for (const timeLimitMs of this.#work.timeLimitsMs ?? TIME_LIMITS_MS) {
        const find = (turn: AbortSignal): Promise<Result | undefined> =>
          this.#work.find(subject, { signal: turn, timeLimitMs, workerDelayMs: WORKER_DELAY_MS });
        const result = await (timeLimitMs <= SLICE_MS
          ? find(signal)
          : this.#background.visibility.whileOnScreen(signal, find));
        signal.throwIfAborted();
        this.result = result ?? this.result;
        this.#background.redraw();
        if (result && this.#work.isSettled(result)) return;
      }
    } catch (error) {
      if (!signal.aborted) this.#background.report(error);
    }
  }
}

// Notes the calls of a running program's functions. Each function has a stack of its own.

import type { FunctionCalls, RawCall, Test, Watch } from "../../generated/core";

export type FunctionInfo = Pick<FunctionCalls, "name" | "isRecursive" | "fields">;

/** Streamed calls are sent this many at a time, as three numbers each. */
const BATCH = 3 * 2 ** 15;

/** A call that hangs would report them without end. */
const MOST_TESTS = 2000;

interface Log {
  calls: RawCall[];
  total: number;
  skipped: number;
  open: (RawCall | undefined)[];
  hasRecursed: boolean;
  isFull: boolean;
}

export class Recorder {
  /** The run has given what was wanted. */
  isDone = false;
  readonly #watch: Watch;
  readonly #logs: Log[] = [];
  readonly #onCalls: ((calls: Int32Array) => void) | undefined;
  readonly #batch = new Int32Array(BATCH);
  readonly #tests: Test[] = [];
  #batched = 0;

  constructor(watch: Watch, onCalls?: (calls: Int32Array) => void) {
    this.#watch = watch;
    this.#onCalls = onCalls;
  }

  #logOf(id: number): Log {
    this.#logs[id] ??= {
      calls: [],
      total: 0,
      skipped: 0,
      open: [],
      hasRecursed: false,
      isFull: false,
    };
    return this.#logs[id];
  }

  #flush(): void {
    if (this.#batched > 0) this.#onCalls?.(this.#batch.slice(0, this.#batched));
    this.#batched = 0;
  }

  follows(id: number): boolean {
    return (this.#watch.only ?? id) === id;
  }

  /** `true` means that the call must return at once, and not `leave`. */
  enter(id: number, values: number[], from: number): boolean {
    if (!this.follows(id)) return false;
    const { skip, most, deepest, endsWhenFull, cutAfter = Infinity, streamed } = this.#watch;
    const log = this.#logOf(id);
    if (log.skipped < skip) {
      log.skipped++;
      log.open.push(undefined);
      return false;
    }
    if (log.total >= cutAfter) return true;
    log.total++;
    const depth = log.open.length;
    if (streamed) {
      this.#batch[this.#batched++] = depth;
      for (const field of streamed) this.#batch[this.#batched++] = values[field] ?? 0;
      if (this.#batched === BATCH) this.#flush();
    }
    log.hasRecursed ||= depth > 0;
    log.isFull ||= log.calls.length >= most || depth >= deepest;
    if (log.isFull && log.hasRecursed && endsWhenFull) this.isDone = true;
    const call = log.isFull ? undefined : { depth, values, from };
    if (call) log.calls.push(call);
    log.open.push(call);
    return false;
  }

  leave(id: number, line: number, locals: () => string): void {
    if (!this.follows(id)) return;
    const log = this.#logOf(id);
    const call = log.open.pop();
    // Once calls are being dropped, a line would claim that this call had made no others.
    if (!call || log.isFull || line === 0) return;
    call.line = line;
    call.locals = locals() || undefined;
  }

  /** Gives the outcome that the program is to go on with. */
  test(test: () => Omit<Test, "calls">, outcome: boolean): boolean {
    const { probe, only = 0 } = this.#watch;
    const { calls, open } = this.#logOf(only);
    const innermost = open.at(-1);
    if (
      !probe ||
      !innermost ||
      innermost !== calls[probe.call] ||
      this.#tests.length === MOST_TESTS
    )
      return outcome;
    const index = this.#tests.push({ ...test(), calls: calls.length }) - 1;
    return outcome !== (index === probe.turned);
  }

  result(functions: FunctionInfo[]): FunctionCalls[] {
    this.#flush();
    return functions.map((info, id) => {
      const { calls, total, open } = this.#logOf(id);
      const innermost = open.at(-1);
      const unfinished = innermost && calls.indexOf(innermost);
      return { ...info, calls, total, unfinished, tests: this.follows(id) ? this.#tests : [] };
    });
  }
}

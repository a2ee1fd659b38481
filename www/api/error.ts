// What the API rejects with, and how the core's failures become that.

import type { ErrorKind, Refusal, Sentence } from "../generated/core";
import type * as contract from "./contract";
import { printable } from "./printable";

/** Input that was refused. */
export class GridwalkError extends Error implements contract.GridwalkError {
  override readonly name = "GridwalkError";
  readonly kind: ErrorKind;
  declare readonly line?: number;
  declare readonly column?: number;
  readonly #refusal: Refusal | undefined;

  constructor(kind: ErrorKind, message: string, refusal?: Refusal) {
    super(printable(message));
    this.kind = kind;
    this.#refusal = refusal;
    Object.assign(this, refusal?.place);
  }

  /** The core's own account of `error`, in both languages. */
  static refusalOf(error: unknown): Refusal | undefined {
    return error instanceof GridwalkError ? error.#refusal : undefined;
  }
}

/** A bug of ours, as opposed to bad input or a lack of time or memory. */
export class InternalError extends Error {
  override readonly name = "GridwalkInternalError";
  readonly detail: string;

  constructor(detail: string) {
    super(`internal error in gridwalk: ${detail}`);
    this.detail = detail;
  }
}

/** The core cannot run here: the browser lacks something, or the page forbids it. */
export class Unsupported extends Error {
  readonly sentence: Sentence;

  constructor(sentence: Sentence, cause?: unknown) {
    super(sentence.en, { cause });
    this.sentence = sentence;
  }
}

export class OutOfMemory extends GridwalkError {
  constructor() {
    super("limit", "there is not enough memory");
  }
}

/** Why an instance of the core stopped. It is plain data, so that it can cross from a worker. */
export type Crash = { panic: string } | { outOfMemory: true };

const has = <Key extends string>(value: unknown, key: Key): value is Record<Key, unknown> =>
  typeof value === "object" && value !== null && key in value;

/** `undefined` if the instance that threw this can still be used. */
export function crashOf(thrown: unknown): Crash | undefined {
  if (has(thrown, "panic") || has(thrown, "outOfMemory")) return thrown as Crash;
  // A panic throws its own message, so a bare `unreachable` is the allocator giving up.
  if (thrown instanceof WebAssembly.RuntimeError)
    return /unreachable/i.test(thrown.message) ? { outOfMemory: true } : { panic: thrown.message };
  // JavaScript uses this one class for an array that it cannot allocate and for a full stack.
  if (thrown instanceof RangeError)
    return /allocat|memory/i.test(thrown.message)
      ? { outOfMemory: true }
      : { panic: thrown.message };
  return undefined;
}

/** The core throws plain data. This makes an Error of it. */
export function asError(thrown: unknown): unknown {
  const crash = crashOf(thrown);
  if (crash) return "panic" in crash ? new InternalError(crash.panic) : new OutOfMemory();
  if (thrown instanceof Error || !has(thrown, "sentence")) return thrown;
  const refusal = thrown as Refusal;
  return new GridwalkError(refusal.kind, refusal.sentence.en, refusal);
}

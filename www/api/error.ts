import type { ErrorKind, Refusal } from "../generated/core";
import type * as contract from "./contract";

export class GridwalkError extends Error implements contract.GridwalkError {
  override readonly name = "GridwalkError";
  readonly kind: ErrorKind;
  declare readonly line?: number;
  declare readonly column?: number;
  readonly #refusal: Refusal | undefined;

  constructor(kind: ErrorKind, message: string, refusal?: Refusal) {
    super(message);
    this.kind = kind;
    this.#refusal = refusal;
    Object.assign(this, refusal?.place);
  }

  /** The core's own account of `error`, which the page puts in the reader's language. */
  static refusalOf(error: unknown): Refusal | undefined {
    return error instanceof GridwalkError ? error.#refusal : undefined;
  }
}

/** The core throws plain data, which can cross from a worker. This makes an Error of it. */
export function asError(thrown: unknown): unknown {
  if (typeof thrown !== "object" || thrown === null || !("fault" in thrown)) return thrown;
  const refusal = thrown as Refusal;
  return new GridwalkError(refusal.kind, refusal.message, refusal);
}

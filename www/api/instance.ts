import makeBindings from "built:bindings";
import type * as bindings from "../generated/core";

export type Core = typeof bindings;

export async function instantiate(module: WebAssembly.Module): Promise<Core> {
  const core = makeBindings();
  await core.default({ module_or_path: module });
  return core;
}

/** A trap leaves an instance unusable. With input checked, the cause is a failed allocation. */
export function isTrap(thrown: unknown): boolean {
  return thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError;
}

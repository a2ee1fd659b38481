import makeBindings from "built:bindings";
import type * as bindings from "../generated/core";

export type Core = typeof bindings;

export async function instantiate(module: WebAssembly.Module): Promise<Core> {
  const core = makeBindings();
  await core.default({ module_or_path: module });
  return core;
}

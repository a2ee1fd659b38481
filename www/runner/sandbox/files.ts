// The sandbox has no network, so a toolchain's loader is answered from memory.
//
// This must be imported before the toolchain, which keeps the `fetch` that it finds.

import type { Files } from "./protocol";

export const files: Files = {};

globalThis.fetch = async (address): Promise<Response> => {
  const name = String(address).split("/").at(-1) ?? "";
  const bytes = files[name];
  if (!bytes) throw new TypeError("A program has no network.");
  // Each is read once, and some are large.
  delete files[name];
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};

// dist/gridwalk.decoder.js: sets `gridwalkDecode(bytes: Uint8Array): Promise<string>`.

import makeBindings from "built:bindings";
import packed from "built:wasm";

async function compile() {
  const deflated = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Response(deflated).body.pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

let compiled;

globalThis.gridwalkDecode = async (bytes) => {
  compiled ??= compile();
  // WebAssembly memory never shrinks, so each file gets an instance that is then dropped.
  const decoder = makeBindings();
  await decoder.default({ module_or_path: await compiled });
  return decoder.decode(bytes);
};

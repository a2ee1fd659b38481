// The compiled module, and this thread's instance of it.

import packed from "built:wasm";
import workerSource from "built:worker";
import { asError, crashOf, Unsupported } from "./error";
import { type Core, instantiate } from "./instance";
import { lacking, missingForCore } from "./support";

// Imported here so that its copy of the glue lies beside ours in the bundle, where gzip sees both.
export { workerSource };

let module: Promise<WebAssembly.Module> | undefined;
let instance: Promise<Core> | undefined;
const crashed = new WeakSet<Core>();

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const native: unknown = Reflect.get(Uint8Array, "fromBase64");
  if (typeof native === "function") return native(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The smallest module. If even this is refused, it is the page's policy that refuses. */
const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

async function explainFailure(error: unknown): Promise<never> {
  const sentence = await WebAssembly.compile(Uint8Array.from(EMPTY_MODULE)).then(
    () => ({
      en: `This browser cannot compile gridwalk's WebAssembly, which needs SIMD and reference types. It says: ${error}`,
      zh: `当前浏览器无法编译 gridwalk 的 WebAssembly（需要 SIMD 和引用类型）。浏览器的提示：${error}`,
    }),
    () => ({
      en: "This page or browser does not allow WebAssembly, which gridwalk needs.",
      zh: "此页面或浏览器不允许运行 WebAssembly，gridwalk 无法显示。",
    }),
  );
  throw new Unsupported(sentence, error);
}

async function compile(): Promise<WebAssembly.Module> {
  const missing = missingForCore();
  if (missing.length > 0) throw new Unsupported(lacking(missing));
  // Unlike a Blob's, a Response's bytes stay in this process.
  const stream = new Response(fromBase64(packed)).body?.pipeThrough(
    new DecompressionStream("deflate"),
  );
  return WebAssembly.compile(await new Response(stream).arrayBuffer()).catch(explainFailure);
}

export function compiledModule(): Promise<WebAssembly.Module> {
  module ??= compile();
  return module;
}

export const hasCrashed = (core: Core): boolean => crashed.has(core);

function failure(core: Core, thrown: unknown): unknown {
  if (crashOf(thrown) && !crashed.has(core)) {
    crashed.add(core);
    instance = undefined;
  }
  return asError(thrown);
}

/** Runs `use` on this thread's instance, which is replaced if it crashes. */
export async function withCore<Result>(
  use: (core: Core) => Result | Promise<Result>,
): Promise<Result> {
  instance ??= compiledModule().then(instantiate);
  const core = await instance;
  try {
    return await use(core);
  } catch (thrown) {
    throw failure(core, thrown);
  }
}

/** The same, for a method of an object that lives in `core`. */
export function guarded<Result>(core: Core, use: () => Result): Result {
  try {
    return use();
  } catch (thrown) {
    throw failure(core, thrown);
  }
}

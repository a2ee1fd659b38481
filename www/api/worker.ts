// A worker's script, for browsers and Node. It is sent the compiled module, then jobs.

import { crashOf } from "./error";
import { type Core, instantiate } from "./instance";
import { type Job, type Reply, runJob } from "./jobs";

interface Port {
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  postMessage(reply: Reply, transfer: ArrayBuffer[]): void;
}

const port = (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ??
  globalThis) as unknown as Port;

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

let instance: Promise<Core>;

port.addEventListener("message", async ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    instance = instantiate(data);
    return;
  }
  try {
    const output = runJob(await instance, data as Job, (...progress) =>
      port.postMessage({ progress }, []),
    );
    port.postMessage({ output }, buffersIn(output));
  } catch (thrown) {
    port.postMessage({ thrown: crashOf(thrown) ?? thrown }, []);
  }
});

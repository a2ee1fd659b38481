// Lets long work share its thread.

/** Work this long leaves room in a frame for input and drawing. */
export const SLICE_MS = 8;

/** Resolves in a later task. Unlike a timer, it is neither delayed nor throttled. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

let sliceEnds = 0;
let pause: Promise<void> | undefined;

/**
 * Runs `work` once this slice has time left, giving way to the event loop if it has none. All
 * callers share the slice, so many small jobs cannot add up to one long task.
 */
export async function paced<Result>(work: () => Result, signal?: AbortSignal): Promise<Result> {
  while (performance.now() >= sliceEnds && !signal?.aborted) {
    pause ??= nextTask().then(() => {
      pause = undefined;
      sliceEnds = performance.now() + SLICE_MS;
    });
    await pause;
  }
  signal?.throwIfAborted();
  return work();
}

/** The milliseconds that paced work may still take. */
export function sliceLeft(): number {
  return sliceEnds - performance.now();
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

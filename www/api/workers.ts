// Runs heavy jobs, each on a worker of its own: a busy worker can only be stopped by ending it.

import { compiledModule } from "./core";
import { asError } from "./error";
import type { Job, JobName, Output, Reply, Report } from "./jobs";
import { spawn, type Thread } from "./spawn";

const MOST_WORKERS = 4;
const KEEP_IDLE_MS = 3000;
/** Longer delays overflow, and fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export type Failure = "forbidden" | "time" | "memory";

export interface Terms {
  signal?: AbortSignal;
  /** Counts from when the job gets its turn. */
  timeLimitMs?: number;
  onProgress?: Report;
}

type Outcome = Exclude<Reply, { progress: unknown }> | Failure | "aborted";

let running = 0;
const waiting = new Set<() => void>();
let idle: { thread: Thread; timer: ReturnType<typeof setTimeout> } | undefined;

function takeTurn(signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const leave = (): void => {
      waiting.delete(start);
      reject(signal?.reason);
    };
    const start = (): void => {
      waiting.delete(start);
      signal?.removeEventListener("abort", leave);
      running++;
      resolve();
    };
    signal?.throwIfAborted();
    signal?.addEventListener("abort", leave, { once: true });
    if (running < MOST_WORKERS) start();
    else waiting.add(start);
  });
}

function takeIdle(): Thread | undefined {
  const thread = idle?.thread;
  clearTimeout(idle?.timer);
  idle = undefined;
  thread?.setIdle(false);
  return thread;
}

export function dismissIdleWorker(): void {
  takeIdle()?.end();
}

/** Keeps one worker warm, briefly: wasm memory never shrinks, so only ending it frees that. */
function rest(thread: Thread): void {
  dismissIdleWorker();
  thread.setIdle(true);
  idle = { thread, timer: setTimeout(dismissIdleWorker, KEEP_IDLE_MS) };
  idle.timer.unref?.();
}

function hire(module: WebAssembly.Module): Thread | undefined {
  try {
    const thread = spawn();
    thread.send(module);
    return thread;
  } catch {
    return undefined;
  }
}

function exchange(thread: Thread, job: Job, terms: Terms): Promise<Outcome> {
  return new Promise((resolve) => {
    const settle = (result: Outcome): void => {
      clearTimeout(timer);
      terms.signal?.removeEventListener("abort", abort);
      resolve(result);
    };
    const abort = (): void => settle("aborted");
    const delay = Math.min(terms.timeLimitMs ?? Infinity, LONGEST_TIMER_MS);
    const timer = setTimeout(() => settle("time"), delay);
    terms.signal?.addEventListener("abort", abort);
    thread.onReply = (reply) => {
      if (!reply || !("progress" in reply)) settle(reply ?? "forbidden");
      else if (!terms.signal?.aborted) terms.onProgress?.(...reply.progress);
    };
    thread.send(job);
  });
}

export async function onWorker<Name extends JobName>(
  job: Job<Name>,
  terms: Terms,
): Promise<{ output: Output<Name> } | Failure> {
  const module = await compiledModule();
  await takeTurn(terms.signal);
  try {
    terms.signal?.throwIfAborted();
    const thread = takeIdle() ?? hire(module);
    if (!thread) return "forbidden";
    const result = await exchange(thread, job, terms);
    if (typeof result === "string" || "trapped" in result) thread.end();
    else rest(thread);

    if (result === "aborted") throw terms.signal?.reason;
    if (typeof result === "string") return result;
    if ("thrown" in result) throw asError(result.thrown);
    return "trapped" in result ? "memory" : { output: result.output as Output<Name> };
  } finally {
    running--;
    waiting.values().next().value?.();
  }
}

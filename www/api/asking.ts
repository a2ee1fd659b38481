// Puts a question to the core: briefly on this thread, so that ordinary edits are answered within
// the frame, and then on a worker.

import type { Options } from "./contract";
import { withCore } from "./core";
import { type Core, isTrap } from "./instance";
import { type Job, type JobName, type Output, type Report, runJob } from "./jobs";
import { DEFAULT_TIME_LIMIT_MS } from "./limits";
import { paced, SLICE_MS, sleep } from "./pacing";
import { onWorker } from "./workers";

/** Above this many cells, even an engine's linear passes are too slow for this thread. */
export const GIANT = 128 * 128;
/** Where workers are forbidden, this thread tries for as long as it can without a stutter. */
export const LAST_RESORT_MS = 35;

export interface Asking extends Options {
  /** A wait before a worker is started, during which a newer edit can call it off for free. */
  patienceMs?: number;
  /** Someone is waiting on this one answer, so it does not queue behind other work. */
  urgent?: boolean;
  onProgress?: Report;
}

export interface Question<Name extends JobName> {
  job(milliseconds: number): Job<Name>;
  cells: number;
  /** Whether more time could add nothing to `output`. */
  isSettled(output: Output<Name>): boolean;
}

/** The best output there was, settled or not; or with none, what ran out. */
type Outcome<Name extends JobName> = { output: Output<Name> } | { cause: "time" | "memory" };

async function here<Name extends JobName>(
  job: Job<Name>,
  asking: Asking,
): Promise<[Outcome<Name>, took: number]> {
  const attempt = (core: Core): [Outcome<Name>, number] => {
    const began = performance.now();
    return [{ output: runJob(core, job) }, performance.now() - began];
  };
  try {
    return await withCore((core) =>
      asking.urgent ? attempt(core) : paced(() => attempt(core), asking.signal),
    );
  } catch (thrown) {
    if (isTrap(thrown)) return [{ cause: "memory" }, 0];
    throw thrown;
  }
}

export async function ask<Name extends JobName>(
  question: Question<Name>,
  asking: Asking,
): Promise<Outcome<Name>> {
  const { signal, onProgress, timeLimitMs = DEFAULT_TIME_LIMIT_MS } = asking;
  let [first, took]: [Outcome<Name>, number] = [{ cause: "time" }, 0];
  if (question.cells <= GIANT) {
    [first, took] = await here(question.job(Math.min(timeLimitMs, SLICE_MS)), asking);
    signal?.throwIfAborted();
    if (
      "output" in first &&
      (question.isSettled(first.output) || timeLimitMs <= Math.max(took, SLICE_MS))
    )
      return first;
  }
  const left = timeLimitMs - took;
  if (asking.patienceMs) await sleep(asking.patienceMs);
  const result = await onWorker(question.job(left), { signal, onProgress, timeLimitMs: left });
  if (typeof result !== "string") return result;
  if (result === "memory") return { cause: result };
  if (result !== "forbidden" || question.cells > 16 * GIANT) return first;
  return (await here(question.job(Math.min(left, LAST_RESORT_MS)), { signal }))[0];
}

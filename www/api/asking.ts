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
const LAST_RESORT_MS = 35;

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
  /** What stands for the output when there is none. */
  givenUp(cause: "time" | "memory"): Output<Name>;
}

/** The output from this thread, and the time that it took. */
async function here<Name extends JobName>(
  question: Question<Name>,
  limit: number,
  asking: Asking,
): Promise<[Output<Name>, number]> {
  const attempt = (core: Core): [Output<Name>, number] => {
    const began = performance.now();
    return [runJob(core, question.job(limit)), performance.now() - began];
  };
  try {
    return await withCore((core) =>
      asking.urgent ? attempt(core) : paced(() => attempt(core), asking.signal),
    );
  } catch (thrown) {
    if (isTrap(thrown)) return [question.givenUp("memory"), 0];
    throw thrown;
  }
}

export async function ask<Name extends JobName>(
  question: Question<Name>,
  asking: Asking,
): Promise<Output<Name>> {
  const { signal, onProgress, timeLimitMs = DEFAULT_TIME_LIMIT_MS } = asking;
  let left = timeLimitMs;
  if (question.cells <= GIANT) {
    const [output, took] = await here(question, Math.min(left, SLICE_MS), asking);
    left -= took;
    signal?.throwIfAborted();
    if (question.isSettled(output) || left <= 0) return output;
  }
  if (asking.patienceMs) await sleep(asking.patienceMs);
  const result = await onWorker(question.job(left), { signal, onProgress, timeLimitMs: left });
  if (typeof result !== "string") return result.output;
  if (result !== "forbidden") return question.givenUp(result);
  if (question.cells > 16 * GIANT) return question.givenUp("time");
  return (await here(question, Math.min(left, LAST_RESORT_MS), { signal }))[0];
}

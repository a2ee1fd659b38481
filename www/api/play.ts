// A walk made by hand: its legal moves at once, and whether it can be won as soon as that is known.

import type { Position } from "../generated/core";
import { ask } from "./asking";
import { withCore } from "./core";
import { type Job, runJob } from "./jobs";
import { SLICE_MS } from "./pacing";

const TIME_LIMIT_MS = 3000;
/** Long enough that a run of quick moves starts no worker. */
const PATIENCE_MS = 150;

export type PlayJob = (milliseconds: number) => Job<"playMaze" | "playTour">;

export function glance(job: PlayJob): Promise<Position> {
  return withCore((core) => runJob(core, job(SLICE_MS)));
}

/** For where a `glance` could not tell. */
export async function ponder(job: PlayJob, signal: AbortSignal): Promise<Position | undefined> {
  const outcome = await ask(
    { job, cells: 0, isSettled: ({ answer }) => answer.verdict !== "unknown" },
    { signal, timeLimitMs: TIME_LIMIT_MS, patienceMs: PATIENCE_MS },
  );
  return "output" in outcome ? outcome.output : undefined;
}

// Asks the answer engines: briefly on this thread, so that ordinary edits are answered within the
// frame, and then on a worker.

import type { CoreAnswer, Maze, TourRequest } from "../generated/core";
import type { Options } from "./contract";
import { withCore } from "./core";
import { type Core, isTrap } from "./instance";
import { type Job, runJob } from "./jobs";
import { DEFAULT_TIME_LIMIT_MS } from "./limits";
import { paced, SLICE_MS, sleep } from "./pacing";
import type { Cases } from "./reading";
import { onWorker } from "./workers";

/** Above this many cells, even an engine's linear passes are too slow for this thread. */
const GIANT = 256 * 256;
/** Where workers are forbidden, this thread tries for as long as it can without a stutter. */
const LAST_RESORT_MS = 35;

export interface Asking extends Options {
  /** A wait before a worker is started, during which a newer edit can call it off for free. */
  patienceMs?: number;
  /** Someone is waiting on this one answer, so it does not queue behind other work. */
  urgent?: boolean;
}

type Question = (milliseconds: number) => Job<"solveMaze" | "solveTour">;

/** The answer from this thread, and the time that it took. */
async function here(
  question: Question,
  limit: number,
  asking: Asking,
): Promise<[CoreAnswer, number]> {
  const attempt = (core: Core): [CoreAnswer, number] => {
    const began = performance.now();
    return [runJob(core, question(limit)), performance.now() - began];
  };
  try {
    return await withCore((core) =>
      asking.urgent ? attempt(core) : paced(() => attempt(core), asking.signal),
    );
  } catch (thrown) {
    if (isTrap(thrown)) return [{ verdict: "unknown", cause: "memory" }, 0];
    throw thrown;
  }
}

async function ask(question: Question, cells: number, asking: Asking): Promise<CoreAnswer> {
  const { signal, timeLimitMs = DEFAULT_TIME_LIMIT_MS } = asking;
  let left = timeLimitMs;
  if (cells <= GIANT) {
    const [answer, took] = await here(question, Math.min(left, SLICE_MS), asking);
    left -= took;
    signal?.throwIfAborted();
    if (answer.verdict !== "unknown" || left <= 0) return answer;
  }
  if (asking.patienceMs) await sleep(asking.patienceMs);
  const result = await onWorker(question(left), { signal, timeLimitMs: left });
  if (typeof result !== "string") return result.output;
  if (result !== "forbidden") return { verdict: "unknown", cause: result };
  if (cells > 4 * GIANT) return { verdict: "unknown", cause: "time" };
  return (await here(question, Math.min(left, LAST_RESORT_MS), { signal }))[0];
}

export function answerMaze(maze: Maze, asking: Asking): Promise<CoreAnswer> {
  const question: Question = (limit) => ({ name: "solveMaze", input: [maze, limit] });
  return ask(question, maze.walls.length, asking);
}

export async function answerTour(request: TourRequest, asking: Asking): Promise<CoreAnswer> {
  // A bad request or a board with no tour is settled here at once, whatever its size.
  const refuted = await withCore((core) => core.refuteTour(request));
  asking.signal?.throwIfAborted();
  const question: Question = (limit) => ({ name: "solveTour", input: [request, limit] });
  return refuted ?? ask(question, request.rows * request.cols, asking);
}

/** Answers each case in turn, starting at index `from`. */
export async function answerCases(
  cases: Cases,
  options: Options,
  onAnswer: (answer: CoreAnswer) => void,
  from = 0,
): Promise<void> {
  for (let index = from; index < cases.length; index++) {
    onAnswer(await answerMaze(cases.at(index), options));
  }
}

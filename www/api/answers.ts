// The answer engines.

import type { CoreAnswer, Length, Maze, TourRequest } from "../generated/core";
import { type Asking, ask, LAST_RESORT_MS, type Question } from "./asking";
import type { Options } from "./contract";
import { withCore } from "./core";
import { type Core, isTrap } from "./instance";
import type { JobName, Output } from "./jobs";
import { MOST_SPECTRUM_SIDE } from "./limits";
import { paced, SLICE_MS, sliceLeft } from "./pacing";
import type { Cases } from "./reading";

const WORKER_START_MS = 60;

async function askVerdict(
  job: Question<"solveMaze" | "solveTour">["job"],
  cells: number,
  asking: Asking,
): Promise<CoreAnswer> {
  const answer = await ask(
    { job, cells, isSettled: ({ verdict }) => verdict !== "unknown" },
    asking,
  );
  return "output" in answer ? answer.output : { verdict: "unknown", cause: answer.cause };
}

/** For work that has something to hand back when time runs out: it stops before its worker is ended. */
export async function askForWhatever<Name extends JobName>(
  job: Question<Name>["job"],
  cells: number,
  isSettled: Question<Name>["isSettled"],
  asking: Asking,
): Promise<Output<Name> | undefined> {
  const early = (limit: number): number =>
    limit <= LAST_RESORT_MS ? limit : Math.max(0.9 * limit - WORKER_START_MS, limit / 3);
  const answer = await ask({ job: (limit) => job(early(limit)), cells, isSettled }, asking);
  return "output" in answer ? answer.output : undefined;
}

export function answerMaze(maze: Maze, asking: Asking): Promise<CoreAnswer> {
  return askVerdict(
    (limit) => ({ name: "solveMaze", input: [maze, limit] }),
    maze.walls.length,
    asking,
  );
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

export function isCounted(lengths: Length[]): boolean {
  return lengths.every(({ count }) => count !== undefined);
}

export function fitsSpectrum({ rows, cols }: Maze): boolean {
  return Math.max(rows, cols) <= MOST_SPECTRUM_SIDE;
}

/** `undefined` if there was no time to learn anything. */
export function mazeSpectrum(maze: Maze, asking: Asking): Promise<Length[] | undefined> {
  return askForWhatever<"findSpectrum">(
    (limit) => ({ name: "findSpectrum", input: [maze, limit] }),
    maze.walls.length,
    isCounted,
    asking,
  );
}

/** A full rectangle's answer. It is made on this thread in slices, and needs no time limit. */
async function construct(
  core: Core,
  request: TourRequest,
  { signal, urgent }: Asking,
): Promise<CoreAnswer | undefined> {
  const plan = (): ReturnType<Core["Construction"]["plan"]> => core.Construction.plan(request);
  const construction = urgent ? plan() : await paced(plan, signal);
  if (!construction) return undefined;
  try {
    const path = new Uint32Array(request.rows * request.cols);
    let isWhole = construction.fill(path, urgent ? SLICE_MS : sliceLeft());
    while (!isWhole) isWhole = await paced(() => construction.fill(path, sliceLeft()), signal);
    return { verdict: "yes", path };
  } catch (thrown) {
    if (isTrap(thrown) && !signal?.aborted) return { verdict: "unknown", cause: "memory" };
    throw thrown;
  } finally {
    construction.free();
  }
}

export async function answerTour(request: TourRequest, asking: Asking): Promise<CoreAnswer> {
  const plain = await withCore(
    (core) => core.refuteTour(request) ?? construct(core, request, asking),
  );
  asking.signal?.throwIfAborted();
  const cells = request.rows * request.cols;
  return (
    plain ?? askVerdict((limit) => ({ name: "solveTour", input: [request, limit] }), cells, asking)
  );
}

/** In decimal; `undefined` if time ran out. */
export async function tourCount(request: TourRequest, asking: Asking): Promise<string | undefined> {
  if (await withCore((core) => core.refuteTour(request))) return "0";
  return askForWhatever<"countTours">(
    (limit) => ({ name: "countTours", input: [request, limit] }),
    request.rows * request.cols,
    (count) => count !== undefined,
    asking,
  );
}

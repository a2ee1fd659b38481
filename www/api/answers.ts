// The answer engines.

import type { CoreAnswer, Maze, Starts, TourRequest } from "../generated/core";
import { type Asking, ask } from "./asking";
import type { Options } from "./contract";
import { withCore } from "./core";
import { type Core, isTrap } from "./instance";
import { paced, SLICE_MS, sliceLeft } from "./pacing";
import type { Cases } from "./reading";

const VERDICT = {
  isSettled: (answer: CoreAnswer): boolean => answer.verdict !== "unknown",
  givenUp: (cause: "time" | "memory"): CoreAnswer => ({ verdict: "unknown", cause }),
};

export function answerMaze(maze: Maze, asking: Asking): Promise<CoreAnswer> {
  return ask<"solveMaze">(
    {
      job: (limit) => ({ name: "solveMaze", input: [maze, limit] }),
      cells: maze.walls.length,
      ...VERDICT,
    },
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
    if (isTrap(thrown) && !signal?.aborted) return VERDICT.givenUp("memory");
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
    plain ??
    ask<"solveTour">(
      { job: (limit) => ({ name: "solveTour", input: [request, limit] }), cells, ...VERDICT },
      asking,
    )
  );
}

/** In decimal; `undefined` if time ran out. */
export async function tourCount(request: TourRequest, asking: Asking): Promise<string | undefined> {
  if (await withCore((core) => core.refuteTour(request))) return "0";
  return ask<"countTours">(
    {
      job: (limit) => ({ name: "countTours", input: [request, limit] }),
      cells: request.rows * request.cols,
      isSettled: (count) => count !== undefined,
      givenUp: () => undefined,
    },
    asking,
  );
}

export function tourStarts(request: TourRequest, asking: Asking): Promise<Starts> {
  const cells = request.rows * request.cols;
  return ask<"findStarts">(
    {
      // It stops short of the limit, so as to hand back what it has before its worker is ended.
      job: (limit) => ({ name: "findStarts", input: [request, 0.9 * limit] }),
      cells,
      isSettled: (starts) => starts.undecided === 0,
      givenUp: () => ({ verdicts: new Uint8Array(cells).fill(2), working: 0, undecided: cells }),
    },
    asking,
  );
}

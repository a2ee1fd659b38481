// What the answer engines know of a case, in the terms of a recording.

import type { CaseBoard, Position, Spec } from "../generated/core";
import type { Truth } from "./evidence";
import { type Board, cellAt, type Point, pointOf } from "./walks";

/** For each question to an engine. A wrong case has been shrunk, so it is small. */
export const ENGINE_MS = 2000;

export const boardOf = ({ spec, wanted, directions }: CaseBoard): Board => ({
  spec,
  wanted,
  moves: directions,
});

type Play = (spec: Spec, path: Uint32Array, milliseconds: number) => Position | Promise<Position>;

const pointsOn = (spec: Spec, path: ArrayLike<number>): Point[] =>
  Array.from(path, (cell) => pointOf(spec, cell));

export function finisherOf(play: Play, { spec }: Board): Truth["finish"] {
  return async (walk) => {
    const path = Uint32Array.from(walk, (point) => cellAt(spec, point) ?? 0);
    const { legal, answer } = await play(spec, path, ENGINE_MS);
    return legal === path.length && answer.verdict === "yes"
      ? pointsOn(spec, answer.path)
      : undefined;
  };
}

/** `board` is the case as the program walks it. */
export function truthOf(play: Play, known: CaseBoard, board: Board): Truth {
  const { spec, wanted, isReversed } = board;
  const listed = known.solutions.map((path) =>
    pointsOn(spec, isReversed ? [...path].reverse() : path),
  );
  const finish = finisherOf(play, board);
  return {
    solutions: Number(known.count ?? listed.length),
    listed: wanted === "any-solution" ? [] : listed,
    finish: async (walk) => (walk.length === 0 ? listed[0] : finish(walk)),
  };
}

import { rowCol, type Scene, type Size } from "../../board/scene";
import { type Trail, trailOf } from "../../board/trail";
import type { Moment } from "../../generated/core";
import type { FigureHost } from "../host";
import { headOf } from "./teaching";

const trails = new WeakMap<Moment, Trail>();

/** The board at one call. `freshness` runs from 1 to 0 as the retreat before it fades. */
export function momentScene<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  puzzle: Puzzle,
  moment: Moment | undefined,
  freshness = 0,
): Scene {
  if (!moment) return host.sceneOf(puzzle);
  const trail = trails.get(moment) ?? trailOf(moment.path, puzzle.rows * puzzle.cols);
  trails.set(moment, trail);
  const scene = host.sceneOf(puzzle, {
    trail,
    position: trail.path.length - 1,
    acted: !moment.found,
    tentative: !moment.found,
  });
  const parent = moment.path.at(-2);
  if (parent !== undefined && moment.retreated.length > 0) {
    scene.traces = [
      {
        cells: [parent, ...moment.retreated],
        tone: "muted",
        strength: 0.35 + 0.65 * freshness,
        hasRings: true,
      },
    ];
  }
  scene.choices = {
    from: headOf(moment),
    options: moment.candidates.map(({ cell, degree }, rank) => ({ cell, rank: rank + 1, degree })),
  };
  host.teaching.showCut?.(host.words, puzzle, moment, scene);
  return scene;
}

/** What happens at one call, in words. */
export function momentSentence<Puzzle extends Size>(
  { words, teaching }: FigureHost<Puzzle>,
  puzzle: Puzzle,
  setting: string,
  moment: Moment,
): string {
  const decision = teaching.narrate(words, puzzle, setting, moment);
  const parent = words.square(...rowCol(puzzle, moment.path.at(-2) ?? 0));
  return words.search.sentence(
    moment.retreated.length,
    parent,
    decision,
    moment.isLast && !moment.found,
  );
}

// One call of a search, as a scene and as a sentence.

import type { SearchSetting } from "../../api/trace";
import type { Scene } from "../../board/scene";
import { type Trail, trailOf } from "../../board/trail";
import type { Moment, Spec } from "../../generated/core";
import { square } from "../../words/format";
import type { Language } from "../../words/language";
import type { PuzzleDef } from "../puzzle";
import { SEARCH_WORDS } from "./words";

type Puzzle = Pick<PuzzleDef, "scene" | "teaching">;

const trails = new WeakMap<Moment, Trail>();

/** The cell that a call stands on. */
export const headOf = (moment: Moment): number => moment.path.at(-1) ?? 0;

/** `freshness` runs from 1 to 0 as the retreat before the call fades. */
export function momentScene(
  puzzle: Puzzle,
  spec: Spec,
  moment: Moment | undefined,
  language: Language,
  freshness = 0,
): Scene {
  if (!moment) return puzzle.scene(spec);
  const { path, found, retreated, candidates } = moment;
  const trail = trails.get(moment) ?? trailOf(path, spec.rows * spec.cols);
  trails.set(moment, trail);
  const scene = puzzle.scene(spec, {
    trail,
    position: path.length - 1,
    isPlayed: !found,
    tentative: !found,
  });
  const parent = path.at(-2);
  if (parent !== undefined && retreated.length > 0) {
    const strength = 0.35 + 0.65 * freshness;
    scene.dashes = [{ cells: [parent, ...retreated], tone: "muted", strength, hasRings: true }];
  }
  scene.choices = {
    from: headOf(moment),
    options: candidates.map(({ cell, degree }, index) => ({ cell, rank: index + 1, degree })),
  };
  return (moment.cut && puzzle.teaching.showCut?.(spec, moment, scene, language)) || scene;
}

export function momentSentence(
  puzzle: Puzzle,
  spec: Spec,
  setting: SearchSetting,
  moment: Moment,
  language: Language,
): string {
  return SEARCH_WORDS[language].sentence(
    moment.retreated.length,
    square(spec, moment.path.at(-2)),
    puzzle.teaching.narrate(spec, setting, moment, language),
    moment.isLast && !moment.found,
  );
}

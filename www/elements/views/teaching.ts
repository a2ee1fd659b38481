// What the search player and the race need to know of a puzzle.

import type { TemplateResult } from "lit";
import type { Rule } from "../../api/timeline";
import type { Scene } from "../../board/scene";
import type { Moment, Timeline } from "../../generated/core";
import type { Words } from "../../i18n";
import type { Recipe } from "../code/listing";

/** A *setting* is a value of `attribute`: a list of rules, or an order. */
export interface Teaching<Puzzle> {
  readonly attribute: "rules" | "order";
  readonly defaultSetting: string;
  readonly defaultRace: readonly string[];
  open(puzzle: Puzzle, setting: string): Promise<Timeline>;
  rulesOf(setting: string): readonly Rule[];
  nameOf(words: Words, setting: string): string;
  /** With a `moment`, each rule also shows its cuts so far. */
  switches(
    words: Words,
    setting: string,
    choose: (setting: string) => void,
    moment?: Moment,
  ): TemplateResult;
  /** The number that the last cell of a finished walk carries. */
  lastStep(puzzle: Puzzle): number;
  /** What the call decides, as the end of a sentence. */
  narrate(words: Words, puzzle: Puzzle, setting: string, moment: Moment): string;
  /** Adds a cut's evidence to `scene`. */
  showCut?(words: Words, puzzle: Puzzle, moment: Moment, scene: Scene): void;
  recipe(puzzle: Puzzle, setting: string): Recipe;
  /** The name of the program's current line, and its variables' values. */
  frameOf(
    puzzle: Puzzle,
    setting: string,
    moment: Moment,
  ): { line: string; values: Record<string, number | string> };
}

export const headOf = (moment: Moment): number => moment.path.at(-1) ?? 0;

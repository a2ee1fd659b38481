import type { TemplateResult } from "lit";
import type { Scene } from "../../board/scene";
import type { Attributes } from "../attributes";
import type { Settings } from "../settings";

/** A scene goes on the figure's own board; `boards` take its place. */
export type Shown = ({ scene: Scene } | { boards: TemplateResult }) & {
  panel: TemplateResult;
  player: TemplateResult;
};

/** One way of looking at a puzzle: what is on the board, beside it and under it. */
export interface View<Puzzle> {
  /** Attributes that would bring the view back to where it is now. */
  readonly state?: Attributes;
  render(puzzle: Puzzle, settings: Settings): Shown;
  /** `at` has been set, perhaps to what it already was. */
  reread?(): void;
  /** Stops and frees everything. The next `render` starts afresh. */
  leave(): void;
}

import type { TemplateResult } from "lit";
import type { Scene } from "../../board/scene";
import type { Surface } from "../../board/surface";
import type { Attributes } from "../attributes";
import type { Settings } from "../settings";

/** A canvas on view, and the sentence that goes under a picture of it. */
export interface Board {
  surface: Surface;
  caption: string;
}

/** A scene goes on the figure's own board; a `pane` with boards of its own takes its place. */
export type Shown = (
  | { scene: Scene; caption: string }
  | { pane: TemplateResult; boards: Board[] }
) & {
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

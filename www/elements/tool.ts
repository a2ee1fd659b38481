import type { Scene } from "../board/scene";

/** Something that the playground adds to an editable figure. It stays out of gridwalk.js. */
export interface Tool<Puzzle> {
  /** Called before each render. */
  follow?(puzzle: Puzzle | undefined, showsDetails: boolean): void;
  /** At the start of the toolbar. */
  menu?(puzzle: Puzzle): unknown;
  /** Among the puzzle's own buttons. */
  button?(puzzle: Puzzle): unknown;
  /** Under the verdict. */
  details?(puzzle: Puzzle): unknown;
  annotate?(scene: Scene): Scene;
  /** What the annotation on a cell says, for screen readers. */
  contentsOf?(cell: number): string | undefined;
}

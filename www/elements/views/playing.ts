// What "Try it yourself" needs to know of a puzzle.

import type { PlayJob } from "../../api/play";
import type { CoreReason } from "../../generated/core";
import type { Words } from "../../i18n";

export interface Playing<Puzzle> {
  /** Its moves are the arrows' own, so they move the piece rather than a cursor. */
  readonly isSteered: boolean;
  /** Absent if the player chooses. */
  startOf(puzzle: Puzzle): number | undefined;
  job(puzzle: Puzzle, path: Uint32Array): PlayJob;
  /** Why `path` can no longer be finished. */
  explain(words: Words, puzzle: Puzzle, path: Uint32Array, reason: CoreReason): string;
}

/** What the board's pointer and keys do during play. */
export interface Player {
  readonly head: number | undefined;
  /** Moves to `cell`, or back to it. */
  enter(cell: number): void;
  /** As `enter`, but back by one step at most. */
  slide(cell: number): void;
  undo(): void;
  /** Whether the key was ours. */
  obey(key: string): boolean;
}

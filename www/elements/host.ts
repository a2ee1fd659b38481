// What the parts of a figure may ask of it.

import type { LitElement, TemplateResult } from "lit";
import type { Asking } from "../api/asking";
import type { Brush } from "../board/editing";
import type { Scene, Size, Walk } from "../board/scene";
import type { CoreAnswer, CoreReason } from "../generated/core";
import type { Words } from "../i18n";
import type { Attributes } from "./attributes";
import type { Teaching } from "./views/teaching";

export interface Host extends LitElement {
  readonly words: Words;
  /** The figure is the whole page, so there is no page to scroll past it. */
  readonly standalone: boolean;
  readonly editable: boolean | undefined;
  /** Sets attributes that say how the figure is shown, as the reader chose. */
  choose(attributes: Attributes): void;
  /** Reads a file or pasted text as the puzzle. */
  receive(data: File | string): Promise<void>;
  /** Shows a message or an error until the next edit. */
  report(problem: unknown): void;
}

export interface Editor<Puzzle> {
  readonly puzzle: Puzzle | undefined;
  /** Edits in a row that name the same `gesture` make one undo step. */
  edit(puzzle: Puzzle, gesture?: unknown): void;
  abandon(gesture: unknown): void;
  undo(): void;
  redo(): void;
}

export interface Help {
  name: string;
  hint: string;
  keys: readonly (readonly [key: string, effect: string])[];
}

/** All that differs between the puzzles. */
export interface Game<Puzzle extends Size> {
  /** The number that the start carries. */
  readonly firstStep: number;
  readonly teaching: Teaching<Puzzle>;
  solve(puzzle: Puzzle, asking: Asking): Promise<CoreAnswer>;
  sceneOf(puzzle: Puzzle, walk?: Walk): Scene;
  reasonSceneOf(puzzle: Puzzle, reason: CoreReason): Scene;
  /** For a YES or a NO. */
  sentenceOf(puzzle: Puzzle, answer: CoreAnswer): string;
  /** What stands on a cell, for screen readers. */
  contentsOf(puzzle: Puzzle, cell: number): string | undefined;
  /** What a press on `cell` starts, if anything. With `mayPan`, a drag has another use. */
  brushAt(puzzle: Puzzle, cell: number, mayPan: boolean): Brush<Puzzle> | undefined;
  /** The effect of a letter key with the cursor on `cell`. */
  typed(puzzle: Puzzle, key: string, cell: number): Puzzle | undefined;
  helpOf(puzzle: Puzzle): Help;
  /** What the side panel shows under the verdict. */
  detailsOf(puzzle: Puzzle): TemplateResult | undefined;
}

export type FigureHost<Puzzle extends Size> = Host & Editor<Puzzle> & Game<Puzzle>;

// All that differs between the puzzles. A puzzle's element fills this in, and `Figure` does the rest.

import { LitElement, type TemplateResult } from "lit";
import type { Asking } from "../api/asking";
import type { Brush } from "../board/editing";
import type { Scene, Size, Walk } from "../board/scene";
import type { CoreAnswer, CoreReason } from "../generated/core";
import type { Attributes } from "./attributes";
import type { TextSource } from "./text-source";
import type { Playing } from "./views/playing";
import type { Teaching } from "./views/teaching";

export interface Help {
  name: string;
  hint: string;
  keys: readonly (readonly [key: string, effect: string])[];
}

export abstract class Game<Puzzle extends Size> extends LitElement {
  /** As links write it. */
  abstract readonly name: string;
  /** The number that the start carries. */
  abstract readonly firstStep: number;
  abstract readonly teaching: Teaching<Puzzle>;
  abstract readonly playing: Playing<Puzzle>;
  abstract readonly textBox: TextSource;
  /** Those that `parse` reads and `attributesOf` writes. */
  protected abstract readonly puzzleAttributes: readonly string[];
  /** What `solve` or `tour` would be given. */
  protected abstract argumentOf(puzzle: Puzzle): unknown;
  /** Rejects if the attributes name no puzzle. */
  abstract parse(attributes: Attributes): Promise<Puzzle>;
  abstract attributesOf(puzzle: Puzzle): Attributes;
  abstract solve(puzzle: Puzzle, asking: Asking): Promise<CoreAnswer>;
  abstract sceneOf(puzzle: Puzzle, walk?: Walk): Scene;
  abstract reasonSceneOf(puzzle: Puzzle, reason: CoreReason): Scene;
  /** For a YES or a NO. */
  abstract sentenceOf(puzzle: Puzzle, answer: CoreAnswer): string;
  /** The question in a few characters, to go beside its verdict. */
  abstract summaryOf(puzzle: Puzzle): string;
  /** What stands on a cell, for screen readers. */
  abstract contentsOf(puzzle: Puzzle, cell: number): string | undefined;
  /** What a press on `cell` starts, if anything. With `mayPan`, a drag has another use. */
  abstract brushAt(puzzle: Puzzle, cell: number, mayPan: boolean): Brush<Puzzle> | undefined;
  /** The effect of a letter key with the cursor on `cell`. */
  abstract typed(puzzle: Puzzle, key: string, cell: number): Puzzle | undefined;
  abstract helpOf(puzzle: Puzzle): Help;
  /** `added` is what tools put among the buttons. */
  abstract toolbar(puzzle: Puzzle, added: unknown): TemplateResult;
  /** What the side panel shows under the verdict. */
  abstract detailsOf(puzzle: Puzzle): TemplateResult | undefined;
}

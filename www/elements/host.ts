// What the parts of a figure may ask of it.

import type { LitElement, TemplateResult } from "lit";
import type { Asking } from "../api/asking";
import type { Answer } from "../api/contract";
import type { Brush } from "../board/editing";
import type { Scene, Size, Walk } from "../board/scene";
import type { CoreAnswer, CoreReason } from "../generated/core";
import type { Language, Words } from "../i18n";
import type { Attributes } from "./attributes";
import type { Presence } from "./presence";
import type { Tool } from "./tool";
import type { Teaching } from "./views/teaching";

/** What a control needs of whatever it stands in. */
export interface Reporter {
  readonly words: Words;
  /** Shows a message or an error until the next edit. */
  report(problem: unknown): void;
}

export interface Host extends LitElement, Reporter {
  readonly language: Language;
  readonly presence: Presence;
  /** The figure fills its window. As the `page`, it also takes the wheel and every touch. */
  readonly fills: "page" | "iframe" | undefined;
  readonly isEditable: boolean;
  /** Whether what goes under the verdict is on view. */
  readonly showsDetails: boolean;
  readonly answer: Answer | undefined;
  /** Tells screen readers of something that is only drawn. */
  announce(text: string): void;
  /** Sets attributes that say how the figure is shown, as the reader chose. */
  choose(attributes: Attributes): void;
  /** Reads a file or pasted text as the puzzle. */
  receive(data: File | string): Promise<void>;
}

export interface Editor<Puzzle> {
  readonly puzzle: Puzzle | undefined;
  readonly tools: readonly Tool<Puzzle>[];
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
  /** As links write it. */
  readonly name: string;
  /** The number that the start carries. */
  readonly firstStep: number;
  readonly teaching: Teaching<Puzzle>;
  /** Rejects if the attributes name no puzzle. */
  parse(attributes: Attributes): Promise<Puzzle>;
  attributesOf(puzzle: Puzzle): Attributes;
  solve(puzzle: Puzzle, asking: Asking): Promise<CoreAnswer>;
  sceneOf(puzzle: Puzzle, walk?: Walk): Scene;
  reasonSceneOf(puzzle: Puzzle, reason: CoreReason): Scene;
  /** For a YES or a NO. */
  sentenceOf(puzzle: Puzzle, answer: CoreAnswer): string;
  /** The question in a few characters, to go beside its verdict. */
  summaryOf(puzzle: Puzzle): string;
  /** What stands on a cell, for screen readers. */
  contentsOf(puzzle: Puzzle, cell: number): string | undefined;
  /** What a press on `cell` starts, if anything. With `mayPan`, a drag has another use. */
  brushAt(puzzle: Puzzle, cell: number, mayPan: boolean): Brush<Puzzle> | undefined;
  /** The effect of a letter key with the cursor on `cell`. */
  typed(puzzle: Puzzle, key: string, cell: number): Puzzle | undefined;
  helpOf(puzzle: Puzzle): Help;
  /** `added` is what tools put among the buttons. */
  toolbar(puzzle: Puzzle, added: unknown): TemplateResult;
  /** What the side panel shows under the verdict. */
  detailsOf(puzzle: Puzzle): TemplateResult | undefined;
}

export type FigureHost<Puzzle extends Size> = Host & Editor<Puzzle> & Game<Puzzle>;

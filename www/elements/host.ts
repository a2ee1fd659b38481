// What the parts of a figure may ask of it.

import type { LitElement } from "lit";
import type { Answer } from "../api/contract";
import type { Size } from "../board/scene";
import type { Language, Words } from "../i18n";
import type { Attributes } from "./attributes";
import type { Game } from "./game";
import type { Presence } from "./presence";
import type { Tool } from "./tool";
import type { Player } from "./views/playing";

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
  /** While there is one, the board is for playing on, not for editing. */
  readonly player: Player | undefined;
  /** Takes taps and Space, on a board that is a question. */
  readonly onTap: ((cell: number) => void) | undefined;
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

export type FigureHost<Puzzle extends Size> = Host & Editor<Puzzle> & Game<Puzzle>;

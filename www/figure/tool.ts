// Tools add to a figure: a menu, a button, marks on the board, or a section under the verdict.

import type { Scene } from "../board/scene";
import type { CoreAnswer, Spec } from "../generated/core";
import type { Gesture } from "../state/store";
import type { Display } from "./display";

export interface ToolContext {
  readonly display: Display;
  /** Edits in a row that name the same `gesture` make one undo step. */
  edit(spec: Spec, gesture?: Gesture): void;
}

/** What a tool works on. */
export interface ToolInput {
  /** Absent while the figure has no puzzle, or is not in the page. */
  readonly spec: Spec | undefined;
  readonly answer: CoreAnswer | undefined;
  /** Whether the sections under the verdict are on view. */
  readonly showsDetails: boolean;
}

export interface Tool {
  /** Is told of every change, and starts or stops its work. The other methods only draw. */
  follow?(input: ToolInput): void;
  /** At the start of the toolbar. */
  menu?(spec: Spec): unknown;
  /** Among the puzzle's own buttons. */
  button?(spec: Spec): unknown;
  /** A sentence to follow that of a YES. */
  remark?(spec: Spec): string | undefined;
  /** Under the verdict. */
  details?(spec: Spec, answer: CoreAnswer | undefined): unknown;
  annotate?(scene: Scene): Scene;
  /** What the annotation on a cell says, for screen readers. */
  contentsOf?(cell: number): string | undefined;
}

/** A set of tools, with the styles that they need. */
export interface Toolkit {
  readonly styles?: string;
  tools(context: ToolContext): Tool[];
}

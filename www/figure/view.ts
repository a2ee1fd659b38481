import type { Scene } from "../board/scene";
import type { Surface } from "../board/surface";
import type { Spec } from "../generated/core";
import type { Calls, MovesText } from "../state/figure-state";
import type { Settings } from "../state/settings";
import type { Message } from "./message";
import type { BoardInput } from "./stage/input";

/** The part of a figure's state that views are shown. */
export interface ViewState {
  readonly spec: Spec;
  readonly settings: Settings;
  readonly calls: Calls;
  readonly movesText: MovesText | undefined;
  /** Nothing that is shown may tell whether there is a solution. */
  readonly isConcealed: boolean;
}

/** A canvas on view, and the sentence that goes under a picture of it. */
export interface Picture {
  surface: Surface;
  caption: string;
}

/** A scene goes on the figure's own board; a `pane` with canvases of its own takes its place. */
export type Shown = ({ scene: Scene; caption: string } | { pane: unknown; pictures: Picture[] }) & {
  /** The call or the step on show, by which an author's caption and marks are timed. */
  at?: number;
  /** Replaces the puzzle's question and its verdict. */
  headline?: unknown;
  message: Message;
  /** One row of links under the message: what can be done next. Left out, there is no row. */
  actions?: unknown;
  details?: unknown;
  player: unknown;
};

/** One way of looking at a puzzle. It is made when it is entered, and closed when it is left. */
export interface View {
  /** Takes the board's pointers and keys, which would otherwise edit. */
  readonly input?: BoardInput;
  /** Is told of every change, and starts or stops its work. */
  follow(state: ViewState): void;
  /** Goes one step on or back, and tells whether there was one. */
  step?(by: 1 | -1): boolean;
  /** Only draws. `follow` has been given the same state. */
  render(state: ViewState): Shown;
  close(): void;
}

// What pointers and keys do on the board: edit it, answer a question, or play on it.

import type { Stroke } from "../../board/gestures";
import type { Spec } from "../../generated/core";
import type { Store } from "../../state/store";
import type { KeyHelp } from "../../words/language";
import type { Display } from "../display";
import type { Editor } from "../puzzle";
import { STAGE_WORDS } from "./words";

export type Arrow = readonly [down: number, right: number];

export interface BoardInput {
  /** A drag changes the puzzle, so a touch that was left to the page must not. */
  readonly isEditing?: boolean;
  /** The cell that the cursor keeps to. */
  readonly piece?: number;
  /** With `mayPan`, a drag that starts no stroke pans the board. */
  press(cell: number, mayPan: boolean): Stroke | undefined;
  /** Each tells whether it took the key. An arrow that is not taken moves the cursor. */
  steer?(arrow: Arrow): boolean;
  type?(key: string, cell: number): boolean;
  hint?(spec: Spec): string;
  keys?(): readonly KeyHelp[];
}

export function editingInput(
  display: Display,
  store: Pick<Store, "state" | "edit" | "abandon">,
  editor: Editor,
): BoardInput {
  return {
    isEditing: true,
    press(cell, mayPan) {
      const brush = store.state.spec && editor.brushAt(store.state.spec, cell, mayPan);
      if (!brush) return undefined;
      const stroke: Stroke = {
        enter: (cells) => store.state.spec && store.edit(brush(store.state.spec, cells), stroke),
        cancel: () => store.abandon(stroke),
      };
      stroke.enter([cell]);
      return stroke;
    },
    type(key, cell) {
      const edited = store.state.spec && editor.typed(store.state.spec, key, cell);
      if (edited) store.edit(edited);
      return edited !== undefined;
    },
    hint: (spec) => editor.hint(spec),
    keys: () => [...editor.keys(), ...STAGE_WORDS[display.language].undoKeys],
  };
}

export function tappingInput(onTap: (cell: number) => void): BoardInput {
  return {
    press(cell) {
      onTap(cell);
      return { enter: () => {}, cancel: () => {} };
    },
  };
}

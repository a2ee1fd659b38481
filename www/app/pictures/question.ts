// A figure's question as plain text, for a picture that keeps the answer back.

import { render } from "lit";
import type { Display } from "../../figure/display";
import type { PuzzleDef } from "../../figure/puzzle";
import type { Spec } from "../../generated/core";

export function questionText(puzzle: PuzzleDef, spec: Spec, display: Display): string {
  const holder = document.createElement("div");
  render(
    puzzle
      .editor({ display, edit: () => {}, replace: () => {}, choose: () => {} })
      .question(spec, false),
    holder,
  );
  return holder.textContent ?? "";
}

// What the author adds to whatever a view shows. Figures and pictures both go through here.

import type { Size } from "../board/grid";
import type { Scene } from "../board/scene";
import { marksAt } from "../state/annotations";
import type { Settings } from "../state/settings";
import type { Language } from "../words/language";
import { pointName } from "../words/squares";
import { FIGURE_WORDS } from "./words";

/** `at` is the call or the step on show. */
export function annotated(
  scene: Scene,
  { coordinates }: Size,
  { marks }: Pick<Settings, "marks">,
  at: number | undefined,
): Scene {
  return { ...scene, coordinates, notes: marksAt(marks, at) };
}

/** The author's marks on a cell, and the overlay's number, for screen readers. */
export function notesOn(scene: Scene, cell: number, language: Language): string[] {
  const words = FIGURE_WORDS[language];
  const { notes = [], numbers, cols, inner: { top = 0, left = 0 } = {} } = scene;
  const here = notes.filter(({ at: [row, col] }) => (row + top) * cols + col + left === cell);
  const said = here.map(
    ({ to, text }) => text ?? (to ? words.arrowTo(pointName(scene, to)) : words.ringed),
  );
  return [String(numbers?.(cell) ?? ""), ...said];
}

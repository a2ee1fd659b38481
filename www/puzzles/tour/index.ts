// The knight's tour: visit every square of a board once.

import type { PuzzleDef } from "../../figure/puzzle";
import { gridRows } from "../../state/grid-text";
import { sentenceIn } from "../../words/language";
import { square } from "../../words/squares";
import { TourEditor } from "./editor";
import { playing } from "./playing";
import { reasonScene, tourScene } from "./scene";
import { argumentOf, squaresOf, tourModel } from "./spec";
import { teaching } from "./teaching";
import { TOUR_WORDS } from "./words";

export const tour: PuzzleDef = {
  ...tourModel,
  title: sentenceIn(TOUR_WORDS, (words) => words.title),
  boardName: sentenceIn(TOUR_WORDS, (words) => words.board),
  teaching,
  playing,
  text: {
    label: sentenceIn(TOUR_WORDS, (words) => words.textLabel),
    copyLabel: sentenceIn(TOUR_WORDS, (words) => words.copyBoard),
    placeholder: sentenceIn(TOUR_WORDS, (words) => words.textPlaceholder),
    maxCellsShown: 100 * 100,
    write: (spec) => gridRows(spec).join("\n"),
  },
  firstStep: 1,
  lastStep: squaresOf,
  scene: tourScene,
  reasonScene,
  summary: ({ rows, cols }) => `${rows} × ${cols}`,
  sayYes: (spec, path, language) =>
    TOUR_WORDS[language].yes(
      path.length,
      square(spec, path[0]),
      square(spec, path.at(-1)),
      spec.closed ?? false,
    ),
  legend: ({ kind }, language) => TOUR_WORDS[language].legends[kind],
  cellNames: (language) => TOUR_WORDS[language].holds,
  guessSize(attribute) {
    const [rows, cols] = attribute("size")?.slice(0, 20).match(/\d+/g)?.map(Number) ?? [];
    return { rows: rows || 8, cols: cols || 8 };
  },
  argumentOf,
  editor: (context) => new TourEditor(context),
};

// The maze of HDOJ 1010: reach the door at exactly step T.

import type { MazePuzzle } from "../../api/contract";
import { CONTROL_WORDS } from "../../figure/controls/words";
import type { PuzzleDef } from "../../figure/puzzle";
import { n } from "../../words/format";
import { sentenceIn } from "../../words/language";
import { MazeEditor } from "./editor";
import styles from "./maze.css";
import { playing } from "./playing";
import { mazeScene, reasonScene } from "./scene";
import { judgeInputOf, mazeModel, mazeOf, rowsOf } from "./spec";
import { Spectrum } from "./spectrum";
import { teaching } from "./teaching";
import { MAZE_WORDS } from "./words";

export const maze: PuzzleDef = {
  ...mazeModel,
  title: sentenceIn(MAZE_WORDS, (words) => words.title),
  boardName: sentenceIn(MAZE_WORDS, (words) => words.title),
  styles,
  teaching,
  playing,
  text: {
    label: sentenceIn(MAZE_WORDS, (words) => words.textLabel),
    copyLabel: sentenceIn(CONTROL_WORDS, (words) => words.copy),
    placeholder: sentenceIn(MAZE_WORDS, (words) => words.textPlaceholder),
    maxCellsShown: 300 * 300,
    write: judgeInputOf,
  },
  firstStep: 0,
  lastStep: (spec) => mazeOf(spec).steps,
  scene: mazeScene,
  reasonScene,
  summary: (spec) => `T = ${n(spec.steps)}`,
  sayYes: (_, path, language) => MAZE_WORDS[language].yes(path.length - 1),
  legend: ({ kind, cells, missed }, language) =>
    missed
      ? MAZE_WORDS[language].missedRooms
      : kind === "parity" || cells.length > 0
        ? MAZE_WORDS[language].legends[kind]
        : undefined,
  cellNames: (language) => MAZE_WORDS[language].holds,
  guessSize(attribute) {
    // A judge's header has no letter or dot. A board this long is as tall as a figure gets.
    const lines = (attribute("maze") ?? "").slice(0, 10_000).split(/[/\n]/);
    const rows = lines.filter((line) => /[^\d\s]/.test(line));
    return { rows: rows.length || 6, cols: rows[0]?.replace(/\s/g, "").length ?? 6 };
  },
  argumentOf: (spec): MazePuzzle => ({ maze: rowsOf(spec).join("\n"), steps: mazeOf(spec).steps }),
  editor: (context) => new MazeEditor(context),
  tools: (context) => [new Spectrum(context)],
};

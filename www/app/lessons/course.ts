// The lessons' figures, and what counts as an answer to each question. Their words are in words.ts.

import { rowCol, type Size } from "../../board/grid";
import { WIRTH } from "../../puzzles/tour/moves";
import { type Attributes, spellSquares } from "../../state/attribute-values";
import { spellDirections } from "../../state/directions";

/** A question that is answered by choosing one cell. */
export interface Choice {
  /** What changes in the question's puzzle. Absent if `cell` cannot be chosen. */
  change(question: Attributes, size: Size, cell: number): Attributes | undefined;
  wanted: "yes" | "no";
}

export interface Lesson {
  /** One after each paragraph but the last. Those with a `maze` are mazes. */
  figures: Attributes[];
  /** The index of a figure whose knight starts wherever it is tapped. */
  movable?: number;
  /** Its figures all follow the board and the directions that the reader gives any one of them. */
  isShared?: boolean;
  /** With no `choice`, it is a walk to be won. */
  question: Attributes;
  choice?: Choice;
}

const LOOP = { autoplay: "", loop: "" };
const DETOURS = "S..D/..../.X..";
const OPEN = "S..../...../...../...../....D";
const TIGHT = "S...../....../..X.../....../....X./D.....";
const HOPELESS = { size: "8x8", start: "1,2", directions: spellDirections(WIRTH), editable: "" };

/** Puts `letter` on a floor cell. A door leaves its old place. */
const placing =
  (letter: "D" | "X"): Choice["change"] =>
  ({ maze = "" }, size, cell) => {
    const [rest, at] = [
      letter === "D" ? maze.replace("D", ".") : maze,
      cell + rowCol(size, cell)[0],
    ];
    return rest[at] === "." ? { maze: rest.slice(0, at) + letter + rest.slice(at + 1) } : undefined;
  };

const removing: Choice["change"] = ({ start }, size, cell) => {
  const holes = spellSquares(size, [cell]);
  return holes === start ? undefined : { holes };
};

export const COURSE: readonly Lesson[] = [
  {
    figures: [
      { maze: DETOURS, steps: "3" },
      { maze: DETOURS, steps: "7", ...LOOP },
    ],
    question: { maze: DETOURS, steps: "9", view: "play" },
  },
  {
    figures: [
      { maze: "S../.X./.XD", steps: "4", view: "search", rules: "none", speed: "1", ...LOOP },
      { maze: "S./.D", steps: "4", controls: "none" },
    ],
    question: { maze: "..X./.S../.X.X/...D", steps: "8", view: "play" },
  },
  {
    figures: [
      { maze: OPEN, steps: "17", controls: "none" },
      { maze: OPEN, steps: "17", view: "race", race: "none; parity" },
    ],
    question: { maze: "S.../.X../..X./...D", steps: "7", controls: "none" },
    choice: { change: placing("D"), wanted: "yes" },
  },
  {
    figures: [
      {
        maze: "S.X./..X./...D",
        steps: "5",
        view: "search",
        from: "2",
        to: "5",
        speed: "1",
        ...LOOP,
      },
      { maze: TIGHT, steps: "31", view: "race" },
    ],
    question: { maze: "S.../..../..../...D", steps: "14", controls: "none" },
    choice: { change: placing("X"), wanted: "no" },
  },
  {
    figures: [
      { size: "5x5", start: "1,1", ...LOOP },
      { size: "5x5", start: "1,1", view: "search", order: "plain", at: "22" },
    ],
    question: { size: "3x4", start: "1,1", view: "play" },
  },
  {
    figures: [
      { size: "8x8", start: "1,1", view: "race", race: "static-degree; warnsdorff" },
      { size: "5x6", start: "3,4", view: "search", order: "warnsdorff", at: "23" },
    ],
    question: {
      size: "5x6",
      start: "3,4",
      view: "play",
      walk: "3,4 1,5 3,6 5,5 4,3 5,1 3,2 1,1 2,3 4,2 2,1 1,3 2,5 4,6 5,4",
    },
  },
  {
    figures: [
      { size: "3x3", start: "1,1", controls: "none" },
      { size: "5x5", start: "1,2" },
      { size: "4x6", start: "1,1", closed: "", controls: "none" },
    ],
    movable: 1,
    question: { size: "5x5", start: "3,3", closed: "", controls: "none" },
    choice: { change: removing, wanted: "yes" },
  },
  {
    figures: [
      { ...HOPELESS, view: "search", controls: "full", panels: "none" },
      { ...HOPELESS, view: "search", panels: "starts" },
      {
        ...HOPELESS,
        editable: undefined,
        view: "race",
        race: "plain; plain stranded dead-ends; warnsdorff",
      },
    ],
    isShared: true,
    question: {
      size: "5x5",
      start: "1,1",
      view: "play",
      walk: "1,1 2,3 1,5 3,4 2,2 1,4 3,5 5,4 4,2 2,1 1,3 2,5 4,4",
    },
  },
];

// The lessons' figures and questions, as the attributes that any author could write. Their words are in words.ts.

import { WIRTH } from "../../puzzles/tour/moves";
import type { Attributes } from "../../state/attribute-values";
import { spellDirections } from "../../state/directions";

export interface Lesson {
  /** One after each paragraph but the last. Those with a `maze` are mazes. */
  figures: Attributes[];
  /** Its figures all follow the board and the directions that the reader gives any one of them. */
  isShared?: boolean;
  question: Attributes;
}

const LOOP = { autoplay: "", loop: "" };
const DETOURS = "S..D/..../.X..";
const OPEN = "S..../...../...../...../....D";
const TIGHT = "S...../....../..X.../....../....X./D.....";
const HOPELESS = { size: "8x8", start: "1,2", directions: spellDirections(WIRTH), editable: "" };

export const COURSE: readonly Lesson[] = [
  {
    figures: [
      { maze: DETOURS, steps: "3" },
      { maze: DETOURS, steps: "7", ...LOOP },
    ],
    question: { maze: DETOURS, steps: "9", ask: "walk" },
  },
  {
    figures: [
      { maze: "S../.X./.XD", steps: "4", view: "search", rules: "none", speed: "1", ...LOOP },
      { maze: "S./.D", steps: "4", controls: "none" },
    ],
    question: { maze: "..X./.S../.X.X/...D", steps: "8", ask: "walk" },
  },
  {
    figures: [
      { maze: OPEN, steps: "17", controls: "none" },
      { maze: OPEN, steps: "17", view: "race", race: "none; parity" },
    ],
    question: { maze: "S.../.X../..X./...D", steps: "7", ask: "end" },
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
    question: { maze: "S.../..../..../...D", steps: "14", ask: "wall" },
  },
  {
    figures: [
      { size: "5x5", start: "1,1", ...LOOP },
      { size: "5x5", start: "1,1", view: "search", order: "plain", at: "22" },
    ],
    question: { size: "3x4", start: "1,1", ask: "walk" },
  },
  {
    figures: [
      { size: "8x8", start: "1,1", view: "race", race: "static-degree; warnsdorff" },
      { size: "5x6", start: "3,4", view: "search", order: "warnsdorff", at: "23" },
    ],
    question: {
      size: "5x6",
      start: "3,4",
      ask: "walk",
      walk: "3,4 1,5 3,6 5,5 4,3 5,1 3,2 1,1 2,3 4,2 2,1 1,3 2,5 4,6 5,4",
    },
  },
  {
    figures: [
      { size: "3x3", start: "1,1", controls: "none" },
      { size: "5x5", start: "1,2", ask: "start" },
      { size: "4x6", start: "1,1", closed: "", controls: "none" },
    ],
    question: { size: "5x5", start: "3,3", closed: "", ask: "hole" },
  },
  {
    figures: [
      { ...HOPELESS, view: "search", controls: "full", panels: "directions" },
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
      ask: "walk",
      walk: "1,1 2,3 1,5 3,4 2,2 1,4 3,5 5,4 4,2 2,1 1,3 2,5 4,4",
    },
  },
];

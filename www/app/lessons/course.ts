// The lessons' figures, and what counts as an answer to each question. Their words are in i18n/.

import type { Attributes } from "../../elements/attributes";
import type { MazeElement } from "../../elements/maze/element";
import type { TourElement } from "../../elements/tour/element";

/** `astray`: the board was changed in a way that the question does not allow. */
export type Standing = "open" | "solved" | "helped" | "astray";

export type AnyFigure = MazeElement | TourElement;

export interface Lesson {
  /** One after each paragraph but the last. Those with a `maze` are mazes. */
  figures: Attributes[];
  question: Attributes;
  judge(figure: AnyFigure, question: Attributes): Standing;
}

const LOOP = { autoplay: "", loop: "" };
const DETOURS = "S..D/..../.X..";
const OPEN = "S..../...../...../...../....D";
const TIGHT = "S...../....../..X.../....../....X./D.....";

function winning({ player }: AnyFigure): Standing {
  if (!player?.attempt?.isWon) return "open";
  return player.wasHelped ? "helped" : "solved";
}

/** For a question that is answered by an edit. `isAllowed` is given the figure's attributes. */
const editing =
  (
    verdict: "yes" | "no",
    isAllowed: (now: Attributes, before: Attributes) => boolean,
  ): Lesson["judge"] =>
  ({ state, answer }, question) => {
    if (!state) return "open";
    if (!isAllowed(state, question)) return "astray";
    return answer?.verdict === verdict ? "solved" : "open";
  };

const movesOnlyTheDoor = (now: Attributes, before: Attributes): boolean =>
  now.maze?.replace("D", ".") === before.maze?.replace("D", ".");

const addsOneWallAtMost = (now: Attributes, before: Attributes): boolean =>
  now.maze?.replace("X", ".") === before.maze;

const makesOneHoleAtMost = ({ holes = "", end }: Attributes): boolean =>
  !holes.includes(" ") && !end;

export const COURSE: readonly Lesson[] = [
  {
    figures: [
      { maze: DETOURS, steps: "3" },
      { maze: DETOURS, steps: "7", ...LOOP },
    ],
    question: { maze: DETOURS, steps: "9", view: "play" },
    judge: winning,
  },
  {
    figures: [
      { maze: "S../.X./.XD", steps: "4", view: "search", rules: "none", speed: "1", ...LOOP },
      { maze: "S./.D", steps: "4", controls: "none" },
    ],
    question: { maze: "..X./.S../.X.X/...D", steps: "8", view: "play" },
    judge: winning,
  },
  {
    figures: [
      { maze: OPEN, steps: "17", controls: "none" },
      { maze: OPEN, steps: "17", view: "race", race: "none; parity" },
    ],
    question: { maze: "S.../.X../..X./...D", steps: "7", editable: "" },
    judge: editing("yes", movesOnlyTheDoor),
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
    question: { maze: "S.../..../..../...D", steps: "14", editable: "" },
    judge: editing("no", addsOneWallAtMost),
  },
  {
    figures: [
      { size: "5x5", start: "1,1", ...LOOP },
      { size: "5x5", start: "1,1", view: "search", order: "plain", at: "22" },
    ],
    question: { size: "3x4", start: "1,1", view: "play" },
    judge: winning,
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
    judge: winning,
  },
  {
    figures: [
      { size: "3x3", start: "1,1", controls: "none" },
      { size: "5x5", start: "1,2", editable: "" },
      { size: "4x6", start: "1,1", closed: "", controls: "none" },
    ],
    question: { size: "5x5", start: "3,3", closed: "", editable: "" },
    judge: editing("yes", makesOneHoleAtMost),
  },
];

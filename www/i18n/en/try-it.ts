// Try it yourself, in English.

import { n } from "../format";
import { count } from "./grammar";

export const tryIt = {
  standings: {
    won: "You did it",
    open: "You can still win",
    lost: "No way to win",
    unsure: "Cannot tell",
    working: "Working…",
  },
  chooseStart: "Choose a square to start from.",
  choices: (here: string, moves: string[]): string =>
    moves.length > 2
      ? `From ${here} there are ${n(moves.length)} moves.`
      : `From ${here} you can go to ${moves.join(" or ")}.`,
  gaveUp: "Gave up on this position. There may still be a way.",
  fromHere: (reason: string): string =>
    `Counting from here, ${reason.charAt(0).toLowerCase()}${reason.slice(1)}`,
  tooEarly: (left: number): string =>
    `The dog is ${count(left, "step")} early: the door is shut, and the ground sinks.`,
  tooLate: "The door has opened and shut, and the dog is not there.",
  stuck: (left: number): string =>
    `The knight has no move, with ${count(left, "square")} unvisited.`,
  wrongEnding: "Every square is visited, but the tour may not end here.",
  endTooEarly: (left: number): string =>
    `This square must be the last, and ${n(left)} more ${left === 1 ? "is" : "are"} unvisited.`,
  noMove: (square: string): string => `${square} is not a legal move.`,
  hintMove: (square: string): string => `Hint: go to ${square}.`,
  hintBack: (moves: number, square: string): string =>
    `Hint: take back ${count(moves, "move")}, then go to ${square}.`,
  noHint: "No winning walk is known, even from the start.",
  hint: "Hint",
  finish: "Finish it",
  restart: "Start again",
  takeBack: "Take a move back",
  howToSteer: "Tap an amber cell, or use the arrow keys. Tap a visited cell to go back to it.",
  howToJump: "Tap an amber square, or type its number. Tap a visited square to go back to it.",
  keys: [
    ["1–8", "Make that move"],
    ["Space", "Move to the cursor"],
    ["Backspace", "Take a move back"],
    ["H", "Hint"],
  ] as [key: string, effect: string][],
  cannotPlay: "This board cannot be played on. ",
  illegalWalk: (step: number): string =>
    `Step ${n(step)} of walk is not a legal move, so play starts afresh.`,
};

import type { CoreReason, Length, Note, Refusal } from "../../generated/core";
import { duration, huge, n, square } from "../format";
import { count, parity } from "./grammar";
import { search } from "./search";
import { tryIt } from "./try-it";

type Key = readonly [key: string, effect: string];

const time = (milliseconds: number): string => duration(milliseconds, "ms", "s");

export const en = {
  tag: "en",
  square,
  search,
  tryIt,
  views: { answer: "Answer", search: "Watch the search", race: "Race", play: "Try it yourself" },
  viewsLabel: "View",

  // Verdicts
  working: "Working…",
  unknown: "Not decided",
  took: (milliseconds: number): string => `in ${time(milliseconds)}`,
  gaveUp: (milliseconds: number): string =>
    `Gave up after ${time(milliseconds)}. There may still be a way.`,
  outOfMemory: "Gave up at the memory limit. There may still be a way.",
  tryLonger: (milliseconds: number): string => `Try for ${time(milliseconds)}`,
  mazeYes: (steps: number, ways: string | undefined): string =>
    `The dog reaches the door at exactly step ${n(steps)}.${ways === undefined ? "" : ways === "1" ? " This is the only way." : ` This is one of ${huge(ways)} ways.`}`,
  spectrum: "Walks of each length",
  clickABar: "click a bar to set T",
  lengthStanding: ({ steps, verdict, count }: Length): string =>
    `T = ${n(steps)}: ${verdict === "unknown" ? "not decided" : verdict === "no" ? "no walk" : count === undefined ? "works" : `${huge(count)} ${count === "1" ? "walk" : "walks"}`}.`,
  spectrumSummary: (
    least: number | undefined,
    most: number | undefined,
    undecided: number,
  ): string =>
    `${least === undefined ? (undecided ? "" : "No length works.") : least === most && !undecided ? `Only ${n(least)} works.` : `Only ${parity(least)} lengths work, from ${n(least)} to ${undecided ? "at least " : ""}${n(most)}.`}${undecided ? ` Not decided: ${count(undecided, "length")}, striped.` : ""}`,
  mazeReason({ kind, need, have, cells }: CoreReason, steps: number): string {
    switch (kind) {
      case "unreachable":
        return "The dog is cut off from the door: it can reach only the striped cells.";
      case "too-far":
        return `The shortest route takes ${count(need, "step")}, and the door opens at step ${n(have)}.`;
      case "parity":
        return `Every route takes an ${parity(need)} number of steps, and ${n(steps)} is ${parity(steps)}: by then the dog is on a dotted cell, never the door.`;
      case "too-few-cells":
        return `${count(need, "step")} need ${n(need)} fresh cells, and the dog can reach only the ${n(have)} marked.`;
      case "colour":
        return `Steps alternate colours, so ${count(steps, "step")} need ${count(need, "cell")} of the dotted colour, and only ${n(have)} can be reached.`;
      case "bottleneck":
        return `The dotted cells share too few neighbours for the dog to pass through them all, so no walk is longer than ${count(have, "step")}.`;
      case "rooms":
        return `${cells.length ? "No route can use the crossed cells, and counting colours on the rest" : "Counting colours from doorway to doorway"}, no walk is longer than ${count(have, "step")}.`;
      default:
        return `Every walk was tried, and none reaches the door at exactly step ${n(steps)}${cells.length ? "; no route can use the crossed cells" : ""}.`;
    }
  },
  mazeReasonLabel({ kind, need, have }: CoreReason, steps: number): string {
    if (kind === "unreachable") return "cut off";
    if (kind === "too-far") return `${n(need)} steps > T = ${n(have)}`;
    if (kind === "parity") return `${parity(need)} steps only`;
    if (kind === "rooms" || kind === "bottleneck") return `at most ${count(have, "step")}`;
    return need === undefined ? `no walk of ${n(steps)}` : `need ${n(need)}, have ${n(have)}`;
  },
  tourYes: (squares: number, first: string, last: string, closed: boolean): string =>
    squares === 1
      ? "The knight already stands on the only square."
      : `The knight visits all ${n(squares)} squares once, from ${first} to ${last}${closed ? ", one move from where it began" : ""}.`,
  tourReason({ kind, need, have, cells }: CoreReason, closed: boolean): string {
    switch (kind) {
      case "unreachable":
        return `The knight can reach only ${n(have)} of the ${n(need)} squares, and never the crossed ones.`;
      case "colour":
        return need === undefined
          ? "Every move changes colour, so this tour must end on the colour that it did not start on."
          : `Every move changes colour, so ${closed ? "a closed" : "this"} tour needs ${count(need, "square")} of a colour that has only ${n(have)}.`;
      case "bottleneck":
        return `A tour makes at least ${count(need, "move")} into or out of the dotted ${cells.length === 1 ? "square" : "squares"}, and the squares around allow only ${n(have)}.`;
      case "forced-moves":
        return "Squares with only two moves must use both, and that leaves the crossed square without a way in and out.";
      case "four-wide":
        return `On a board four squares wide, a tour must start and end on the striped outer lines${closed ? ", and no move joins two of those squares" : ""}.`;
      default:
        return `Every sequence of moves gets stuck before it makes ${closed ? "a closed" : "such a"} tour.`;
    }
  },
  tourReasonLabel({ kind, need, have }: CoreReason): string {
    if (kind === "unreachable") return `reaches ${n(have)} of ${n(need)}`;
    if (kind === "colour")
      return need === undefined ? "same colour" : `need ${n(need)}, have ${n(have)}`;
    if (kind === "bottleneck") return `need ${n(need)} moves, have ${n(have)}`;
    if (kind === "forced-moves") return "no way through";
    return kind === "four-wide" ? "four wide" : "always stuck";
  },

  // Toolbar
  rows: "Rows",
  cols: "Columns",
  clear: "Clear",
  doorOpensAt: "Door opens at",
  stepsLabel: "T, the step at which the door opens",
  oneStepFewer: "One step fewer",
  oneStepMore: "One step more",
  kindOfTour: "Kind of tour",
  tourKinds: { open: "Open tour", closed: "Closed tour", end: "Fixed end" },
  holes: "Holes",
  tooLargeToShape: (side: number): string =>
    `A fixed end needs a board of at most ${side} × ${side}.`,
  undo: "Undo",
  redo: "Redo",
  outOfRange: (label: string, least: number, most: number): string =>
    `${label}: use a whole number from ${n(least)} to ${n(most)}.`,
  twoCellsAtLeast: "A maze needs at least two cells: one for the dog and one for the door.",

  // Board
  maze: "Maze",
  board: "Board",
  mazeHint: "Drag to draw or erase walls. Drag the dog or the door to move it.",
  tooLargeToDraw: (side: number): string =>
    `Drawing by hand works up to ${side} × ${side}; paste a larger one.`,
  tourHint: "Click a square, or drag the knight, to start from there.",
  endHint: "Click a square to start from there. Drag the ring to move the end.",
  holesHint: "Drag to make or fill holes.",
  cellHolds: {
    dog: "dog",
    door: "door",
    wall: "wall",
    knight: "start",
    end: "end",
    hole: "hole",
  },
  cell: (row: number, col: number, holds: string | undefined, step: number | undefined): string =>
    `Row ${row + 1}, column ${col + 1}${holds ? `, ${holds}` : ""}${step === undefined ? "" : `, step ${n(step)}`}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomToFit: "Show the whole board",
  keys: "Keys on the board",
  cursorKeys: ["← ↑ → ↓", "Move the cursor"] as Key,
  mazeKeys: [
    ["Space", "Draw or erase a wall"],
    ["S", "Put the dog here"],
    ["D", "Put the door here"],
  ] as Key[],
  tourKeys: [
    ["Space, S", "Start from here"],
    ["D", "End here"],
    ["X", "Make or fill a hole"],
  ] as Key[],
  undoKeys: [["Ctrl+Z, Ctrl+Y", "Undo, redo"]] as Key[],
  viewKeys: [
    ["+ − 0", "Zoom a large board in, out, to fit"],
    ["Shift+arrows", "Pan it"],
    ["?", "Show or hide this list"],
  ] as Key[],

  openInPlayground: "Open in gridwalk",
  details: "Details",
  noWebAssembly: "This page does not allow WebAssembly, which the figure needs.",
  undone: "Undone",
  redone: "Redone",
  zoomedTo: (rows: number, cols: number): string => `${n(rows)} × ${n(cols)} cells in view`,

  // Player
  toStart: "Go to the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  toEnd: "Go to the end",
  speed: "Speed",
  walk: "Position in the walk",
  nothingToPlay: "No walk to play",
  stepOf: (step: number, last: number): string => `Step ${n(step)} of ${n(last)}`,
  stepsPerSecond: (speed: number): string => `${count(speed, "step")}/s`,

  // Text
  judgeInput: "As judge input",
  editOrPaste: "edit or paste",
  pasteHere: "Paste a maze, or a judge's input with many cases",
  tooLongToShow: "This text is too long to show. Copy still gives all of it.",
  restoreText: "Replace the text with the board's",
  openFile: "Open file",
  copy: "Copy",
  copied: "Copied",
  cannotCopy: "This page may not use the clipboard. Select the text and copy it by hand.",
  copyBoard: "Copy board",
  boardText: "As text",
  pasteBoard: "Paste rows of . for a square and X for a hole; S is the start and D the end",
  cases: "Cases",
  caseNumber: (number: number): string => `Case ${n(number)}`,
  caseCount: (
    total: number,
    { yes, no, unknown }: Record<"yes" | "no" | "unknown", number>,
  ): string =>
    `${n(total)} cases: ${n(yes)} YES, ${n(no)} NO${unknown ? `, ${n(unknown)} not decided` : ""}`,
  close: "Close",
  copyOutput: "Copy output",
  repair({ repair, place }: Note): string {
    const what = {
      "lower-case": "lower-case s, d and x as capitals",
      "hash-wall": "# as a wall",
      "full-width": "full-width characters as plain ones",
      "chinese-stop": "。 as a dot",
      ellipsis: "… as three dots",
    };
    return `Read ${what[repair]}, first on line ${place.line}.`;
  },
  // The core's own message is English already.
  refusal: ({ message }: Refusal): string =>
    `${message.charAt(0).toUpperCase()}${message.slice(1)}.`,
  badAttribute: (name: string, value: string | undefined, example: string): string =>
    `${value === undefined ? `${name} is missing` : `${name}="${value}" is not valid`}: write it like ${example}.`,
};

import { n } from "../format";
import { count } from "./grammar";

export const tools = {
  remedies: "Any one of these makes it YES",
  useSteps: (steps: number, isNearest: boolean): string =>
    `Set T to ${n(steps)}${isNearest ? ", the nearest that works" : ""}`,
  removeWall: (square: string): string => `Remove wall ${square}`,
  random: "Random",
  styles: {
    scattered: "Scattered walls",
    corridors: "Corridors",
    rooms: "Rooms",
    hard: "Hard for the tutorial's search",
  },
  seed: "Seed",
  another: "Another",
  examples: "Examples",
  mazePresets: {
    detour: "A detour of 20 steps",
    pruning: "Where pruning pays",
    sampleNo: "Judge's sample 1 (NO)",
    sampleYes: "Judge's sample 2 (YES)",
    startOnce: "The start cannot be used twice",
    parity: "Wrong parity",
    everyCell: "Through every cell",
    deadEnds: "Dead ends",
  },
  tourPresets: {
    chessboard: "Chessboard, from the corner",
    closed: "A closed tour of 6 × 6",
    smallest: "The smallest tour, 3 × 4",
    wrongColour: "5 × 5 from the wrong colour",
    fourWide: "Four wide, from an inner row",
    corners: "From corner to corner",
    ring: "A ring",
    cross: "A cross",
    mutilated: "Two corners cut off",
    bottleneck: "A bottleneck",
    large: "100 × 100",
    giant: "4096 × 4096",
  },
  whereToStart: "Where can I start?",
  startsFound: (working: number, undecided: number): string =>
    `${working ? `A tour starts from ${working === 1 ? "the one ticked square" : `each of the ${n(working)} ticked squares`}` : undecided ? "No start has been found yet" : "No square starts a tour"}${undecided ? `; ${count(undecided, "square")} could not be decided in time` : ""}.`,
  exportLayout: "What to export",
  layouts: { matrix: "Step numbers", moves: "Moves" },
  exportFormat: "Format",
  plainText: "Text",
  save: "Save",
  cancelSaving: "Saving… cancel",
  countTours: "Count the tours",
  stopCounting: "Stop",
  foundSoFar: (found: number, isRunning: boolean): string =>
    isRunning ? `${n(found)} found so far…` : `Stopped after finding ${n(found)}.`,
  tourCount: (tours: bigint, closed: boolean, hasStart: boolean): string =>
    closed
      ? `Closed tours: ${n(tours)}, not counting direction or start.`
      : `Tours from ${hasStart ? "this" : "any"} start: ${n(tours)}.`,
  goodStart: "has a tour",
};

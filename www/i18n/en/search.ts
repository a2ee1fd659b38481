// The search player and the race, in English.

import type { Order, Rule } from "../../api/timeline";
import type { CoreReason, Node } from "../../generated/core";
import { compact, n } from "../format";
import { count, parity } from "./grammar";

const RULES: Record<Rule, [name: string, meaning: string]> = {
  distance: ["distance", "Cut when the door is more steps away than are left"],
  parity: ["parity", "Cut when the distance and the steps left differ in parity"],
  door: ["door", "Cut on reaching the door early"],
  room: ["room", "Cut when the maze has fewer unvisited cells than steps left"],
  reach: ["reach", "Cut when the door, or enough cells, can no longer be reached"],
  colour: ["colour", "Cut when too few cells of one colour can be reached"],
  "dead-ends": ["dead ends", "The same, not counting dead ends"],
};

const areLeft = (left = 0): string => `${n(left)} ${left === 1 ? "is" : "are"} left`;

function grounds(rule: Rule, { kind, need, have }: CoreReason, left: number): string {
  if (rule === "door") return `this is the door, ${count(left, "step")} too early`;
  if (rule === "parity")
    return `the door is an ${parity(need)} number of steps away and ${areLeft(have)}, which no later step can change`;
  if (rule === "room")
    return `the maze has ${count(have, "unvisited cell")} for ${count(need, "step")}, which no later step can change`;
  if (kind === "unreachable") return "the door can no longer be reached";
  if (kind === "too-far")
    return `the door is ${count(need, "step")} away${rule === "reach" ? " round the walls" : ""} and ${areLeft(have)}`;
  if (kind === "too-few-cells")
    return `only ${count(have, "cell")} can be reached for ${count(need, "step")}`;
  return `${count(left, "step")} would take ${count(need, "cell")} of one colour, and ${rule === "colour" ? "" : "outside the dead ends "}only ${n(have)} can be reached`;
}

export const search = {
  cannotSearch: (cause: string): string => `This search cannot be shown. ${cause}`,

  rules: RULES,
  rulesHeading: "Pruning rules",
  rulesAndCuts: "Pruning rules, with their cuts",
  noRules: "No pruning",
  tutorialRules: "The tutorial's rules",
  everyRule: "Every rule",
  orders: { plain: "Plain", "static-degree": "Tutorial's greedy", warnsdorff: "Warnsdorff" },
  orderHeading: "Order of moves",

  /** Joins the retreat before a call, what the call decides, and the end of the search. */
  sentence(retreats: number, parent: string, decision: string, isExhausted: boolean): string {
    const text = `${retreats ? `back ${count(retreats, "step")} to ${parent}; now ` : ""}${decision}${isExhausted ? "; nothing is left to try" : ""}.`;
    return text.charAt(0).toUpperCase() + text.slice(1);
  },
  doorReached: (steps: number): string =>
    `the dog is at the door at exactly step ${n(steps)}: found`,
  earlyDoor: (left: number): string =>
    `this is the door, ${count(left, "step")} too early, and there is no way on: retreat`,
  outOfSteps: "no steps are left and this is not the door: retreat",
  deadEnd: "every neighbour is a wall or visited: retreat",
  mazeTry: (here: string, left: number, ways: number, first: string): string =>
    `${here} has ${count(ways, "move")}, with ${count(left, "step")} left: try ${first}${ways > 1 ? " first" : ""}`,
  cut: (rule: Rule, evidence: CoreReason, left: number): string =>
    `${grounds(rule, evidence, left)}: cut`,
  cutLabel(rule: Rule, { need, have }: CoreReason): string {
    if (need === undefined)
      return `${RULES[rule][0]}: ${rule === "door" ? "too early" : "cut off"}`;
    return `${RULES[rule][0]}: ${rule === "parity" ? `${parity(need)} ≠ ${parity(have)}` : `${n(need)} > ${n(have)}`}`;
  },
  tourFound: (squares: number): string => `all ${count(squares, "square")} are visited: found`,
  wrongEnding: "every square is visited, but the tour may not end here: retreat",
  knightStuck: (left: number): string =>
    `the knight has no move, with ${count(left, "square")} unvisited: retreat`,
  knightTry(here: string, moves: number, first: string, order: Order, degree: number): string {
    if (moves === 1) return `from ${here} the only move is ${first}`;
    const why = {
      plain: "",
      "static-degree": `, which has the fewest moves on the board (${degree})`,
      warnsdorff: `, which has the fewest ways onward (${degree})`,
    };
    return `from ${here} there are ${moves} moves: first try ${first}${why[order]}`;
  },

  counters: { calls: "Calls", depth: "Depth", retreats: "Retreats", cuts: "Cuts" },
  panels: { code: "Code", tree: "Tree", heat: "Heat map" },
  language: "Programming language",
  copyProgram: "Copy the whole program",
  levelsAbove: (levels: number): string => `${count(levels, "level")} above`,
  treeHint: "A grey box is a finished subtree, with its calls. Click any node to go there.",
  node(square: string, { call, size, cut }: Node): string {
    if (call === undefined) return `${square}, not tried yet`;
    return `${square}, call ${n(call)}${cut !== undefined ? ", cut" : size ? `, finished after ${count(size, "call")}` : ""}`;
  },
  hottest: (square: string, calls: number): string =>
    `Calls per cell so far, on a log scale. ${square} has the most: ${n(calls)}.`,

  timeline: "Depth over calls",
  goToCall: "Go to call",
  call: "Call",
  outOf: (total: string): string => `of ${total}`,
  stepOver: "Step over",
  nextCut: "Next cut",
  nextRetreat: "Next retreat",
  deepest: "Deepest",
  callsPerSecond: (speed: number): string =>
    speed === Infinity
      ? "Flat out"
      : speed >= 1e4
        ? `${compact(speed)} calls/s`
        : `${count(speed, "call")}/s`,

  raceHeading: "Calls, on a log scale",
  raceAt: (call: number): string => `Call ${n(call)}`,
  standing: (calls: number, isOver: boolean, found: boolean): string =>
    isOver ? `${found ? "✓" : "✕"} ${count(calls, "call")}` : `${n(calls)} so far`,
  addLane: "Add a runner",
  removeLane: "Remove this one",
};

// The teaching search, run on this thread in slices.

import type { Maze, Moment, Timeline, TourRequest } from "../generated/core";
import type { SearchState } from "./contract";
import { withCore } from "./core";
import { paced, sliceLeft } from "./pacing";

/** In the core's order, which is also the order in which they are tried. */
export const RULES = [
  "distance",
  "parity",
  "door",
  "room",
  "reach",
  "colour",
  "dead-ends",
] as const;
export const ORDERS = ["plain", "static-degree", "warnsdorff"] as const;
export const DEFAULT_RULES = "parity distance";

export type Rule = (typeof RULES)[number];
export type Order = (typeof ORDERS)[number];
export type Goal = readonly [kind: Parameters<Timeline["travel"]>[0], number?: number];

/** The rules that a list names, in the order in which they are tried. */
export function rulesIn(list: string): Rule[] {
  const names = list.split(/[, ]/);
  return RULES.filter((rule) => names.includes(rule));
}

export function mazeTimeline(maze: Maze, rules: string): Promise<Timeline> {
  return withCore((core) => core.Timeline.ofMaze(maze, rules));
}

export function tourTimeline(request: TourRequest, order: string): Promise<Timeline> {
  return withCore((core) => core.Timeline.ofTour(request, order));
}

/** `between` is waited for after each slice that has not yet arrived. */
export async function travel(
  timeline: Timeline,
  [kind, number = 0]: Goal,
  signal?: AbortSignal,
  between?: () => Promise<void>,
): Promise<void> {
  const slice = (): boolean => timeline.travel(kind, number, sliceLeft());
  while (!(await paced(slice, signal))) await between?.();
}

/** The public account of a moment. `rules` are those that are switched on. */
export function stateOf(
  { call, path, cuts, found, isLast }: Moment,
  rules: readonly Rule[],
): SearchState {
  const state: SearchState = {
    call,
    path,
    // Every call so far has either retreated or is still on the path.
    retreats: call - path.length,
    cuts: Object.fromEntries(rules.map((rule) => [rule, cuts[RULES.indexOf(rule)] ?? 0])),
  };
  if (found) state.answer = { verdict: "yes", path };
  else if (isLast)
    state.answer = { verdict: "no", reason: { kind: "exhausted", cells: new Uint32Array() } };
  return state;
}

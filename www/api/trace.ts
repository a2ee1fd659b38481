// A search that can be sought, call by call. It runs on this thread, in slices.

import type { CoreSetting, Explored, Moment, Replay, Spec } from "../generated/core";
import type { SearchState } from "./contract";
import { guarded, hasCrashed, withCore, withLoadedCore } from "./core";
import type { LeanCore } from "./instance";
import { paced, sliceLeft } from "./pacing";

/** What the teaching search is run with. */
export interface SearchSetting {
  readonly rules: readonly string[];
  /** Empty for the puzzle's first. */
  readonly order: string;
  /** Each move once, as changes of (row, column). Left out, they are the puzzle's own. */
  readonly directions?: readonly (readonly [number, number])[];
  /** The search goes on after a solution. */
  readonly all?: boolean;
}

export function coreSetting({ rules, order, directions, all }: SearchSetting): CoreSetting {
  return { rules: rules.join(" "), order, directions: directions?.flat(), all };
}

/** `number` is the call, or for `over` the depth to come back to. */
export type Goal = readonly [kind: Parameters<Replay["travel"]>[0], number?: number];

export interface Trace {
  /** Moves towards `goal` for at most this long, and tells whether it arrived. */
  advance(goal: Goal, milliseconds: number): boolean;
  call(): number;
  moment(): Moment;
  /** The calls made on each cell so far. */
  heat(): Float64Array;
  explored(): Explored;
  /** About how many cells one call looks at. */
  workPerCall(): number;
  close(): void;
}

/** A caller that cannot wait has the trace `now`, if the core was loaded already. */
export type Opening = Promise<Trace> & { readonly now?: Trace };

/** The teaching search, replayed from checkpoints. */
export function openSearch(spec: Spec, setting: SearchSetting): Opening {
  const open = (core: LeanCore): Trace => {
    const replay = core.Replay.open(spec, coreSetting(setting));
    const use = <Result>(method: () => Result): Result => guarded(core, method);
    return {
      advance: ([kind, number = 0], limit) => use(() => replay.travel(kind, number, limit)),
      call: () => use(() => replay.call()),
      moment: () => use(() => replay.moment()),
      heat: () => use(() => replay.heat()),
      explored: () => use(() => replay.explored()),
      workPerCall: () => use(() => replay.workPerCall()),
      // A crashed instance is dropped whole, and would refuse to free one part.
      close: () => void (hasCrashed(core) || replay.free()),
    };
  };
  try {
    const now = withLoadedCore(open);
    return now ? Object.assign(Promise.resolve(now), { now }) : withCore(open);
  } catch (error) {
    return Promise.reject(error);
  }
}

/** `between` is waited for after each slice that has not yet arrived. */
export async function seek(
  trace: Trace,
  goal: Goal,
  signal?: AbortSignal,
  between?: () => Promise<void>,
): Promise<void> {
  while (!(await paced(() => trace.advance(goal, sliceLeft()), signal))) await between?.();
}

/** Runs `use` on a new search, which is closed afterwards. */
export async function withSearch<Result>(
  spec: Spec,
  setting: SearchSetting,
  use: (trace: Trace) => Promise<Result>,
): Promise<Result> {
  const trace = await openSearch(spec, setting);
  return use(trace).finally(() => trace.close());
}

/** The public account of a moment. */
export function stateOf(moment: Moment): SearchState {
  const { call, path, cuts, solutions, isLast } = moment;
  const state: SearchState = {
    call,
    path,
    // Every call so far has either retreated or is still on the path.
    retreats: call - path.length,
    cuts: Object.fromEntries(cuts.map(({ rule, count }) => [rule, count])),
  };
  if (moment.findsAll) state.found = solutions;
  if (isLast && solutions > 0) state.answer = { verdict: "yes", path: moment.solution };
  else if (isLast)
    state.answer = { verdict: "no", reason: { kind: "exhausted", cells: new Uint32Array() } };
  return state;
}

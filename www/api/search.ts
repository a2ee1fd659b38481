// `search()`: a handle on a teaching search.

import type { Timeline } from "../generated/core";
import { checkKeys, checkSignal, checkText, mazeFrom, refuse, tourFrom } from "./arguments";
import type * as contract from "./contract";
import { GridwalkError } from "./error";
import {
  DEFAULT_RULES,
  mazeTimeline,
  ORDERS,
  type Rule,
  rulesIn,
  stateOf,
  tourTimeline,
  travel,
} from "./timeline";

function handleOf(timeline: Timeline, rules: readonly Rule[]): contract.Search {
  /** The seeks under way or waiting. They take turns, as there is one position. */
  const seeks = new Set<AbortController>();
  let queue: Promise<unknown> = Promise.resolve();
  let closed: GridwalkError | undefined;
  return {
    async seek(call, options = {}) {
      const signal = checkSignal(checkKeys(options, "the options", ["signal"]).signal);
      if (call !== Infinity && !(Number.isInteger(call) && call >= 1)) {
        refuse("call", "a whole number from 1, or Infinity", call);
      }
      if (closed) throw closed;
      const seek = new AbortController();
      const abort = (): void => seek.abort(signal?.reason);
      const aborted = new Promise<never>((_, reject) => {
        seek.signal.onabort = () => reject(seek.signal.reason);
      });
      const arrived = queue.then(async () => {
        await travel(timeline, ["call", call], seek.signal);
        seek.signal.throwIfAborted();
        return stateOf(timeline.moment(), rules);
      });
      queue = arrived.catch(() => {});
      seeks.add(seek);
      signal?.addEventListener("abort", abort);
      try {
        return await Promise.race([arrived, aborted]);
      } finally {
        seeks.delete(seek);
        signal?.removeEventListener("abort", abort);
      }
    },
    close() {
      if (closed) return;
      closed = new GridwalkError("input", "this search is closed");
      for (const seek of seeks) seek.abort(closed);
      timeline.free();
    },
  };
}

export const search: typeof contract.search = async (puzzle, settings = {}) => {
  const { rules = [DEFAULT_RULES], order = ORDERS[0] } = checkKeys(settings, "the settings", [
    "rules",
    "order",
  ]);
  if (!Array.isArray(rules)) refuse("rules", "an array of names", rules);
  if (!ORDERS.some((known) => known === order))
    refuse("order", `one of ${ORDERS.join(", ")}`, order);
  const list = Array.from(rules, (rule) => checkText(rule, "a rule")).join(" ");
  return "maze" in Object(puzzle) || "steps" in Object(puzzle)
    ? handleOf(await mazeTimeline(await mazeFrom(puzzle), list), rulesIn(list))
    : handleOf(await tourTimeline(tourFrom(puzzle), String(order)), []);
};

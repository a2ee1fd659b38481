// The public handle on a trace, which `search()` resolves to.

import { onAbort } from "./abort";
import { checkKeys, checkSignal, refuse } from "./arguments";
import type * as contract from "./contract";
import { GridwalkError } from "./error";
import { seek as seekTrace, stateOf, type Trace } from "./trace";

export function handleOf(trace: Trace): contract.Search {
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
      const aborted = new Promise<never>((_, reject) => {
        seek.signal.onabort = () => reject(seek.signal.reason);
      });
      const arrived = queue.then(async () => {
        await seekTrace(trace, ["call", call], seek.signal);
        seek.signal.throwIfAborted();
        return stateOf(trace.moment());
      });
      queue = arrived.catch(() => {});
      seeks.add(seek);
      const stopListening = onAbort(signal, () => seek.abort(signal?.reason));
      try {
        return await Promise.race([arrived, aborted]);
      } finally {
        seeks.delete(seek);
        stopListening();
      }
    },
    close() {
      if (closed) return;
      closed = new GridwalkError("input", "this search is closed");
      for (const seek of seeks) seek.abort(closed);
      trace.close();
    },
  };
}

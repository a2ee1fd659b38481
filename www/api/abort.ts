// One listener for each signal, however many calls share it. Node warns of a leak at eleven.

const reactions = new WeakMap<AbortSignal, Set<() => void>>();

/** Calls `react` when `signal` aborts, unless the function that it returns is called first. */
export function onAbort(signal: AbortSignal | undefined, react: () => void): () => void {
  if (!signal) return () => {};
  const waiting = reactions.get(signal) ?? new Set();
  reactions.set(signal, waiting.add(react));
  // Adding the same listener again does nothing.
  signal.addEventListener("abort", reactToAbort);
  return () => {
    waiting.delete(react);
    if (waiting.size === 0) signal.removeEventListener("abort", reactToAbort);
  };
}

function reactToAbort(this: AbortSignal): void {
  for (const react of reactions.get(this) ?? []) react();
}

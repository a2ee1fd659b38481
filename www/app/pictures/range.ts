// The calls of a search that a loop or a GIF plays.

export interface Range {
  from: number;
  to: number;
}

/** A range that leads up to a call starts this many calls earlier. */
const LEAD_IN = 6;

export function leadingUpTo(call: number): Range {
  return { from: Math.max(1, call - LEAD_IN), to: call };
}

/** The range, within a search whose last call is `end`. It keeps something to play. */
export function within({ from, to }: Range, end: number): Range {
  if (to <= end) return { from, to };
  return from < end ? { from, to: end } : leadingUpTo(end);
}

import { paced } from "../api/pacing";

/** A path with its inverse, so that drawing can start from the cells in view. */
export interface Trail {
  readonly path: Uint32Array;
  /** Per cell, 1 + its index in the path, or 0. */
  readonly order: Uint32Array;
}

const BATCH = 1 << 17;

function index({ path, order }: Trail, from: number, to: number): void {
  for (let step = from; step < to; step++) order[path[step] as number] = step + 1;
}

export function trailOf(path: Uint32Array, area: number): Trail {
  const trail = { path, order: new Uint32Array(area) };
  index(trail, 0, path.length);
  return trail;
}

/** The same, in slices if the path is long. */
export async function longTrailOf(
  path: Uint32Array,
  area: number,
  signal: AbortSignal,
): Promise<Trail> {
  if (path.length <= BATCH) return trailOf(path, area);
  const trail = { path, order: new Uint32Array(area) };
  for (let from = 0; from < path.length; from += BATCH) {
    await paced(() => index(trail, from, Math.min(from + BATCH, path.length)), signal);
  }
  return trail;
}

// The core enforces its own limits (src/limits.rs). These are the ones needed before it is called.

export const MOST_STEPS = 2 ** 32 - 1;
export const MOST_TEXT_BYTES = 64 * 2 ** 20;
export const MOST_TOUR_SIDE = 4096;
/** With holes or a fixed end. */
export const MOST_SHAPED_SIDE = 1024;
export const MOST_SPECTRUM_SIDE = 64;
export const DEFAULT_TIME_LIMIT_MS = 10_000;

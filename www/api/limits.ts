/** The largest number that the core takes. */
export const MAX_STEPS = 2 ** 32 - 1;
export const DEFAULT_TIME_LIMIT_MS = 10_000;

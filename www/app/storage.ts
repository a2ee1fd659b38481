// Storage that may be full or forbidden, as in a sandboxed iframe. The page works without it.

type Shelf = "localStorage" | "sessionStorage";

export function recall(shelf: Shelf, key: string): unknown {
  try {
    return JSON.parse(window[shelf].getItem(`gridwalk.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(shelf: Shelf, key: string, value: unknown): void {
  try {
    window[shelf].removeItem(`gridwalk.${key}`);
    window[shelf].setItem(`gridwalk.${key}`, JSON.stringify(value ?? null));
  } catch {
    // Nothing else depends on it.
  }
}

// Storage that may be full or forbidden, as in a sandboxed iframe. The page works without it.

type Area = "localStorage" | "sessionStorage";

export function recall(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`gridwalk.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, key: string, value: unknown): void {
  try {
    window[area].removeItem(`gridwalk.${key}`);
    window[area].setItem(`gridwalk.${key}`, JSON.stringify(value ?? null));
  } catch {
    // Nothing else depends on it.
  }
}

// The verdicts that one maze has had. The answer engine has longer for its one T than the strip has
// for all, so it settles lengths that the strip leaves undecided.

import type { Length } from "../../generated/core";

export class KnownLengths {
  readonly #verdicts = new Map<number, Length["verdict"]>();
  #last: { found: Length[]; merged: Length[] } | undefined;

  add(steps: number, verdict: Length["verdict"]): void {
    if (verdict === "unknown") return;
    this.#verdicts.set(steps, verdict);
    if (this.#last?.merged[steps - 1]?.verdict === "unknown") this.#last = undefined;
  }

  forget(): void {
    this.#verdicts.clear();
    this.#last = undefined;
  }

  /** It gives the same array until something changes, so that the strip is not drawn again. */
  appliedTo(found: Length[]): Length[] {
    const settle = (length: Length): Length =>
      length.verdict === "unknown"
        ? { ...length, verdict: this.#verdicts.get(length.steps) ?? "unknown" }
        : length;
    if (this.#last?.found !== found) this.#last = { found, merged: found.map(settle) };
    return this.#last.merged;
  }
}

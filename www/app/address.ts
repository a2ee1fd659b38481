// Keeps the address bar up to date, without flooding the browser's history API.

import { sleep } from "../api/pacing";

/** Safari throws after 100 changes in 10 s. */
const PAUSE_MS = 150;

export class Address {
  readonly #current: () => Promise<string | undefined>;
  #isStale = false;
  #isBusy = false;

  constructor(current: () => Promise<string | undefined>) {
    this.#current = current;
  }

  /** Writes at once, and again after a pause if it was asked to meanwhile. */
  async refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isStale) {
      this.#isStale = false;
      const before = location.hash;
      try {
        const fragment = await this.#current();
        // A link that the reader has just entered must not be overwritten.
        if (fragment && fragment !== before && location.hash === before)
          history.replaceState(null, "", fragment);
      } catch {
        // A sandboxed iframe has no address of its own.
      }
      await sleep(PAUSE_MS);
    }
    this.#isBusy = false;
  }
}

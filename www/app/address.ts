// The address bar and the browser's history: an entry for each tab visited, kept up to date.

import { sleep } from "../api/pacing";
import type { Versions } from "./shelf";
import { recall, remember } from "./storage";

/** Safari throws after 100 changes in 10 s. */
const PAUSE_MS = 150;

export interface Entry {
  fragment: string;
  /** Absent for a link that has just been followed. */
  versions: Versions | undefined;
}

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}

interface LeftEntry extends Entry {
  leftAt: number;
}

/** Chrome drops an entry's state if its address was rewritten while the reload was on its way. */
function droppedVersions(): Versions | undefined {
  const left = recall("sessionStorage", "left") as LeftEntry | undefined;
  const wasLeftByThisReload = left && left.leftAt >= performance.timeOrigin;
  return wasLeftByThisReload && left.fragment !== location.hash ? left.versions : undefined;
}

export class Address {
  readonly #fragment: () => Promise<string | undefined>;
  readonly #versions: () => Versions;
  /** The entry that the page is showing, which is replaced whenever the browser moves to another. */
  #shown: { fragment: string } | undefined;
  #isStale = false;
  #isBusy = false;

  constructor(fragment: () => Promise<string | undefined>, versions: () => Versions) {
    this.#fragment = fragment;
    this.#versions = versions;
  }

  /** The entry that the browser has come to: by loading, by a link, or by Back or Forward. */
  arrive(): Entry {
    // The first release wrote no versions, and kept each tab under its bare name.
    const unwritten = !this.#shown && wasReloaded() ? (droppedVersions() ?? {}) : undefined;
    this.#shown = { fragment: location.hash };
    return { fragment: location.hash, versions: history.state?.versions ?? unwritten };
  }

  /** Keeps the entry's versions in storage too, in case a reload drops them. */
  leave(): void {
    const left: LeftEntry = {
      fragment: location.hash,
      versions: this.#versions(),
      leftAt: Date.now(),
    };
    remember("sessionStorage", "left", left);
  }

  /** Starts a new entry for what the page shows now. */
  push(): void {
    this.#shown = { fragment: location.hash };
    try {
      history.pushState(history.state, "");
    } catch {
      // A sandboxed iframe has no history of its own.
    }
    void this.#write();
  }

  async #write(): Promise<void> {
    const shown = this.#shown;
    try {
      const fragment = await this.#fragment();
      // A link that the reader has just entered must not be overwritten.
      if (!fragment || shown !== this.#shown || location.hash !== shown?.fragment) return;
      const state = { versions: this.#versions() };
      if (fragment === location.hash && JSON.stringify(state) === JSON.stringify(history.state))
        return;
      history.replaceState(state, "", fragment);
      shown.fragment = location.hash;
    } catch {
      // Nor has it an address.
    }
  }

  /** Writes at once, and again after a pause if it was asked to meanwhile. */
  async refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isStale) {
      this.#isStale = false;
      await this.#write();
      await sleep(PAUSE_MS);
    }
    this.#isBusy = false;
  }
}

// Finds out whether a search ends before a range of its calls does.

import { openSearch, type SearchSetting, seek } from "../../api/trace";
import type { Spec } from "../../generated/core";
import { Latest } from "../../state/latest";

/** A search may never end. Past this, only making a GIF looks further. */
const TIME_LIMIT_MS = 2000;

export class SearchEnd {
  readonly #spec: Spec;
  readonly #setting: SearchSetting;
  readonly #latest = new Latest();

  constructor(spec: Spec, setting: SearchSetting) {
    this.#spec = spec;
    this.#setting = setting;
  }

  /** The search's last call, if that is soon found to come before `call`. */
  async before(call: number): Promise<number | undefined> {
    const signal = this.#latest.restart();
    const timer = setTimeout(() => signal.aborted || this.stop(), TIME_LIMIT_MS);
    // The figure itself says why a search cannot be opened.
    const trace = await openSearch(this.#spec, this.#setting).catch(() => undefined);
    try {
      if (!trace) return undefined;
      await seek(trace, ["call", call], signal);
      return trace.call() < call && !signal.aborted ? trace.call() : undefined;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      trace?.close();
    }
  }

  stop(): void {
    this.#latest.stop();
  }
}

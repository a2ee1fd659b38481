// The verdicts on a file's cases, found one after another while the figure is on screen.

import { answer } from "../api/answers";
import type { CoreAnswer } from "../generated/core";
import type { CaseFile } from "./figure-state";
import type { Background } from "./visibility";

const REDRAW_EVERY_MS = 50;

export class Judging {
  readonly file: CaseFile;
  readonly verdicts: CoreAnswer["verdict"][] = [];
  readonly counts = { yes: 0, no: 0, unknown: 0 };
  readonly #background: Background;
  #running: AbortController | undefined;

  constructor(background: Background, file: CaseFile) {
    this.#background = background;
    this.file = file;
  }

  get isDone(): boolean {
    return this.verdicts.length === this.file.cases.length;
  }

  /** Goes on from the first case that has no verdict. */
  start(): void {
    if (this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#background.visibility
      .whileOnScreen(signal, (turn) => this.#judge(turn))
      .catch((error: unknown) => signal.aborted || this.#background.report(error));
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  async #judge(signal: AbortSignal): Promise<void> {
    let isRedrawDue = false;
    while (!this.isDone) {
      const { verdict } = await answer(this.file.cases.at(this.verdicts.length), { signal });
      signal.throwIfAborted();
      this.verdicts.push(verdict);
      this.counts[verdict]++;
      if (isRedrawDue) continue;
      isRedrawDue = true;
      setTimeout(() => {
        isRedrawDue = false;
        this.#background.redraw();
      }, REDRAW_EVERY_MS);
    }
    this.#background.redraw();
  }
}

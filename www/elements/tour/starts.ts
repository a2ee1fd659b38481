// "Where can I start?": marks the squares from which the board has a tour.

import { tourStarts } from "../../api/answers";
import type { Shade } from "../../board/scene";
import type { Starts } from "../../generated/core";
import type { Host } from "../host";
import { Latest } from "../latest";
import { type Board, requestOf } from "./board";

const PATIENCE_MS = 100;

export class StartsOverlay {
  readonly #host: Host;
  readonly #latest = new Latest();
  #board: Board | undefined;
  #starts: Starts | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController({ hostDisconnected: () => this.follow(undefined) });
  }

  /** Works out the starts of `board`, or with none, stops. Moving the start changes nothing. */
  follow(board: Board | undefined): void {
    const before = this.#board;
    const parts = ["rows", "cols", "holes", "end", "closed"] as const;
    if (parts.every((part) => board?.[part] === before?.[part])) return;
    const signal = this.#latest.restart();
    this.#board = board;
    this.#starts = undefined;
    if (!board) return;
    tourStarts(requestOf(board), { signal, patienceMs: PATIENCE_MS }).then(
      (starts) => {
        if (!signal.aborted) this.#starts = starts;
        this.#host.requestUpdate();
      },
      (error: unknown) => signal.aborted || this.#host.report(error),
    );
  }

  get shades(): Shade[] {
    const verdicts = this.#starts?.verdicts;
    if (!verdicts) return [];
    return [
      { covers: (cell) => verdicts[cell] === 1, tone: "yes", sign: "tick" },
      { covers: (cell) => verdicts[cell] === 2, tone: "muted", sign: "query" },
    ];
  }

  /** Whether `cell` is known to have a tour. */
  works(cell: number): boolean {
    return this.#starts?.verdicts[cell] === 1;
  }

  get sentence(): string {
    const { words } = this.#host;
    return this.#starts
      ? words.startsFound(this.#starts.working, this.#starts.undecided)
      : words.working;
  }
}

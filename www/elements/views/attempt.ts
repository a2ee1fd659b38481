// A walk made by hand, and what the engine says of it. The `walk` attribute holds it.

import { glance, type PlayJob, ponder } from "../../api/play";
import type { Size } from "../../board/scene";
import { type Trail, trailOf } from "../../board/trail";
import type { CoreAnswer } from "../../generated/core";
import type { Speakable, Words } from "../../i18n";
import { spellSquares, squaresIn } from "../attributes";
import type { FigureHost } from "../host";
import { Latest } from "../latest";

class IllegalWalk extends Error implements Speakable {
  readonly #step: number;

  constructor(step: number) {
    super("illegal walk");
    this.#step = step;
  }

  say(words: Words): string {
    return words.tryIt.illegalWalk(this.#step);
  }
}

export class Attempt<Puzzle extends Size> {
  readonly puzzle: Puzzle;
  trail: Trail;
  moves: readonly number[] = [];
  /** Absent while it is being worked out. */
  answer: CoreAnswer | undefined;
  problem: unknown;
  readonly #host: FigureHost<Puzzle>;
  readonly #latest = new Latest();
  #walk: string | undefined | null = null;
  /** The last winning walk that the engine gave. Hints keep to it for as long as the player does. */
  #plan: Uint32Array | undefined;
  #settled: Promise<void> = Promise.resolve();

  constructor(host: FigureHost<Puzzle>, puzzle: Puzzle) {
    this.#host = host;
    this.puzzle = puzzle;
    this.trail = trailOf(new Uint32Array(), 0);
  }

  get path(): Uint32Array {
    return this.trail.path;
  }

  get plan(): Uint32Array | undefined {
    const { answer } = this.#host;
    return this.#plan ?? (answer?.verdict === "yes" ? answer.path : undefined);
  }

  /** How many of the walk's cells the plan shares. */
  get agreed(): number {
    const { plan, path } = this;
    const parting = path.findIndex((cell, step) => cell !== plan?.[step]);
    return parting < 0 ? path.length : parting;
  }

  get isWon(): boolean {
    return this.answer?.verdict === "yes" && this.answer.path.length === this.path.length;
  }

  /** The cells that cannot be taken back. */
  get fixed(): number {
    return this.#host.playing.startOf(this.puzzle) === undefined ? 0 : 1;
  }

  follow(walk: string | undefined): void {
    if (walk === this.#walk) return;
    this.#walk = walk;
    this.#settled = this.#read(walk, this.#latest.restart());
  }

  /** Runs `act` once the moves before it are on the board, so that no quick move is lost. */
  async next(act: () => void): Promise<void> {
    for (let seen: unknown; seen !== this.#settled; await seen) seen = this.#settled;
    act();
  }

  set(path: ArrayLike<number>): void {
    const walk = path.length > this.fixed ? spellSquares(this.puzzle, path) : undefined;
    this.#host.choose({ walk });
    this.follow(walk);
  }

  close(): void {
    this.#latest.stop();
  }

  #cellsOf(walk: string | undefined): Uint32Array {
    const { rows, cols } = this.puzzle;
    const start = this.#host.playing.startOf(this.puzzle);
    const cells = squaresIn("walk", walk).map(([row, col]) =>
      row < rows && col < cols ? row * cols + col : rows * cols,
    );
    return Uint32Array.from(cells.length > 0 || start === undefined ? cells : [start]);
  }

  async #read(walk: string | undefined, signal: AbortSignal): Promise<void> {
    const [host, { puzzle }] = [this.#host, this];
    try {
      const path = this.#cellsOf(walk);
      const job = host.playing.job(puzzle, path);
      const { legal, moves, answer } = await glance(job);
      signal.throwIfAborted();
      if (legal < path.length) throw new IllegalWalk(legal + host.firstStep);
      [this.trail, this.moves, this.problem] = [
        trailOf(path, puzzle.rows * puzzle.cols),
        moves,
        undefined,
      ];
      const plan = this.agreed === path.length ? this.plan : undefined;
      this.#adopt(
        plan ? { verdict: "yes", path: plan } : answer.verdict === "unknown" ? undefined : answer,
      );
      if (!this.answer) void this.#ponder(job, answer, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (walk !== undefined) await this.#read(undefined, signal);
      this.problem = error;
      host.requestUpdate();
    }
  }

  async #ponder(job: PlayJob, otherwise: CoreAnswer, signal: AbortSignal): Promise<void> {
    const found = await this.#host.presence
      .whileOnScreen(signal, (turn) => ponder(job, turn))
      .catch(() => undefined);
    if (!signal.aborted) this.#adopt(found?.answer ?? otherwise);
  }

  #adopt(answer: CoreAnswer | undefined): void {
    this.answer = answer;
    if (answer?.verdict === "yes") this.#plan = answer.path;
    this.#host.requestUpdate();
  }
}

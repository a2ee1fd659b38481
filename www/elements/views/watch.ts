// One teaching search as a figure holds it: where it stands, and the journey under way.

import { type Goal, travel } from "../../api/timeline";
import type { Explored, Moment, Timeline } from "../../generated/core";
import type { Host } from "../host";
import { Latest } from "../latest";

/** How often a long journey shows where it has got to. */
const GLIMPSE_MS = 120;
/** The work done ahead of the reader, a few frames' worth, so that a short search knows its end. */
const LOOK_AHEAD = 2 ** 22;

export class Watch {
  /** Both are absent until the first journey shows something. */
  moment: Moment | undefined;
  explored: Explored | undefined;
  /** Calls per cell, up to `moment`. */
  heat: Float64Array | undefined;
  error: unknown;
  isTravelling = false;
  /** The journey under way has lasted long enough to show its progress. */
  hasGlimpsed = false;
  readonly #host: Host;
  readonly #onMoment: ((moment: Moment) => void) | undefined;
  readonly #timeline: Promise<Timeline>;
  readonly #journey = new Latest();
  #hasLookedAhead = false;

  constructor(host: Host, timeline: Promise<Timeline>, onMoment?: (moment: Moment) => void) {
    this.#host = host;
    this.#timeline = timeline;
    this.#onMoment = onMoment;
  }

  /** Whether the search's last call is on show. */
  get isOver(): boolean {
    return this.moment?.isLast ?? false;
  }

  #show(timeline: Timeline): void {
    const isNew = timeline.call() !== this.moment?.call;
    this.explored = timeline.explored();
    this.#host.requestUpdate();
    if (!isNew) return;
    this.moment = timeline.moment();
    this.heat = timeline.heat();
    this.#onMoment?.(this.moment);
  }

  /** Makes for each goal in turn, from the call on show. It replaces any journey under way. */
  async go(...goals: Goal[]): Promise<void> {
    const signal = this.#journey.restart();
    this.isTravelling = true;
    this.hasGlimpsed = false;
    try {
      const timeline = await this.#timeline;
      signal.throwIfAborted();
      const { presence } = this.#host;
      const arrival = (): Promise<void> => presence.arrival(signal);
      let shown = this.moment?.call;
      if (!this.#hasLookedAhead && !presence.isOnScreen && goals[0]) {
        // Off screen there is one slice, so that an early call is ready to be printed.
        await travel(timeline, goals[0], signal, arrival);
        signal.throwIfAborted();
        this.#show(timeline);
        shown = timeline.call();
        await arrival();
      }
      if (!this.#hasLookedAhead)
        await travel(
          timeline,
          ["call", Math.ceil(LOOK_AHEAD / timeline.workPerCall())],
          signal,
          arrival,
        );
      this.#hasLookedAhead = true;
      if (goals[0]?.[0] !== "call") await travel(timeline, ["call", shown ?? 1], signal, arrival);
      let shownAt = performance.now();
      const glimpse = async (): Promise<void> => {
        await arrival();
        // On the way to an earlier call, the replay from its checkpoint is not worth showing.
        if (performance.now() < shownAt + GLIMPSE_MS || timeline.call() < (shown ?? 0)) return;
        shownAt = performance.now();
        this.hasGlimpsed = true;
        this.#show(timeline);
      };
      for (const goal of goals) await travel(timeline, goal, signal, glimpse);
      signal.throwIfAborted();
      this.#show(timeline);
    } catch (error) {
      if (signal.aborted) return;
      this.error = error;
    }
    this.isTravelling = false;
    this.#host.requestUpdate();
  }

  stop(): void {
    this.#journey.stop();
    this.isTravelling = false;
  }

  close(): void {
    this.stop();
    this.#timeline.then(
      (timeline) => timeline.free(),
      () => {},
    );
  }
}

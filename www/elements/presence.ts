// Whether a figure can be seen. While it cannot, nothing plays and long work waits.

import type { LitElement, ReactiveController } from "lit";
import { dismissIdleWorker } from "../api/workers";
import { ancestorsOf } from "./surroundings";

let figuresInPage = 0;

export class Presence implements ReactiveController {
  isOnScreen = false;
  readonly #host: LitElement;
  readonly #listeners = new Set<() => void>();
  #isInViewport = false;
  readonly #viewport = new IntersectionObserver((entries) => {
    this.#isInViewport = entries.at(-1)?.isIntersecting ?? false;
    this.#update();
  });
  // Slide decks leave the next slide in place, marked hidden and made transparent.
  readonly #hiding = new MutationObserver(() => this.#update());

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    figuresInPage++;
    this.#viewport.observe(this.#host);
    for (const node of ancestorsOf(this.#host))
      this.#hiding.observe(node, { attributeFilter: ["hidden"] });
  }

  hostDisconnected(): void {
    this.#viewport.disconnect();
    this.#hiding.disconnect();
    this.#isInViewport = false;
    this.#update();
    if (--figuresInPage === 0) dismissIdleWorker();
  }

  #update(): void {
    const isOnScreen = this.#isInViewport && !this.#host.closest("[hidden]");
    if (isOnScreen === this.isOnScreen) return;
    this.isOnScreen = isOnScreen;
    for (const listener of [...this.#listeners]) listener();
  }

  /** Returns what stops the listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls `react` when the figure comes or goes, or `signal` aborts. Returns what stops that. */
  #onChange(signal: AbortSignal, react: () => void): () => void {
    const stop = this.listen(react);
    signal.addEventListener("abort", react);
    return () => {
      stop();
      signal.removeEventListener("abort", react);
    };
  }

  /** Resolves once the figure is on screen. */
  async arrival(signal: AbortSignal): Promise<void> {
    while (!this.isOnScreen && !signal.aborted) {
      let stop: (() => void) | undefined;
      await new Promise<void>((resolve) => {
        stop = this.#onChange(signal, resolve);
      });
      stop?.();
    }
    signal.throwIfAborted();
  }

  /** Runs `work` on screen. If the figure leaves, it is aborted, and run again on its return. */
  async whileOnScreen<Result>(
    signal: AbortSignal,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      await this.arrival(signal);
      const turn = new AbortController();
      const stop = this.#onChange(signal, () => turn.abort());
      try {
        signal.throwIfAborted();
        return await work(turn.signal);
      } catch (error) {
        if (!turn.signal.aborted) throw error;
      } finally {
        stop();
      }
    }
  }
}

import type { ReactiveController } from "lit";
import type { Host } from "../host";

/** After a pause this long, as in a hidden tab, playing goes on from where it was. */
const LONGEST_TICK_MS = 100;

/** How long a looping player rests at its end. */
export const REST_SECONDS = 1.2;

/** Calls `tick` once a frame while it is playing and its figure is in the page. */
export class Clock implements ReactiveController {
  readonly #host: Host;
  readonly #tick: (seconds: number) => void;
  #isPlaying = false;
  #frame = 0;

  constructor(host: Host, tick: (seconds: number) => void) {
    this.#host = host;
    this.#tick = tick;
    host.addController(this);
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  set isPlaying(isPlaying: boolean) {
    if (isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    this.hostDisconnected();
    if (this.#host.isConnected) this.hostConnected();
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    if (this.#isPlaying) this.#schedule(performance.now());
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.#frame);
  }

  #schedule(last: number): void {
    this.#frame = requestAnimationFrame((now) => {
      this.#schedule(now);
      this.#tick(Math.max(0, Math.min(now - last, LONGEST_TICK_MS)) / 1000);
    });
  }
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

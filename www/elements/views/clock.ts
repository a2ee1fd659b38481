import type { Host } from "../host";

/** After a pause this long, as in a hidden tab, playing goes on from where it was. */
const LONGEST_TICK_MS = 100;

/** How long a looping player rests at its end. */
export const REST_SECONDS = 1.2;

/** Calls `tick` once a frame while it is playing and its figure is on screen. */
export class Clock {
  readonly #host: Host;
  readonly #tick: (seconds: number) => void;
  #isPlaying = false;
  #frame = 0;

  constructor(host: Host, tick: (seconds: number) => void) {
    this.#host = host;
    this.#tick = tick;
    host.presence.listen(() => this.#restart());
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  set isPlaying(isPlaying: boolean) {
    if (isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    this.#restart();
    this.#host.requestUpdate();
  }

  #restart(): void {
    cancelAnimationFrame(this.#frame);
    if (this.#isPlaying && this.#host.presence.isOnScreen) this.#schedule(performance.now());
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

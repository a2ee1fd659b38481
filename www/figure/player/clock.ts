import type { Background } from "../../state/visibility";

/** After a pause this long, as in a hidden tab, playing goes on from where it was. */
const LONGEST_TICK_MS = 100;

/** How long a looping player rests at its end. */
export const REST_SECONDS = 1.2;

/** Calls `tick` once a frame while it is playing and its figure is on screen. */
export class Clock {
  readonly #background: Background;
  #stopListening: (() => void) | undefined;
  readonly #tick: (seconds: number) => void;
  #isPlaying = false;
  #frame = 0;

  constructor(background: Background, tick: (seconds: number) => void) {
    this.#background = background;
    this.#tick = tick;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  set isPlaying(isPlaying: boolean) {
    if (isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    this.#stopListening?.();
    if (isPlaying) this.#stopListening = this.#background.visibility.listen(() => this.#restart());
    this.#restart();
    this.#background.redraw();
  }

  #restart(): void {
    cancelAnimationFrame(this.#frame);
    if (this.#isPlaying && this.#background.visibility.isOnScreen)
      this.#schedule(performance.now());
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

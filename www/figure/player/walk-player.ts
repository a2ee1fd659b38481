// Plays a finished walk, step by step.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Walk } from "../../board/scene";
import type { Trail } from "../../board/trail";
import type { Settings } from "../../state/settings";
import type { Display } from "../display";
import { Clock, prefersStillness, REST_SECONDS } from "./clock";
import { playerBar, SPEEDS, speedMenu, type Transport } from "./transport";
import { PLAYER_WORDS } from "./words";

export class WalkPlayer {
  readonly #display: Display;
  readonly #clock: Clock;
  #settings: Settings | undefined;
  #trail: Trail | undefined;
  /** Absent while the walk lies finished on the board. */
  #position: number | undefined;
  #rested = 0;

  constructor(display: Display) {
    this.#display = display;
    this.#clock = new Clock(display, (seconds) => this.#tick(seconds));
  }

  /** The walk as far as it has been played. */
  get walk(): Walk | undefined {
    const exact = this.#position ?? this.#last;
    const position = prefersStillness() ? Math.floor(exact) : exact;
    return this.#trail && { trail: this.#trail, position, isPlayed: this.#position !== undefined };
  }

  get #last(): number {
    return (this.#trail?.path.length ?? 1) - 1;
  }

  /** A long walk gets a speed that plays it in about half a minute. */
  get #defaultSpeed(): number {
    return this.#last <= 200 ? 4 : 10 ** Math.round(Math.log10(this.#last / 30));
  }

  get #speed(): number {
    const speed = this.#settings?.speed;
    // Only a search can be played at full speed.
    return speed === undefined || speed === Infinity ? this.#defaultSpeed : speed;
  }

  follow(trail: Trail | undefined, settings: Settings): void {
    const before = this.#settings;
    this.#settings = settings;
    if (trail === this.#trail && settings.autoplay === before?.autoplay) return;
    this.#trail = trail;
    this.#clock.isPlaying = trail !== undefined && settings.autoplay && !prefersStillness();
    this.#position = this.#clock.isPlaying ? 0 : undefined;
  }

  /** Plays the walk from its start, unless the reader prefers no motion. */
  playOnce(): void {
    if (!this.#trail || prefersStillness()) return;
    this.#position = 0;
    this.#clock.isPlaying = true;
  }

  close(): void {
    this.#clock.isPlaying = false;
  }

  #tick(seconds: number): void {
    const position = this.#position ?? 0;
    if (position < this.#last) {
      this.#position = Math.min(this.#last, position + seconds * this.#speed);
      this.#rested = 0;
      this.#display.redraw();
    } else if (this.#settings?.loop) {
      this.#rested += seconds;
      if (this.#rested > REST_SECONDS) this.#position = 0;
    } else {
      this.#clock.isPlaying = false;
    }
  }

  goTo(position: number): void {
    this.#position = Math.max(0, Math.min(position, this.#last));
    this.#clock.isPlaying = false;
    this.#display.redraw();
  }

  /** The finished walk, as it first lies on the board, comes before the first step. */
  step(by: 1 | -1): boolean {
    const next = Math.floor(this.#position ?? -1) + by;
    if (!this.#trail || next < -1 || next > this.#last) return false;
    this.goTo(next);
    if (next < 0) this.#position = undefined;
    return true;
  }

  #toggle(): void {
    const position = this.#position ?? this.#last;
    if (this.#clock.isPlaying) {
      this.goTo(Math.round(position));
      return;
    }
    this.#position = position < this.#last ? position : 0;
    this.#clock.isPlaying = true;
  }

  /** With `setSpeed`, it has the full controls. */
  render(firstStep: number, setSpeed?: (speed: number) => void): TemplateResult | undefined {
    const { language } = this.#display;
    const words = PLAYER_WORDS[language];
    // The full controls keep their bar, or the board would change its size with each verdict.
    if (!this.#trail)
      return setSpeed && html`<div class="buttons muted">${words.nothingToPlay}</div>`;
    const isResting = this.#position === undefined;
    const step = Math.floor(this.#position ?? this.#last);
    const transport: Transport = {
      isPlaying: this.#clock.isPlaying,
      atStart: step === 0,
      atEnd: step === this.#last && (!isResting || step === 0),
      toStart: () => this.goTo(0),
      back: () => this.goTo(step - 1),
      toggle: () => this.#toggle(),
      forward: () => this.goTo(isResting ? 0 : step + 1),
      toEnd: () => this.goTo(this.#last),
    };
    const count = words.stepOf(step + firstStep, this.#last + firstStep);
    const isQuiet = this.#clock.isPlaying || isResting;
    const timeline = html`<input class="scrubber" type="range" min="0" max=${this.#last} .value=${live(String(step))}
      aria-label=${words.walk} aria-valuetext=${count}
      @input=${(event: Event) => this.goTo((event.target as HTMLInputElement).valueAsNumber)} />`;
    const full = setSpeed && {
      isResting,
      count: html`<span class="count" aria-live=${isQuiet ? "off" : "polite"}>${count}</span>`,
      speed: speedMenu(
        language,
        [...SPEEDS, this.#defaultSpeed],
        this.#speed,
        words.stepsPerSecond,
        setSpeed,
      ),
    };
    return playerBar(language, transport, full && isResting ? nothing : timeline, full);
  }
}

// view="answer": the verdict, drawn, with a player that acts the walk out.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Scene, Size } from "../../board/scene";
import type { Trail } from "../../board/trail";
import type { Answering } from "../answering";
import type { FigureHost } from "../host";
import type { Settings } from "../settings";
import { verdictCaption, verdictCard } from "../verdict";
import { Clock, prefersStillness, REST_SECONDS } from "./clock";
import { SPEEDS, speedMenu, type Transport, transportButtons } from "./transport";
import type { Shown, View } from "./view";

export class AnswerView<Puzzle extends Size> implements View<Puzzle> {
  readonly #host: FigureHost<Puzzle>;
  readonly #answering: Answering<Puzzle>;
  readonly #clock: Clock;
  #settings: Settings | undefined;
  #trail: Trail | undefined;
  /** Absent while the walk lies finished on the board. */
  #position: number | undefined;
  #rested = 0;

  constructor(host: FigureHost<Puzzle>, answering: Answering<Puzzle>) {
    this.#host = host;
    this.#answering = answering;
    this.#clock = new Clock(host, (seconds) => this.#tick(seconds));
  }

  get #last(): number {
    return (this.#trail?.path.length ?? 1) - 1;
  }

  /** Long walks are offered a speed that gets through them in about half a minute. */
  get #brisk(): number {
    return this.#last <= 200 ? 4 : 10 ** Math.round(Math.log10(this.#last / 30));
  }

  get #speed(): number {
    const speed = this.#settings?.speed;
    // "Flat out" is for searches.
    return speed === undefined || speed === Infinity ? this.#brisk : speed;
  }

  leave(): void {
    this.#trail = undefined;
    this.#clock.isPlaying = false;
  }

  #tick(seconds: number): void {
    const position = this.#position ?? 0;
    if (position < this.#last) {
      this.#position = Math.min(this.#last, position + seconds * this.#speed);
      this.#rested = 0;
      this.#host.requestUpdate();
    } else if (this.#settings?.loop) {
      this.#rested += seconds;
      if (this.#rested > REST_SECONDS) this.#position = 0;
    } else {
      this.#clock.isPlaying = false;
    }
  }

  #goTo(position: number): void {
    this.#position = Math.max(0, Math.min(position, this.#last));
    this.#clock.isPlaying = false;
    this.#host.requestUpdate();
  }

  #toggle(): void {
    const position = this.#position ?? this.#last;
    if (this.#clock.isPlaying) {
      this.#goTo(Math.round(position));
      return;
    }
    this.#position = position < this.#last ? position : 0;
    this.#clock.isPlaying = true;
  }

  #follow(trail: Trail | undefined, settings: Settings): void {
    const before = this.#settings;
    this.#settings = settings;
    if (trail === this.#trail && settings.autoplay === before?.autoplay) return;
    this.#trail = trail;
    this.#clock.isPlaying = trail !== undefined && settings.autoplay && !prefersStillness();
    this.#position = this.#clock.isPlaying ? 0 : undefined;
  }

  #scene(puzzle: Puzzle): Scene {
    const answer = this.#answering.result?.answer;
    if (answer?.verdict === "no") return this.#host.reasonSceneOf(puzzle, answer.reason);
    const exact = this.#position ?? this.#last;
    const position = prefersStillness() ? Math.floor(exact) : exact;
    const trail = this.#trail;
    return this.#host.sceneOf(
      puzzle,
      trail && { trail, position, acted: this.#position !== undefined },
    );
  }

  #player(isFull: boolean): TemplateResult {
    const { words, firstStep } = this.#host;
    const step = Math.floor(this.#position ?? this.#last);
    const transport: Transport = {
      isPlaying: this.#clock.isPlaying,
      atStart: step === 0,
      atEnd: step === this.#last,
      toStart: () => this.#goTo(0),
      back: () => this.#goTo(step - 1),
      toggle: () => this.#toggle(),
      forward: () => this.#goTo(step + 1),
      toEnd: () => this.#goTo(this.#last),
    };
    const count = this.#trail
      ? words.stepOf(step + firstStep, this.#last + firstStep)
      : words.nothingToPlay;
    const setSpeed = (speed: number): void => this.#host.choose({ speed: String(speed) });
    return html`${transportButtons(words, transport, isFull)}
      ${
        isFull
          ? html`<span class="count" aria-live=${this.#clock.isPlaying || this.#position === undefined ? "off" : "polite"}>${count}</span>
              ${speedMenu(words, [...SPEEDS, this.#brisk], this.#speed, words.stepsPerSecond, setSpeed)}`
          : nothing
      }
      <input class="scrubber" type="range" min="0" max=${this.#last} .value=${live(String(step))}
        aria-label=${words.walk} aria-valuetext=${count} ?disabled=${!this.#trail}
        @input=${(event: Event) => this.#goTo((event.target as HTMLInputElement).valueAsNumber)} />`;
  }

  render(puzzle: Puzzle, settings: Settings): Shown {
    this.#follow(this.#answering.result?.trail, settings);
    const host = this.#host;
    const isFull = settings.controls === "full";
    return {
      scene: this.#scene(puzzle),
      caption: verdictCaption(host, this.#answering),
      panel: html`${verdictCard(host, this.#answering)}
        ${host.showsDetails ? [host.tools.map((tool) => tool.details?.(puzzle)), host.detailsOf(puzzle)] : nothing}`,
      player: this.#player(isFull),
    };
  }
}

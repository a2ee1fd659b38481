// Plays, steps and jumps through one teaching search.

import { html, nothing, type TemplateResult } from "lit";
import type { Goal } from "../../api/timeline";
import { compact, n } from "../../i18n/format";
import { numberField } from "../controls";
import type { Host } from "../host";
import type { Settings } from "../settings";
import { Clock, prefersStillness, REST_SECONDS } from "./clock";
import { depthGraph } from "./depth-graph";
import { SPEEDS, speedMenu, type Transport, transportButtons } from "./transport";
import type { Watch } from "./watch";

const SEARCH_SPEEDS = [...SPEEDS, 1e3, 1e4, 1e6, Infinity];
const DEFAULT_SPEED = 4;

export class SearchPlayer {
  readonly #host: Host;
  readonly #clock: Clock;
  #watch: Watch | undefined;
  #settings: Settings | undefined;
  /** The call being made for, with the fraction that playing has gathered towards the next. */
  #aim: number | undefined;
  #rested = 0;

  constructor(host: Host) {
    this.#host = host;
    this.#clock = new Clock(host, (seconds) => this.#tick(seconds));
  }

  /** A long jump counts as playing, so that Pause can stop it. */
  get isPlaying(): boolean {
    return this.#clock.isPlaying || (this.#watch?.isTravelling === true && this.#watch.hasGlimpsed);
  }

  /** The call being made for, or else the one on show. Playing flat out makes for none. */
  get bookmark(): number | undefined {
    const isFlatOut = this.#clock.isPlaying && this.#aim === Infinity;
    const aim = this.#watch?.isTravelling && !isFlatOut ? this.#aim : undefined;
    return aim === undefined ? this.#watch?.moment?.call : Math.floor(aim);
  }

  get #call(): number {
    return this.#watch?.moment?.call ?? 1;
  }

  get #first(): number {
    return this.#settings?.from ?? 1;
  }

  get #last(): number {
    return Math.max(this.#first, this.#settings?.to ?? Infinity);
  }

  get #isAtEnd(): boolean {
    return this.#call >= this.#last || (this.#watch?.moment?.isLast ?? true);
  }

  leave(): void {
    this.#clock.isPlaying = false;
    this.#watch = undefined;
  }

  /** Makes the next `render` follow the settings as if they were new. */
  reread(): void {
    this.#settings = undefined;
  }

  go(...goals: Goal[]): void {
    this.#clock.isPlaying = false;
    this.#aim = undefined;
    void this.#watch?.go(...goals);
  }

  #seek(call: number): void {
    this.#aim = Math.max(this.#first, Math.min(call, this.#last));
    void this.#watch?.go(["call", Math.floor(this.#aim)]);
  }

  #stopAt(call: number): void {
    this.#clock.isPlaying = false;
    this.#seek(call);
  }

  /** Quick presses add up, even if the last has not arrived. */
  #step(by: number): void {
    const isPending = this.#watch?.isTravelling && !this.isPlaying;
    this.#stopAt(Math.floor((isPending ? this.#aim : undefined) ?? this.#call) + by);
  }

  #tick(seconds: number): void {
    if (!this.#watch?.moment || this.#watch.isTravelling) return;
    if (!this.#isAtEnd) {
      this.#rested = 0;
      const speed = this.#settings?.speed ?? DEFAULT_SPEED;
      const fraction = (this.#aim ?? 0) % 1 || 0;
      this.#aim = this.#call + fraction + (speed === Infinity ? speed : speed * seconds);
      if (this.#aim >= this.#call + 1) this.#seek(this.#aim);
    } else if (this.#settings?.loop) {
      this.#rested += seconds;
      if (this.#rested > REST_SECONDS) this.#seek(this.#first);
    } else {
      this.#clock.isPlaying = false;
    }
  }

  #toggle(): void {
    if (this.isPlaying) {
      this.#clock.isPlaying = false;
      this.#watch?.stop();
      this.#host.requestUpdate();
      return;
    }
    if (this.#isAtEnd) this.#seek(this.#first);
    this.#clock.isPlaying = true;
  }

  #follow(watch: Watch, settings: Settings): void {
    const [isNew, before] = [watch !== this.#watch, this.#settings];
    this.#watch = watch;
    this.#settings = settings;
    // A range that will not play shows the call that it leads up to.
    const still = settings.autoplay && prefersStillness() ? settings.to : undefined;
    if (isNew || !before || settings.at !== before.at || settings.from !== before.from)
      this.#seek(settings.at ?? still ?? this.#first);
    const isOutside = this.#call > this.#last || (this.#call < this.#first && !watch.isOver);
    if (watch.moment && !watch.isTravelling && isOutside) this.#seek(this.#call);
    if (isNew || settings.autoplay !== before?.autoplay)
      this.#clock.isPlaying = settings.autoplay && !prefersStillness();
  }

  #jumps(watch: Watch, hasRules: boolean): TemplateResult {
    const { search } = this.#host.words;
    const jump = (label: string, goal: Goal, isIdle: boolean): TemplateResult =>
      html`<button aria-disabled=${isIdle} @click=${() => isIdle || this.go(goal)}>${label}</button>`;
    const deepest = watch.explored?.deepestCall ?? 1;
    return html`<div class="group jumps">
      ${jump(search.stepOver, ["over", (watch.moment?.path.length ?? 1) - 1], this.#isAtEnd)}
      ${hasRules ? jump(search.nextCut, ["cut"], this.#isAtEnd) : nothing}
      ${jump(search.nextRetreat, ["retreat"], this.#isAtEnd)}
      ${jump(search.deepest, ["call", deepest], deepest === this.#call)}
    </div>`;
  }

  render(watch: Watch, settings: Settings, hasRules: boolean): TemplateResult {
    this.#follow(watch, settings);
    const host = this.#host;
    const { words } = host;
    const { explored } = watch;
    const isFull = settings.controls === "full";
    const transport: Transport = {
      isPlaying: this.isPlaying,
      atStart: this.#call <= this.#first,
      atEnd: this.#isAtEnd,
      toStart: () => this.#stopAt(1),
      back: () => this.#step(-1),
      toggle: () => this.#toggle(),
      forward: () => this.#step(1),
      toEnd: () => this.#stopAt(Infinity),
    };
    const seek = (call: number): void => this.#stopAt(call);
    const field = numberField(host, {
      label: words.search.goToCall,
      value: this.#call,
      least: 1,
      most: Number.MAX_SAFE_INTEGER,
      set: seek,
      // Playing on would overwrite what is being typed.
      onFocus: () => this.isPlaying && this.#toggle(),
    });
    const setSpeed = (speed: number): void => host.choose({ speed: String(speed) });
    const total = (spell: (calls: number) => string): string =>
      words.search.outOf(`${spell(explored?.calls ?? 1)}${explored?.isWhole === false ? "+" : ""}`);
    return html`${transportButtons(words, transport, isFull)}
      ${
        isFull
          ? html`<span class="count"><span class="exact">${words.search.call}</span> ${field} <span class="exact">${total(n)}</span><span class="rough">${total(compact)}</span></span>${this.#jumps(watch, hasRules)}
              ${speedMenu(words, SEARCH_SPEEDS, settings.speed ?? DEFAULT_SPEED, words.search.callsPerSecond, setSpeed)}`
          : nothing
      }
      ${
        explored
          ? depthGraph(
              words,
              explored,
              [this.#first, Math.min(this.#last, explored.calls)],
              this.#call,
              seek,
            )
          : html`<div class="scrubber graph"></div>`
      }`;
  }
}

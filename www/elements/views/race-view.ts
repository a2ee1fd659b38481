// view="race": two to four settings on one board, all at the same call, on a log scale.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Size } from "../../board/scene";
import { describeError } from "../../i18n";
import { n } from "../../i18n/format";
import type { Answering } from "../answering";
import type { Attributes } from "../attributes";
import { problemAlert } from "../controls";
import type { FigureHost } from "../host";
import { LANES, type Settings } from "../settings";
import { styled } from "../styled";
import { verdictCard } from "../verdict";
import { Clock, prefersStillness, REST_SECONDS } from "./clock";
import { Lane } from "./lane";
import { type Transport, transportButtons } from "./transport";
import type { Shown, View } from "./view";

/** Playing multiplies the calls by ten in this time, as far as the machine keeps up. */
const SECONDS_PER_TENFOLD = 1.5;
/** A race that nobody asked to go on stops itself after this long, as it may never end. */
const UNASKED_SECONDS = 10;
const SLIDER_STEPS_PER_TENFOLD = 50;

export class RaceView<Puzzle extends Size> implements View<Puzzle> {
  readonly #host: FigureHost<Puzzle>;
  readonly #answering: Answering<Puzzle>;
  readonly #clock: Clock;
  #lanes: Lane<Puzzle>[] = [];
  #settings: Settings | undefined;
  #selected = 0;
  /** The call that every lane is making for. */
  #aim = Infinity;
  #secondsLeft = Infinity;
  #rested = 0;

  constructor(host: FigureHost<Puzzle>, answering: Answering<Puzzle>) {
    this.#host = host;
    this.#answering = answering;
    this.#clock = new Clock(host, (seconds) => this.#tick(seconds));
  }

  get state(): Attributes {
    return { at: this.#isOver || this.#aim === Infinity ? undefined : String(this.#call) };
  }

  get #call(): number {
    return Math.max(1, ...this.#lanes.map((lane) => lane.calls));
  }

  get #isOver(): boolean {
    return this.#lanes.every(({ watch }) => watch.isOver || watch.error);
  }

  reread(): void {
    this.#settings = undefined;
  }

  leave(): void {
    for (const lane of this.#lanes) lane.close();
    this.#lanes = [];
    this.#clock.isPlaying = false;
  }

  #aimAt(call: number): void {
    this.#aim = Math.max(1, call);
    for (const { watch } of this.#lanes) void watch.go(["call", Math.floor(this.#aim)]);
  }

  #stopAt(call: number): void {
    this.#clock.isPlaying = false;
    this.#aimAt(call);
  }

  #play(from: number, seconds = Infinity): void {
    this.#secondsLeft = seconds;
    this.#rested = 0;
    this.#aimAt(from);
    this.#clock.isPlaying = true;
  }

  #pause(): void {
    this.#clock.isPlaying = false;
    for (const { watch } of this.#lanes) if (watch.moment) watch.stop();
  }

  #tick(seconds: number): void {
    this.#secondsLeft -= seconds;
    if (this.#secondsLeft < 0) this.#pause();
    else if (this.#lanes.some(({ watch }) => watch.isTravelling)) return;
    else if (!this.#isOver) {
      const aim = this.#aim * 10 ** (seconds / SECONDS_PER_TENFOLD);
      if (Math.floor(aim) > this.#aim) this.#aimAt(aim);
      else this.#aim = aim;
    } else if (this.#settings?.loop) {
      this.#rested += seconds;
      if (this.#rested > 2 * REST_SECONDS) this.#play(1);
    } else this.#pause();
  }

  #follow(puzzle: Puzzle, settings: Settings): void {
    const [old, before] = [this.#lanes, this.#settings];
    const race = settings.race ?? this.#host.teaching.defaultRace;
    this.#settings = settings;
    this.#lanes = race.map((setting, index) => {
      const lane = old[index];
      return lane?.puzzle === puzzle && lane.setting === setting
        ? lane
        : new Lane(this.#host, puzzle, setting);
    });
    for (const lane of old) if (!this.#lanes.includes(lane)) lane.close();
    const isSame = this.#lanes.every((lane) => old.includes(lane));
    if (isSame && settings.at === before?.at && settings.autoplay === before?.autoplay) return;
    if (settings.autoplay && !prefersStillness()) this.#play(settings.at ?? 1);
    else if (settings.at) this.#stopAt(settings.at);
    else this.#play(Infinity, UNASKED_SECONDS);
  }

  /** The bars' scale ends at this power of ten. */
  get #decades(): number {
    const most = Math.max(10, ...this.#lanes.map(({ watch }) => watch.explored?.calls ?? 1));
    return Math.ceil(Math.log10(most));
  }

  #bars(isFull: boolean): TemplateResult {
    const host = this.#host;
    const { search } = host.words;
    const decades = this.#decades;
    const bar = (lane: Lane<Puzzle>, index: number): TemplateResult => {
      const content = html`<span>${lane.name}</span><b>${lane.standing}</b>
        <span class="track"><span class=${lane.watch.isOver ? "finished" : ""}
          ${styled({ width: `${(100 * Math.log10(lane.calls)) / decades}%` })}></span></span>`;
      const select = (): void => {
        this.#selected = index;
        host.requestUpdate();
      };
      return isFull
        ? html`<button class="bar" aria-pressed=${index === this.#selected} @click=${select}>${content}</button>`
        : html`<div class="bar">${content}</div>`;
    };
    return html`<section class="bars" aria-live=${this.#clock.isPlaying ? "off" : "polite"}>
      <div class="heading">${search.raceHeading}</div>
      ${this.#lanes.map(bar)}
      <div class="scale" aria-hidden="true">
        ${Array.from({ length: decades + 1 }, (_, power) => html`<span>${power ? html`10<sup>${power}</sup>` : 1}</span>`)}
      </div>
    </section>`;
  }

  #editor(): TemplateResult {
    const host = this.#host;
    const { words, teaching } = host;
    const race = this.#lanes.map((lane) => lane.setting);
    const selected = this.#selected;
    const set = (settings: string[]): void =>
      host.choose({ race: settings.join("; "), at: undefined });
    const add = (): void => {
      this.#selected = race.length;
      set([
        ...race,
        teaching.defaultRace.find((setting) => !race.includes(setting)) ?? teaching.defaultSetting,
      ]);
    };
    return html`${teaching.switches(words, race[selected] ?? "", (setting) => set(race.with(selected, setting)))}
      <div class="group">
        <button ?disabled=${race.length === LANES.most} @click=${add}>${words.search.addLane}</button>
        <button ?disabled=${race.length === LANES.least} @click=${() => set(race.toSpliced(selected, 1))}>${words.search.removeLane}</button>
      </div>`;
  }

  #player(isFull: boolean): TemplateResult {
    const { words } = this.#host;
    const call = this.#call;
    const transport: Transport = {
      isPlaying: this.#clock.isPlaying,
      atStart: call === 1,
      atEnd: this.#isOver,
      toStart: () => this.#stopAt(1),
      back: () => this.#stopAt(call - 1),
      toggle: () => (this.#clock.isPlaying ? this.#pause() : this.#play(this.#isOver ? 1 : call)),
      forward: () => this.#stopAt(call + 1),
      toEnd: () => this.#play(Infinity),
    };
    const position = Math.round(Math.log10(call) * SLIDER_STEPS_PER_TENFOLD);
    const slide = ({ target }: Event): void => {
      const to = (target as HTMLInputElement).valueAsNumber;
      const wanted = Math.round(10 ** (to / SLIDER_STEPS_PER_TENFOLD));
      // Among the first calls, one notch of a log scale is less than a call.
      this.#stopAt(wanted === call ? call + Math.sign(to - position) : wanted);
    };
    return html`${transportButtons(words, transport, isFull)}
      ${isFull ? html`<span class="count">${words.search.raceAt(call)}</span>` : nothing}
      <input class="scrubber" type="range" min="0" max=${this.#decades * SLIDER_STEPS_PER_TENFOLD}
        .value=${live(String(position))} aria-label=${words.search.raceHeading} aria-valuetext=${n(call)} @input=${slide} />`;
  }

  render(puzzle: Puzzle, settings: Settings): Shown {
    this.#follow(puzzle, settings);
    const host = this.#host;
    const { words } = host;
    const isFull = settings.controls === "full";
    this.#selected = Math.min(this.#selected, this.#lanes.length - 1);
    const error = this.#lanes.find(({ watch }) => watch.error)?.watch.error;
    return {
      boards: this.#lanes.map((lane) => lane.board),
      pane: html`<div class="lanes of-${this.#lanes.length}">${this.#lanes.map((lane) => lane.render())}</div>`,
      panel: html`${verdictCard(host, this.#answering, true)}
        ${error ? problemAlert(words.search.cannotSearch(describeError(words, error))) : this.#bars(isFull)}
        ${isFull ? this.#editor() : nothing}`,
      player: this.#player(isFull),
    };
  }
}

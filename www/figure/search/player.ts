// Plays, steps and jumps through one teaching search.

import { html, nothing, type TemplateResult } from "lit";
import type { Forecast } from "../../api/forecast";
import type { Goal } from "../../api/trace";
import type { Moment } from "../../generated/core";
import { rangeOf, type Settings } from "../../state/settings";
import type { Store } from "../../state/store";
import { n } from "../../words/format";
import { type Sentence, sentenceIn } from "../../words/language";
import { UserError } from "../../words/user-error";
import { item } from "../controls/menu";
import { numberField } from "../controls/number-field";
import type { Display } from "../display";
import { Clock, prefersStillness, REST_SECONDS } from "../player/clock";
import { playerBar, SPEEDS, speedMenu, type Transport } from "../player/transport";
import { PLAYER_WORDS } from "../player/words";
import { type Spoiler, spoiler } from "../spoiler";
import type { Cursor } from "./cursor";
import { depthGraph } from "./depth-graph";
import type { LineStepper, Place } from "./line-stepper";
import { SEARCH_WORDS } from "./words";

const SEARCH_SPEEDS = [...SPEEDS, 1e3, 1e4, 1e6, Infinity];
const DEFAULT_SPEED = 4;

type Actions = Pick<Store, "choose" | "reachCall">;

export interface Extras {
  /** The control that chooses between calls and lines. */
  unit: unknown;
  hasRules: boolean;
  forecast: Forecast | "undecided" | undefined;
}

export class SearchPlayer {
  readonly #display: Display;
  readonly #store: Actions;
  readonly #clock: Clock;
  #cursor: Cursor | undefined;
  #settings: Settings | undefined;
  #first = 1;
  #last = Infinity;
  /** The call being sought. While playing, its fraction is the time gathered towards the next. */
  #aim: number | undefined;
  #rested = 0;
  /** Whether something else is being shown, which playing waits for. */
  isHeld = (): boolean => false;
  /** While there is one, a step is a line of the program, and not a call. */
  lines: LineStepper | undefined;
  /** The time that playing has gathered towards the next line, in lines. */
  #lineShare = 0;

  constructor(display: Display, store: Actions) {
    this.#display = display;
    this.#store = store;
    this.#clock = new Clock(display, (seconds) => this.#tick(seconds));
  }

  /** A long jump counts as playing, so that Pause can stop it. */
  get isPlaying(): boolean {
    return this.#clock.isPlaying || (this.#cursor?.isSeeking === true && this.#cursor.isSlow);
  }

  /** Tells the store the call being sought. At full speed that has no number, so it gets the one on show. */
  #record(): void {
    const isFullSpeed = this.#clock.isPlaying && this.#aim === Infinity;
    const aim = this.#cursor?.isSeeking && !isFullSpeed ? this.#aim : undefined;
    this.#store.reachCall("search", aim === undefined ? this.#call : Math.floor(aim));
  }

  get #call(): number {
    return this.#cursor?.moment?.call ?? 1;
  }

  get #isAtEnd(): boolean {
    return this.#isAtLastCall && (this.lines?.isAtLast ?? true);
  }

  get #isAtLastCall(): boolean {
    return this.#call >= this.#last || (this.#cursor?.moment?.isLast ?? true);
  }

  /** `call` is the store's, which is absent when the search is to start afresh. */
  follow(cursor: Cursor, settings: Settings, call: number | undefined): void {
    const isNew = cursor !== this.#cursor;
    const isAutoplayNew = isNew || settings.autoplay !== this.#settings?.autoplay;
    this.#cursor = cursor;
    this.#settings = settings;
    this.#readRange(settings);
    if (isAutoplayNew) this.#clock.isPlaying = settings.autoplay && !prefersStillness();
    // A range that will not play shows the call that it leads up to.
    const still = settings.autoplay && prefersStillness() ? settings.to : undefined;
    if (isNew || call === undefined) this.#seek(call ?? settings.at ?? still ?? this.#first);
    else this.#keepInRange();
  }

  /** The cursor has moved, or stopped. */
  onCursor(): void {
    if (this.#settings) this.#readRange(this.#settings);
    this.#keepInRange();
    this.#record();
  }

  close(): void {
    this.#clock.isPlaying = false;
  }

  #keepInRange(): void {
    const cursor = this.#cursor;
    if (!cursor?.moment || cursor.isSeeking || cursor.error) return;
    const isOutside = this.#call > this.#last || (this.#call < this.#first && !cursor.isOver);
    if (isOutside) this.#seek(this.#call);
  }

  /** If the search ends before a call that `isWanted`, it comes back, and says `otherwise`. */
  async jump(
    goals: Goal[],
    isWanted: (moment: Moment) => boolean,
    otherwise: Sentence,
  ): Promise<void> {
    const cursor = this.#cursor;
    const from = this.#call;
    this.#clock.isPlaying = false;
    this.#aim = undefined;
    const { lines } = this;
    const line = lines?.index;
    if (lines) {
      const isEvent = goals.some(
        ([kind]) => kind === "cut" || kind === "retreat" || kind === "solution",
      );
      lines.place = isEvent ? "decision" : 0;
      // The call on show may be the one wanted, and not have come to that line yet.
      const isAhead = isEvent && lines.index < lines.indexOf("decision");
      if (isAhead && cursor?.moment && isWanted(cursor.moment)) return this.#seek(from, "decision");
    }
    const arrival = await cursor?.go(...goals);
    if (!arrival?.isLast || isWanted(arrival)) return;
    this.#seek(from, line);
    this.#display.report(new UserError(otherwise));
  }

  /** The calls come slowly enough for the way back between two of them to be shown. */
  get isSlowEnough(): boolean {
    return !this.#clock.isPlaying || (this.#settings?.speed ?? DEFAULT_SPEED) <= DEFAULT_SPEED;
  }

  /** Why the range that was asked for is not the one on show. */
  get note(): string | undefined {
    const { from = 1 } = this.#settings ?? {};
    const calls = this.#cursor?.explored?.calls ?? 0;
    return from === this.#first
      ? undefined
      : SEARCH_WORDS[this.#display.language].endsBefore(calls, from);
  }

  /** A range that starts past the search's end would show nothing, so the whole search stands in. */
  #readRange(settings: Settings): void {
    const { first, last } = rangeOf(settings);
    const explored = this.#cursor?.explored;
    const isPastEnd = explored?.isWhole && explored.calls < first;
    this.#first = isPastEnd ? 1 : first;
    this.#last = isPastEnd ? Infinity : last;
  }

  #seek(call: number, line: Place = 0): void {
    if (this.lines) this.lines.place = line;
    this.#aim = Math.max(this.#first, Math.min(call, this.#last));
    void this.#cursor?.go(["call", Math.floor(this.#aim)]);
    this.#record();
  }

  stopAt(call: number, line: Place = call === Infinity ? "outcome" : 0): void {
    this.#clock.isPlaying = false;
    this.#seek(call, line);
  }

  /** Past the outcome there are only returns, which it then goes to the end of. */
  #toEnd(): void {
    const { lines } = this;
    const isPast = lines && this.#isAtLastCall && lines.index >= lines.indexOf("outcome");
    this.stopAt(Infinity, isPast ? "last" : "outcome");
  }

  /** Quick presses add up, even if the last has not arrived. */
  #step(by: 1 | -1): void {
    if (!this.#cursor?.isSeeking && this.lines?.move(by)) {
      this.pause();
      return;
    }
    const isPending = this.#cursor?.isSeeking && !this.isPlaying;
    const call = Math.floor((isPending ? this.#aim : undefined) ?? this.#call);
    this.stopAt(call + by, by < 0 ? "last" : 0);
  }

  /** Tells whether there was a step to take. */
  step(by: 1 | -1): boolean {
    const cursor = this.#cursor;
    const { isSeeking, error } = cursor ?? {};
    const call = Math.floor((isSeeking && !this.isPlaying ? this.#aim : undefined) ?? this.#call);
    const { lines } = this;
    const hasLine = lines && !isSeeking && !(by > 0 ? lines.isAtLast : lines.isAtFirst);
    const hasCall = by > 0 ? call < this.#last && cursor?.mayReach(call + 1) : call > this.#first;
    if (error || !(hasLine || hasCall)) return false;
    this.#step(by);
    return true;
  }

  /** At most one line a frame, as any more could not be seen. */
  #playLines(lines: LineStepper, share: number): void {
    this.#lineShare += Math.min(1, share);
    if (this.#lineShare < 1) return;
    this.#lineShare -= 1;
    if (lines.move(1)) this.#display.redraw();
    else this.#seek(this.#call + 1);
  }

  #tick(seconds: number): void {
    if (!this.#cursor?.moment || this.#cursor.isSeeking || this.isHeld()) return;
    if (!this.#isAtEnd) {
      this.#rested = 0;
      const speed = this.#settings?.speed ?? DEFAULT_SPEED;
      if (this.lines) {
        this.#playLines(this.lines, speed * seconds);
        return;
      }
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

  pause(): void {
    this.#clock.isPlaying = false;
    if (this.#cursor?.moment) this.#cursor.stop();
    this.#record();
    this.#display.redraw();
  }

  toggle(): void {
    if (this.isPlaying) {
      this.pause();
      if (this.#cursor?.moment && !this.#cursor.next) this.#seek(this.#call, this.lines?.index);
      return;
    }
    if (this.#isAtEnd) this.#seek(this.#first);
    this.#clock.isPlaying = true;
  }

  #jumps(hasRules: boolean): TemplateResult {
    const words = SEARCH_WORDS[this.#display.language];
    const { moment, explored } = this.#cursor ?? {};
    const depth = (moment?.path.length ?? 1) - 1;
    const deepest = explored?.deepestCall ?? 1;
    type Name = "nextCut" | "nextRetreat" | "stepOver";
    type Otherwise = "noCutLeft" | "noDeadEndLeft" | "endsInBranch";
    const link = (
      name: Name,
      goal: Goal,
      isWanted: (moment: Moment) => boolean,
      otherwise: Otherwise,
    ): unknown =>
      item(
        words[name],
        () =>
          this.jump(
            [goal],
            isWanted,
            sentenceIn(SEARCH_WORDS, (words) => words[otherwise]),
          ),
        this.#isAtLastCall,
      );
    return html`${hasRules ? link("nextCut", ["cut"], ({ cut }) => cut !== undefined, "noCutLeft") : nothing}
      ${link("nextRetreat", ["retreat"], ({ found }) => !found, "noDeadEndLeft")}
      ${link("stepOver", ["over", depth], ({ path }) => path.length - 1 <= depth, "endsInBranch")}
      ${item(words.deepest, () => this.stopAt(deepest), deepest === this.#call)}`;
  }

  /** The calls still to come are spoilers. */
  render(hasFullPlayer: boolean, { unit, hasRules, forecast }: Extras): Spoiler<TemplateResult> {
    const { language } = this.#display;
    const words = SEARCH_WORDS[language];
    const explored = this.#cursor?.explored;
    const transport: Omit<Transport, "atEnd"> = {
      isPlaying: this.isPlaying,
      atStart: this.#call <= this.#first && (this.lines?.isAtFirst ?? true),
      toStart: () => this.stopAt(1),
      back: () => this.#step(-1),
      toggle: () => this.toggle(),
      forward: () => this.#step(1),
      toEnd: () => this.#toEnd(),
    };
    const seek = (call: number): void => this.stopAt(call);
    const field = numberField(this.#display, {
      label: sentenceIn(SEARCH_WORDS, (words) => words.goToCall),
      value: this.#call,
      least: 1,
      set: seek,
      // Playing on would overwrite what is being typed.
      onFocus: () => this.isPlaying && this.toggle(),
    });
    const setSpeed = (speed: number): void => this.#store.choose({ speed });
    // A search that has not been run to its end has no total to tell.
    const total = spoiler(explored?.isWhole ? words.outOf(n(explored.calls)) : nothing);
    const range: [number, number] = [this.#first, Math.min(this.#last, explored?.calls ?? 1)];
    const pathCalls =
      typeof forecast === "object" && forecast.path && forecast.lostAt
        ? forecast.pathCalls
        : undefined;
    const graph =
      explored && depthGraph(words.timeline, explored, range, this.#call, seek, pathCalls);
    const timeline = spoiler(graph).map((shown) => shown ?? html`<div class="scrubber"></div>`);
    const speed = this.#settings?.speed ?? DEFAULT_SPEED;
    const full = {
      jumps: html`${this.#jumps(hasRules)}<label class="row">${words.goToCall}${field}</label>`,
      unit,
      count: html`<span class="count">${words.call} <b>${n(this.#call)}</b> <span class="unbroken">${total}</span></span>`,
      speed: speedMenu(
        language,
        this.lines ? SPEEDS : SEARCH_SPEEDS,
        speed,
        this.lines ? words.linesPerSecond : PLAYER_WORDS[language].callsPerSecond,
        setSpeed,
      ),
    };
    // Buttons that are off would tell that the search ends here.
    return spoiler(this.#isAtEnd, false).map((atEnd) =>
      playerBar(language, { ...transport, atEnd }, timeline, hasFullPlayer ? full : undefined),
    );
  }
}

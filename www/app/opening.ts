// A first visit: the answer view begins with the teaching search's own moves, dead ends and all.

import { html } from "lit";
import { type SearchSetting, seek, withSearch } from "../api/trace";
import { trailOf } from "../board/trail";
import type { Message } from "../figure/message";
import { Clock, prefersStillness } from "../figure/player/clock";
import { playerBar } from "../figure/player/transport";
import { momentMessage } from "../figure/search/moment-scene";
import type { Marked, Shown, View, ViewContext, ViewDef, ViewState } from "../figure/view";
import type { Moment, Spec } from "../generated/core";
import type { PuzzleModel } from "../state/puzzle";
import { type Settings, searchSettingOf } from "../state/settings";
import { joined } from "../words/language";
import { APP_WORDS } from "./words";

/** A longer search would keep the visitor from the answer. */
const MOST_CALLS = 150;
/** The first dead ends are met slowly enough to be read about. After these moves it gathers speed. */
const SLOW_MOVES = 24;
const MOVES_A_SECOND = 4;
const SECONDS_AT_DEAD_END = 2.5;

/** Where a step on or back has led. */
export interface Move {
  path: Uint32Array;
  /** The call that it is backing up from, or is about to. */
  deadEnd: Moment | undefined;
}

/** Absent unless the search backs up, and soon ends in a solution. */
export function movesOf(spec: Spec, setting: SearchSetting): Promise<Move[] | undefined> {
  return withSearch(spec, setting, async (trace) => {
    const moves: Move[] = [];
    let deadEnd: Moment | undefined;
    for (let call = 1; call <= MOST_CALLS; call++) {
      await seek(trace, ["call", call]);
      const moment = trace.moment();
      const { path, found, isLast, candidates } = moment;
      for (let last = moves.at(-1); last && last.path.length >= path.length; last = moves.at(-1))
        moves.push({ path: last.path.subarray(0, -1), deadEnd });
      deadEnd = !found && candidates.length === 0 ? moment : undefined;
      moves.push({ path, deadEnd });
      if (isLast) return found && moves.length > path.length ? moves : undefined;
    }
    return undefined;
  });
}

/** A dog that walked on through the door would look like a fault, to someone who has just arrived. */
function settingFor(puzzle: PuzzleModel, settings: Settings): SearchSetting {
  const setting = searchSettingOf(puzzle, settings);
  const rules = puzzle.rules.filter((rule) => rule === "door" || setting.rules.includes(rule));
  return { ...setting, rules };
}

class Opening implements View {
  readonly #context: ViewContext;
  readonly #answer: View;
  readonly #clock: Clock;
  #state: ViewState | undefined;
  /** Absent once the opening is over. */
  #moves: Move[] | undefined;
  #position = 0;

  constructor(context: ViewContext, answer: View) {
    this.#context = context;
    this.#answer = answer;
    this.#clock = new Clock(context.display, (seconds) => {
      const move = this.#moves?.[Math.floor(this.#position)];
      const lingers = this.#position < SLOW_MOVES && move?.path === move?.deadEnd?.path;
      const haste = Math.max(1, this.#position / SLOW_MOVES) ** 2;
      const speed = lingers ? 1 / SECONDS_AT_DEAD_END : MOVES_A_SECOND * haste;
      this.#goTo(this.#position + seconds * speed);
    });
  }

  follow(state: ViewState): void {
    if (state.spec !== this.#state?.spec) this.#end();
    this.#state = state;
    this.#answer.follow?.(state);
  }

  async playOnce(): Promise<void> {
    if (!this.#state?.solution) return;
    const { spec, settings } = this.#state;
    const setting = settingFor(this.#context.puzzle, settings);
    // A board may be too large to be searched.
    const moves = await movesOf(spec, setting).catch(() => undefined);
    if (spec !== this.#state?.spec) return;
    if (!moves) return this.#answer.playOnce?.();
    this.#moves = moves;
    this.#clock.isPlaying = !prefersStillness();
    this.#goTo(prefersStillness() ? moves.findIndex(({ deadEnd }) => deadEnd) : 0);
  }

  #end(): void {
    this.#moves = undefined;
    this.#clock.isPlaying = false;
  }

  #goTo(position: number): void {
    this.#position = position;
    if (position >= (this.#moves?.length ?? 0)) this.#end();
    this.#context.display.redraw();
  }

  #play(): void {
    this.#clock.isPlaying = true;
  }

  #stopAt(move: number): void {
    this.#clock.isPlaying = false;
    this.#goTo(move);
  }

  step(by: 1 | -1): boolean {
    this.#end();
    return this.#answer.step?.(by) ?? false;
  }

  close(): void {
    this.#end();
    this.#state = undefined;
    this.#answer.close?.();
  }

  #message({ spec, settings }: ViewState, { deadEnd }: Move): Message {
    const { puzzle, display } = this.#context;
    const { language } = display;
    const words = APP_WORDS[language].opening;
    if (this.#clock.isPlaying && this.#position > SLOW_MOVES) return { text: words.goingOn };
    if (!deadEnd) return { text: words.walking };
    const setting = settingFor(puzzle, settings);
    const { lead, tone, text } = momentMessage(puzzle, spec, setting, deadEnd, language);
    return { lead, tone, text: joined(language, text, words.backing) };
  }

  render(state: ViewState): Marked<Shown> {
    const moves = this.#moves;
    const index = Math.floor(this.#position);
    const move = moves?.[index];
    if (!moves || !move) return this.#answer.render(state);
    const { spec } = state;
    const { puzzle, display } = this.#context;
    const [from, to] = [move.path, moves[index + 1]?.path ?? move.path];
    const share = prefersStillness() ? 0 : this.#position - index;
    const position = from.length - 1 + share * (to.length - from.length);
    const trail = trailOf(to.length > from.length ? to : from, spec.rows * spec.cols);
    const { isPlaying } = this.#clock;
    const transport = {
      isPlaying,
      atStart: index === 0,
      atEnd: false,
      toStart: () => this.#stopAt(0),
      back: () => this.#stopAt(index - 1),
      toggle: () => (isPlaying ? this.#stopAt(index) : this.#play()),
      forward: () => this.#stopAt(index + 1),
      toEnd: () => this.#stopAt(moves.length),
    };
    const count = html`<span class="count">${APP_WORDS[display.language].opening.move(index, moves.length - 1)}</span>`;
    return {
      scene: puzzle.scene(spec, { trail, position, isPlayed: true, tentative: true }),
      message: { ...this.#message(state, move), isQuiet: isPlaying },
      player: playerBar(display.language, transport, undefined, { count, isResting: true }),
    };
  }
}

export function withOpening(views: readonly ViewDef[]): ViewDef[] {
  return views.map((view) =>
    view.name === "answer"
      ? { ...view, open: (context, settings) => new Opening(context, view.open(context, settings)) }
      : view,
  );
}

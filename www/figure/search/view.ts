// view="search": the teaching search, call by call.

import { html, nothing, type TemplateResult } from "lit";
import type { SearchState } from "../../api/contract";
import { openSearch, type SearchSetting, stateOf } from "../../api/trace";
import type { Moment, Spec } from "../../generated/core";
import { PANELS, type Panel, searchSettingOf, spellSetting } from "../../state/settings";
import type { Store } from "../../state/store";
import { n } from "../../words/format";
import { describeProblem } from "../../words/problem";
import { problemAlert } from "../controls";
import type { Display } from "../display";
import { Clock, prefersStillness } from "../player/clock";
import type { PuzzleDef } from "../puzzle";
import type { Verdict } from "../verdict";
import type { Shown, View, ViewState } from "../view";
import { CodePanel } from "./code-panel";
import { Cursor } from "./cursor";
import { heatLayer, heatPanel } from "./heat-panel";
import { momentScene, momentSentence } from "./moment-scene";
import { SearchPlayer } from "./player";
import { switches } from "./switches";
import { treePanel } from "./tree-panel";
import { SEARCH_WORDS } from "./words";

const FADE_SECONDS = 0.7;

type Actions = Pick<Store, "choose" | "reachCall">;

/** The sentence of a cut has its verdict after the last colon. */
function withCutMarked(sentence: string): unknown[] {
  const [, before, verdict, after] = /^(.*[:：] ?)([^.;。；]*)(.*)$/.exec(sentence) ?? [];
  return [before, html`<b class="no">${verdict}</b>`, after];
}

export class SearchView implements View {
  readonly #display: Display;
  readonly #puzzle: PuzzleDef;
  readonly #store: Actions;
  readonly #verdict: Verdict;
  readonly #onStep: (state: SearchState) => void;
  readonly #player: SearchPlayer;
  readonly #code: CodePanel;
  readonly #fading: Clock;
  #freshness = 0;
  #open: { spec: Spec; setting: string; cursor: Cursor } | undefined;

  constructor(
    display: Display,
    puzzle: PuzzleDef,
    store: Actions,
    verdict: Verdict,
    onStep: (state: SearchState) => void,
  ) {
    this.#display = display;
    this.#puzzle = puzzle;
    this.#store = store;
    this.#verdict = verdict;
    this.#onStep = onStep;
    this.#player = new SearchPlayer(display, store);
    this.#code = new CodePanel(display);
    this.#fading = new Clock(display, (seconds) => {
      this.#freshness = Math.max(0, this.#freshness - seconds / FADE_SECONDS);
      this.#fading.isPlaying = this.#freshness > 0;
      display.redraw();
    });
  }

  follow({ spec, settings, calls }: ViewState): void {
    const setting = searchSettingOf(this.#puzzle, settings);
    if (this.#open?.spec !== spec || this.#open.setting !== spellSetting(setting)) {
      this.#open?.cursor.close();
      const cursor: Cursor = new Cursor(
        this.#display.visibility,
        openSearch(spec, setting),
        (moment) => this.#onCursor(cursor, moment),
      );
      this.#open = { spec, setting: spellSetting(setting), cursor };
    }
    this.#player.follow(this.#open.cursor, settings, calls.search);
  }

  close(): void {
    this.#open?.cursor.close();
    this.#player.close();
    this.#fading.isPlaying = false;
  }

  #onCursor(cursor: Cursor, moment: Moment | undefined): void {
    this.#display.redraw();
    this.#player.onCursor();
    if (!moment) return;
    this.#fading.isPlaying = moment.retreated.length > 0 && !cursor.isSlow && !prefersStillness();
    this.#freshness = Number(this.#fading.isPlaying);
    // Measuring now would add a layout to the task that has just run a slice of the search.
    requestAnimationFrame(() => this.#code.reveal());
    this.#onStep(stateOf(moment));
  }

  #counters(spec: Spec, moment: Moment, isFull: boolean): TemplateResult {
    const puzzle = this.#puzzle;
    const { counters } = SEARCH_WORDS[this.#display.language];
    const counter = (name: string, value: string): TemplateResult =>
      html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
    const depth = `${n(moment.path.length - 1 + puzzle.firstStep)} / ${n(puzzle.lastStep(spec))}`;
    const hasRules = puzzle.rules.length > 0;
    const cuts = moment.cuts.reduce((sum, { count }) => sum + count, 0);
    return html`<dl class="counters">
      ${counter(counters.calls, n(moment.call))}
      ${isFull || !hasRules ? counter(counters.depth, depth) : nothing}
      ${isFull ? counter(counters.retreats, n(moment.call - moment.path.length)) : nothing}
      ${hasRules ? counter(counters.cuts, n(cuts)) : nothing}
    </dl>`;
  }

  #panelSwitches(shown: readonly Panel[]): TemplateResult {
    const toggle = (panel: Panel): TemplateResult => {
      const panels = PANELS.filter((other) => shown.includes(other) !== (other === panel));
      return html`<button aria-pressed=${shown.includes(panel)} @click=${() => this.#store.choose({ panels })}>${SEARCH_WORDS[this.#display.language].panels[panel]}</button>`;
    };
    return html`<div class="toggles">${PANELS.map(toggle)}</div>`;
  }

  #panels(spec: Spec, setting: SearchSetting, shown: readonly Panel[]): unknown {
    const { language } = this.#display;
    const { teaching } = this.#puzzle;
    const { moment, heat } = this.#open?.cursor ?? {};
    if (!moment || !heat) return nothing;
    const { line, values } = teaching.frameOf(spec, setting, moment);
    return html`${shown.includes("heat") ? heatPanel(language, spec, heat) : nothing}
      ${shown.includes("tree") ? treePanel(language, spec, moment, (...goals) => this.#player.go(...goals)) : nothing}
      ${shown.includes("code") ? this.#code.render(teaching.recipe(spec, setting), line, values) : nothing}`;
  }

  render({ spec, settings }: ViewState): Shown {
    const puzzle = this.#puzzle;
    const { language } = this.#display;
    const setting = searchSettingOf(puzzle, settings);
    const { moment, heat, error } = this.#open?.cursor ?? {};
    const isFull = settings.controls === "full";
    const panels = settings.panels ?? (isFull ? ["code"] : []);
    const scene = momentScene(puzzle, spec, moment, language, this.#freshness);
    if (heat && panels.includes("heat")) scene.heat = heatLayer(heat);
    const choose = (change: Partial<SearchSetting>): void => this.#store.choose(change);
    const caption = moment ? momentSentence(puzzle, spec, setting, moment, language) : "";
    const narration = html`<p class="narration" aria-live=${this.#player.isPlaying ? "off" : "polite"}>${moment?.cut ? withCutMarked(caption) : caption}</p>`;
    return {
      scene,
      caption,
      panel: html`${this.#verdict.card(spec, true)}
        ${error ? problemAlert(SEARCH_WORDS[language].cannotSearch(describeProblem(error)[language])) : nothing}
        ${moment ? [narration, this.#counters(spec, moment, isFull)] : nothing}
        ${isFull ? [switches(puzzle, language, setting, choose, moment), this.#panelSwitches(panels)] : nothing}
        ${this.#panels(spec, setting, panels)}`,
      player: this.#player.render(settings, setting.rules.length > 0),
    };
  }
}

// view="search": the teaching search, call by call.

import { html, nothing, type TemplateResult } from "lit";
import type { SearchState } from "../../api/contract";
import { type Goal, openSearch, type SearchSetting, stateOf } from "../../api/trace";
import type { Moment, Spec } from "../../generated/core";
import { PANELS, type Panel, searchSettingOf, spellSetting } from "../../state/settings";
import type { Store } from "../../state/store";
import { n, square } from "../../words/format";
import { sentenceIn } from "../../words/language";
import { describeProblem } from "../../words/problem";
import { icon } from "../controls/icons";
import type { Display } from "../display";
import { plainText } from "../message";
import { prefersStillness } from "../player/clock";
import type { PuzzleDef } from "../puzzle";
import type { Shown, View, ViewState } from "../view";
import { CodePanel } from "./code-panel";
import { Cursor } from "./cursor";
import { heatLayer, heatPanel } from "./heat-panel";
import { headOf, momentMessage, momentScene } from "./moment-scene";
import { SearchPlayer } from "./player";
import { Retreat } from "./retreat";
import { switches } from "./switches";
import { treePanel } from "./tree-panel";
import { SEARCH_WORDS } from "./words";

type Actions = Pick<Store, "choose" | "reachCall">;

export class SearchView implements View {
  readonly #display: Display;
  readonly #puzzle: PuzzleDef;
  readonly #store: Actions;
  readonly #onStep: (state: SearchState) => void;
  readonly #player: SearchPlayer;
  readonly #code: CodePanel;
  readonly #retreat: Retreat;
  #lastCall = 0;
  #showsSetting = false;
  #open: { spec: Spec; setting: string; cursor: Cursor } | undefined;

  constructor(
    display: Display,
    puzzle: PuzzleDef,
    store: Actions,
    onStep: (state: SearchState) => void,
  ) {
    this.#display = display;
    this.#puzzle = puzzle;
    this.#store = store;
    this.#onStep = onStep;
    this.#player = new SearchPlayer(display, store);
    this.#code = new CodePanel(display);
    this.#retreat = new Retreat(display, (isRetreating) => {
      this.#player.isHeld = isRetreating;
    });
  }

  follow({ spec, settings, calls }: ViewState): void {
    const setting = searchSettingOf(this.#puzzle, settings);
    if (this.#open?.spec !== spec || this.#open.setting !== spellSetting(setting)) {
      this.#open?.cursor.close();
      this.#retreat.stop();
      const cursor = new Cursor(this.#display.visibility, openSearch(spec, setting), (moment) =>
        this.#onCursor(spec, moment),
      );
      this.#open = { spec, setting: spellSetting(setting), cursor };
    }
    this.#player.follow(this.#open.cursor, settings, calls.search);
  }

  close(): void {
    this.#open?.cursor.close();
    this.#player.close();
    this.#retreat.stop();
  }

  #onCursor(spec: Spec, moment: Moment | undefined): void {
    this.#display.redraw();
    this.#player.onCursor();
    if (!moment) return;
    const isNextCall = moment.call === this.#lastCall + 1;
    this.#lastCall = moment.call;
    if (
      isNextCall &&
      moment.retreated.length > 0 &&
      this.#player.isSlowEnough &&
      !prefersStillness()
    )
      this.#retreat.start(spec, moment);
    else this.#retreat.stop();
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
    return html`<div class="tabs">${PANELS.map(toggle)}</div>`;
  }

  /** A quiet line that names the setting, and opens to its switches. */
  #setting(setting: SearchSetting, moment: Moment | undefined): TemplateResult {
    const puzzle = this.#puzzle;
    const { language } = this.#display;
    const onToggle = ({ target }: Event): void => {
      this.#showsSetting = (target as HTMLDetailsElement).open;
      this.#display.redraw();
    };
    return html`<details class="setting" @toggle=${onToggle}>
      <summary><span class="muted">${SEARCH_WORDS[language].setting(puzzle.orders.length > 0)}</span><b>${puzzle.teaching.nameOf(setting, language)}</b>${icon("down")}</summary>
      ${switches(puzzle, language, setting, (change) => this.#store.choose(change), moment)}
    </details>`;
  }

  #panels(spec: Spec, setting: SearchSetting, shown: readonly Panel[]): unknown {
    const { language } = this.#display;
    const { teaching } = this.#puzzle;
    const { moment, heat } = this.#open?.cursor ?? {};
    if (!moment || !heat) return nothing;
    const goToNode = (goals: Goal[], cell: number): Promise<void> => {
      const neverTried = sentenceIn(SEARCH_WORDS, (words) => words.neverTried(square(spec, cell)));
      return this.#player.jump(
        goals,
        (arrival) =>
          headOf(arrival) === cell &&
          (goals[0]?.[0] === "call" || arrival.path.length - 1 === goals[0]?.[1]),
        neverTried,
      );
    };
    const code = (): TemplateResult =>
      this.#code.render(
        teaching.recipe(spec, setting),
        teaching.frameOf(spec, setting, moment),
        `${shown} ${this.#showsSetting}`,
      );
    return html`${shown.includes("heat") ? heatPanel(language, spec, heat) : nothing}
      ${shown.includes("tree") ? treePanel(language, spec, moment, goToNode) : nothing}
      ${shown.includes("code") ? code() : nothing}`;
  }

  render({ spec, settings }: ViewState): Shown {
    const [puzzle, player] = [this.#puzzle, this.#player];
    const { language } = this.#display;
    const { teaching } = puzzle;
    const setting = searchSettingOf(puzzle, settings);
    const { moment, heat, error } = this.#open?.cursor ?? {};
    const isFull = settings.controls === "full";
    const panels = settings.panels ?? (isFull ? ["code"] : []);
    const scene = momentScene(puzzle, spec, moment, language, this.#retreat.walk);
    if (heat && panels.includes("heat")) scene.heat = heatLayer(heat);
    const message = moment ? momentMessage(puzzle, spec, setting, moment, language) : { text: "" };
    const footnote =
      moment && panels.includes("code")
        ? this.#code.line(teaching.recipe(spec, setting), teaching.frameOf(spec, setting, moment))
        : undefined;
    const problem = error
      ? SEARCH_WORDS[language].cannotSearch(describeProblem(error)[language])
      : undefined;
    return {
      scene,
      caption: plainText(language, message),
      message: { ...message, footnote, problem, isQuiet: player.isPlaying },
      actions: player.jumps(setting.rules.length > 0),
      details: html`${player.note ? html`<p class="muted small">${player.note}</p>` : nothing}
        ${isFull ? this.#setting(setting, moment) : nothing}
        ${moment ? this.#counters(spec, moment, isFull) : html`<div class="counters"></div>`}
        ${isFull ? this.#panelSwitches(panels) : nothing}
        ${this.#panels(spec, setting, panels)}`,
      player: player.render(settings),
    };
  }
}

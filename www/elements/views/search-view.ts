// view="search": the teaching search, call by call.

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { stateOf } from "../../api/timeline";
import type { Size } from "../../board/scene";
import type { Moment } from "../../generated/core";
import { describeError } from "../../i18n";
import { n } from "../../i18n/format";
import type { Answering } from "../answering";
import type { Attributes } from "../attributes";
import { problemAlert } from "../controls";
import type { FigureHost } from "../host";
import { PANELS, type Panel, type Settings } from "../settings";
import { verdictCard } from "../verdict";
import { Clock, prefersStillness } from "./clock";
import { CodePanel } from "./code-panel";
import { heatLayer, heatPanel } from "./heat-panel";
import { momentScene, momentSentence } from "./moment-scene";
import { SearchPlayer } from "./search-player";
import { treePanel } from "./tree-panel";
import type { Shown, View } from "./view";
import { Watch } from "./watch";

const FADE_SECONDS = 0.7;

/** The sentence of a cut has its verdict after the last colon. */
function withCutMarked(sentence: string): unknown[] {
  const [, before, verdict, after] = /^(.*[:：] ?)([^.;。；]*)(.*)$/.exec(sentence) ?? [];
  return [before, html`<b class="no">${verdict}</b>`, after];
}

export class SearchView<Puzzle extends Size> implements View<Puzzle>, ReactiveController {
  readonly #host: FigureHost<Puzzle>;
  readonly #answering: Answering<Puzzle>;
  readonly #player: SearchPlayer;
  readonly #code: CodePanel;
  readonly #fading: Clock;
  #freshness = 0;
  #watched: { puzzle: Puzzle; setting: string; watch: Watch } | undefined;
  #hasMoved = false;

  constructor(host: FigureHost<Puzzle>, answering: Answering<Puzzle>) {
    this.#host = host;
    this.#answering = answering;
    this.#player = new SearchPlayer(host);
    this.#code = new CodePanel(host);
    this.#fading = new Clock(host, (seconds) => {
      this.#freshness = Math.max(0, this.#freshness - seconds / FADE_SECONDS);
      this.#fading.isPlaying = this.#freshness > 0;
      host.requestUpdate();
    });
    host.addController(this);
  }

  get state(): Attributes {
    const call = this.#player.bookmark;
    if (call === undefined) return {};
    return { at: call > 1 ? String(Number.isSafeInteger(call) ? call : Infinity) : undefined };
  }

  reread(): void {
    this.#player.reread();
  }

  hostUpdated(): void {
    // Measuring now would add a layout to the task that has just run a slice of the search.
    if (this.#hasMoved) requestAnimationFrame(() => this.#code.reveal());
    this.#hasMoved = false;
  }

  leave(): void {
    this.#watched?.watch.close();
    this.#watched = undefined;
    this.#player.leave();
  }

  #watch(puzzle: Puzzle, setting: string): Watch {
    const host = this.#host;
    if (this.#watched?.puzzle === puzzle && this.#watched.setting === setting)
      return this.#watched.watch;
    this.#watched?.watch.close();
    const watch: Watch = new Watch(host, host.teaching.open(puzzle, setting), (moment) => {
      this.#hasMoved = true;
      this.#fading.isPlaying =
        moment.retreated.length > 0 && !watch.hasGlimpsed && !prefersStillness();
      this.#freshness = Number(this.#fading.isPlaying);
      const detail = stateOf(moment, host.teaching.rulesOf(setting));
      host.dispatchEvent(new CustomEvent("step", { detail, bubbles: true }));
    });
    this.#watched = { puzzle, setting, watch };
    return watch;
  }

  #counters(puzzle: Puzzle, moment: Moment, isFull: boolean): TemplateResult {
    const { words, teaching, firstStep } = this.#host;
    const { counters } = words.search;
    const counter = (name: string, value: string): TemplateResult =>
      html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
    const depth = `${n(moment.path.length - 1 + firstStep)} / ${n(teaching.lastStep(puzzle))}`;
    return html`<dl class="counters">
      ${counter(counters.calls, n(moment.call))}
      ${isFull || !teaching.showCut ? counter(counters.depth, depth) : nothing}
      ${isFull ? counter(counters.retreats, n(moment.call - moment.path.length)) : nothing}
      ${teaching.showCut ? counter(counters.cuts, n(moment.cuts.reduce((sum, cuts) => sum + cuts))) : nothing}
    </dl>`;
  }

  #panelSwitches(shown: readonly Panel[]): TemplateResult {
    const host = this.#host;
    const toggle = (panel: Panel): TemplateResult => {
      const panels = PANELS.filter((other) => shown.includes(other) !== (other === panel)).join(
        " ",
      );
      return html`<button aria-pressed=${shown.includes(panel)} @click=${() => host.choose({ panels: panels || "none" })}>${host.words.search.panels[panel]}</button>`;
    };
    return html`<div class="toggles">${PANELS.map(toggle)}</div>`;
  }

  #panels(
    puzzle: Puzzle,
    setting: string,
    { moment, heat }: Watch,
    shown: readonly Panel[],
  ): unknown {
    const { words, teaching } = this.#host;
    if (!moment || !heat) return nothing;
    const { line, values } = teaching.frameOf(puzzle, setting, moment);
    return html`${shown.includes("heat") ? heatPanel(words, puzzle, heat) : nothing}
      ${shown.includes("tree") ? treePanel(words, puzzle, moment, (...goals) => this.#player.go(...goals)) : nothing}
      ${shown.includes("code") ? this.#code.render(teaching.recipe(puzzle, setting), line, values) : nothing}`;
  }

  render(puzzle: Puzzle, settings: Settings): Shown {
    const host = this.#host;
    const { words, teaching } = host;
    const setting = settings[teaching.attribute] ?? teaching.defaultSetting;
    const watch = this.#watch(puzzle, setting);
    const { moment, heat, error } = watch;
    const isFull = settings.controls === "full";
    const panels = settings.panels ?? (isFull ? ["code"] : []);
    const scene = momentScene(host, puzzle, moment, this.#freshness);
    if (heat && panels.includes("heat")) scene.heat = heatLayer(heat);
    const choose = (setting: string): void =>
      host.choose({ [teaching.attribute]: setting, at: undefined });
    const caption = moment ? momentSentence(host, puzzle, setting, moment) : "";
    const isCut = moment?.cut !== undefined;
    const narration = html`<p class="narration" aria-live=${this.#player.isPlaying ? "off" : "polite"}>${isCut ? withCutMarked(caption) : caption}</p>`;
    return {
      scene,
      caption,
      panel: html`${verdictCard(host, this.#answering, true)}
        ${error ? problemAlert(words.search.cannotSearch(describeError(words, error))) : nothing}
        ${moment ? [narration, this.#counters(puzzle, moment, isFull)] : nothing}
        ${isFull ? [teaching.switches(words, setting, choose, moment), this.#panelSwitches(panels)] : nothing}
        ${this.#panels(puzzle, setting, watch, panels)}`,
      player: this.#player.render(watch, settings, teaching.rulesOf(setting).length > 0),
    };
  }
}

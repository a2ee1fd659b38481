// The panels under the search's sentence, and the menu that chooses among them.

import { html, nothing, type TemplateResult } from "lit";
import type { Goal, SearchSetting } from "../../api/trace";
import type { Moment, Spec } from "../../generated/core";
import { PANELS, type Panel } from "../../state/settings";
import { sentenceIn } from "../../words/language";
import { square } from "../../words/squares";
import { icon } from "../controls/icons";
import { item, menu } from "../controls/menu";
import { StartsMap } from "../forecast/starts-map";
import type { Recipe } from "../listing";
import { spoiler } from "../spoiler";
import type { ViewContext, ViewState } from "../view";
import { CodePanel, type Place } from "./code-panel";
import { heatPanel } from "./heat-panel";
import { headOf } from "./moment-scene";
import type { SearchPlayer } from "./player";
import { stackPanel } from "./stack-panel";
import { treePanel } from "./tree-panel";
import { WholeTreePanel } from "./whole-tree-panel";
import { SEARCH_WORDS } from "./words";

/** One search. It is the same object for as long as the search is the same. */
export interface Subject {
  readonly spec: Spec;
  readonly setting: SearchSetting;
}

/** What the panels show of the call, or the line, that the search has reached. */
export interface CallOnShow {
  moment: Moment;
  heat: Float64Array;
  path: Uint32Array;
  place: Place;
  lostFrom: number | undefined;
}

type Choice = (typeof PANELS)[number];

/** Those that do not tell how the search ends. */
const OPEN_PANELS = PANELS.filter((panel) => panel !== "starts");

export class Panels {
  readonly #code: CodePanel;
  readonly #context: ViewContext;
  readonly #player: SearchPlayer;
  readonly #wholeTree: WholeTreePanel;
  readonly #starts: StartsMap;

  constructor(context: ViewContext, player: SearchPlayer) {
    this.#context = context;
    this.#player = player;
    this.#code = new CodePanel(context);
    this.#wholeTree = new WholeTreePanel(context.display);
    this.#starts = new StartsMap(context.display);
  }

  follow(subject: Subject, shown: readonly Panel[]): void {
    this.#wholeTree.follow(shown.includes("tree") ? subject : undefined);
    this.#starts.follow(shown.includes("starts") ? subject.spec : undefined, subject.setting);
  }

  close(): void {
    this.#wholeTree.close();
    this.#starts.close();
  }

  /** The line under the panel: the variables or the `counters`, and what else could be shown. */
  foot(
    { spec, setting }: Subject,
    present: CallOnShow | undefined,
    { settings: { listing }, layout: { panels: shown, hasTabs } }: ViewState,
    counters: unknown,
  ): TemplateResult {
    const { display, puzzle, store, preferences } = this.#context;
    const words = SEARCH_WORDS[display.language];
    const hasCode = shown.includes("code");
    const choice = (panel: Choice): unknown =>
      item(words.panels[panel], () => {
        preferences.showsSetting = false;
        store.choose({ panels: [panel] });
      });
    const recipe = (): Recipe => puzzle.teaching.recipe(spec, setting, present?.moment.path[0]);
    const options = hasCode && !listing ? this.#code.options(recipe()) : nothing;
    const name = words.panels[PANELS.find((panel) => shown.includes(panel)) ?? "code"];
    // A directive hides what it holds from the frame, so the spoilers are resolved first.
    const chooser = spoiler<readonly Choice[]>(PANELS, OPEN_PANELS).map((panels) =>
      menu({
        label: `${words.panel}: ${name}`,
        face: html`${name}${icon("down")}`,
        look: "quiet",
        contents: [panels.map(choice), options],
      }),
    );
    return html`<div class="foot">
      <div>${hasCode && present ? this.#code.values(present.place) : nothing}${hasCode && hasTabs ? nothing : counters}</div>
      ${hasTabs ? chooser : options}
    </div>`;
  }

  #goToNode(spec: Spec, goals: Goal[], cell: number): void {
    const [kind, depth] = goals[0] ?? [];
    const isThere = (arrival: Moment): boolean =>
      headOf(arrival) === cell && (kind === "call" || arrival.path.length - 1 === depth);
    void this.#player.jump(
      goals,
      isThere,
      sentenceIn(SEARCH_WORDS, (words) => words.neverTried(square(spec, cell))),
    );
  }

  /** The whole tree and the map of starts both show how the search ends. */
  render(
    { spec, setting }: Subject,
    present: CallOnShow | undefined,
    { settings: { listing }, layout: { panels: shown, isEditable } }: ViewState,
  ): TemplateResult {
    const { display, puzzle, store } = this.#context;
    const { language } = display;
    const openStart = isEditable ? (start: number) => store.edit({ ...spec, start }) : undefined;
    const starts = shown.includes("starts")
      ? spoiler(this.#starts.render(spec, openStart))
      : nothing;
    const ofCall = ({ moment, heat, path, place, lostFrom }: CallOnShow): TemplateResult => {
      const tree = (): unknown[] => [
        spoiler(this.#wholeTree.render(moment.call, (call) => this.#player.stopAt(call))),
        treePanel(language, spec, moment, (goals, cell) => this.#goToNode(spec, goals, cell)),
      ];
      return html`${shown.includes("heat") ? heatPanel(language, spec, heat) : nothing}
        ${shown.includes("tree") ? tree() : nothing}
        ${shown.includes("stack") ? stackPanel(language, puzzle, listing, spec, path, lostFrom) : nothing}
        ${shown.includes("code") ? this.#code.render(puzzle.teaching.recipe(spec, setting, moment.path[0]), listing, place) : nothing}`;
    };
    return html`${starts}${present ? ofCall(present) : nothing}`;
  }
}

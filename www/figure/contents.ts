// What is inside a figure. It keeps the engines, the view and the tools in step with the store.

import { html, nothing } from "lit";
import type { Spec } from "../generated/core";
import { Answering } from "../state/answering";
import { problemsOf } from "../state/figure-state";
import type { ViewName } from "../state/settings";
import type { Store } from "../state/store";
import { describeProblem } from "../words/problem";
import { AnswerView } from "./answer/view";
import type { Display } from "./display";
import { decodeByBrowser, type Features, type Fills } from "./features";
import type { Parts } from "./frame";
import { messageBox } from "./message";
import { PlayView } from "./play/view";
import { playgroundLink } from "./playground-link";
import type { Editor, PuzzleDef } from "./puzzle";
import { RaceView } from "./race/view";
import { rail } from "./rail";
import type { Habits } from "./search/habits";
import { SearchView } from "./search/view";
import { Shortcuts } from "./shortcuts";
import { isTouchScreen, Stage } from "./stage";
import { type BoardInput, editingInput, tappingInput } from "./stage/input";
import { TextBox } from "./text/box";
import type { Tool, ToolContext } from "./tool";
import { Verdict } from "./verdict";
import type { Picture, Shown, View } from "./view";

/** Where the figure stands, which decides what work is worth doing. */
export interface Placement {
  isInPage: boolean;
  mayShowDetails: boolean;
  fills: Fills;
}

type Dispatch = (type: "answer" | "step", detail: unknown) => void;

export class Contents {
  readonly answering: Answering;
  readonly textBox: TextBox;
  readonly shortcuts: Shortcuts;
  /** What was last drawn, for printing and for pictures. */
  pictures: Picture[] = [];
  /** Plays the walk once, when the first answer comes. */
  playsFirstWalk = false;
  readonly #puzzle: PuzzleDef;
  readonly #store: Store;
  readonly #display: Display;
  readonly #features: Features;
  readonly #dispatch: Dispatch;
  readonly #stage: Stage;
  readonly #verdict: Verdict;
  readonly #editor: Editor;
  readonly #tools: readonly Tool[];
  readonly #editing: BoardInput;
  readonly #tapping: BoardInput | undefined;
  readonly #habits: Habits;
  #placement: Placement = { isInPage: false, mayShowDetails: false, fills: undefined };
  #open: { name: ViewName; view: View } | undefined;

  constructor(
    puzzle: PuzzleDef,
    store: Store,
    display: Display,
    features: Features,
    dispatch: Dispatch,
  ) {
    this.#puzzle = puzzle;
    this.#store = store;
    this.#display = display;
    this.#features = features;
    this.#dispatch = dispatch;
    this.#habits = {
      codeLanguage: "cpp",
      stepsByLine: false,
      showsSetting: false,
      leadsWithDirections: features.leadsWithDirections ?? false,
    };
    const context: ToolContext = { display, edit: (spec, gesture) => store.edit(spec, gesture) };
    this.#tools = [
      ...(features.toolkits ?? []).flatMap((toolkit) => toolkit.tools(context)),
      ...(puzzle.tools?.(context) ?? []),
    ];
    this.answering = new Answering(display, (result) => {
      this.follow(this.#placement);
      display.redraw();
      if (result) dispatch("answer", result.publicAnswer);
    });
    this.#verdict = new Verdict(display, puzzle, this.answering, this.#tools);
    this.textBox = new TextBox(
      display,
      puzzle,
      store,
      features.decode ?? decodeByBrowser,
      () => (this.#habits.showsSetting = true),
    );
    this.shortcuts = new Shortcuts(display, store, this.textBox, () => this.player);
    this.#stage = new Stage(display, puzzle.boardName);
    this.#editor = puzzle.editor(context);
    this.#editing = editingInput(display, store, this.#editor);
    this.#tapping = features.onTap && tappingInput(features.onTap);
  }

  /** The play view, while it is the one on show. */
  get player(): PlayView | undefined {
    return this.#open?.view instanceof PlayView ? this.#open.view : undefined;
  }

  get #showsDetails(): boolean {
    const { view, controls } = this.#store.state.settings;
    return view === "answer" && controls === "full" && this.#placement.mayShowDetails;
  }

  #openView(name: ViewName): View {
    const [display, puzzle, store, verdict] = [
      this.#display,
      this.#puzzle,
      this.#store,
      this.#verdict,
    ];
    if (this.#features.view) return this.#features.view(display);
    switch (name) {
      case "answer":
        return new AnswerView(display, puzzle, store, verdict);
      case "search":
        return new SearchView(display, puzzle, store, this.#habits, (step) =>
          this.#dispatch("step", step),
        );
      case "race":
        return new RaceView(display, puzzle, store, this.#habits);
      case "play":
        return new PlayView(display, puzzle, store, verdict, {
          givenSteps: this.#features.givenSteps ?? 0,
          moveStart: (cell) => this.#editing.type?.("s", cell),
        });
    }
  }

  /** All of a figure's work starts and stops here. */
  follow(placement: Placement): void {
    this.#placement = placement;
    const { isInPage } = placement;
    const { spec, settings, calls, movesText, isLoading } = this.#store.state;
    // The old answer must not stand beside new attributes, even for a moment.
    this.answering.follow(isLoading || this.#features.view ? undefined : spec, isInPage);
    this.#stage.follow(isInPage);
    this.textBox.follow(isInPage);
    const shownSpec = isInPage ? spec : undefined;
    const answer = this.answering.result?.answer;
    for (const tool of this.#tools)
      tool.follow?.({ spec: shownSpec, answer, showsDetails: this.#showsDetails });

    if (this.#open && (!shownSpec || this.#open.name !== settings.view)) {
      const { view } = this.#open;
      this.#open = undefined;
      view.close();
    }
    if (!shownSpec) return;
    this.#open ??= { name: settings.view, view: this.#openView(settings.view) };
    const { view } = this.#open;
    view.follow({ spec: shownSpec, settings, calls, movesText });
    if (this.playsFirstWalk && answer) {
      this.playsFirstWalk = false;
      if (view instanceof AnswerView) view.player.playOnce();
    }
  }

  #details(spec: Spec): unknown {
    if (!this.#showsDetails) return nothing;
    const answer = this.answering.result?.answer;
    const sections = this.#tools.map((tool) => tool.details?.(spec, answer));
    return html`${sections}${this.#store.state.settings.editable ? this.textBox.render(spec) : nothing}`;
  }

  #contentsOf(spec: Spec, cell: number): string | undefined {
    return (
      this.#puzzle.contentsOf(spec, cell, this.#display.language) ??
      this.#tools.map((tool) => tool.contentsOf?.(cell)).find(Boolean)
    );
  }

  #rail(spec: Spec, hasStage: boolean): unknown {
    const { settings, past, future } = this.#store.state;
    const { shortcuts } = this;
    const hasMenus = settings.editable && settings.controls === "full";
    const hasHistory = hasMenus || (settings.view === "play" && settings.controls !== "none");
    const examples = this.#tools.flatMap((tool) => tool.menu?.(spec) ?? []);
    const zoom = hasStage ? this.#stage.zoomButtons() : undefined;
    if (!hasHistory && !zoom) return nothing;
    const tools = {
      examples: hasMenus && examples.length > 0 ? examples : undefined,
      board: hasMenus ? this.#editor.menu(spec) : undefined,
      undo: past.length > 0 ? () => shortcuts.undo() : undefined,
      redo: future.length > 0 ? () => shortcuts.redo() : undefined,
    };
    return html`<div class="rail">${hasHistory ? rail(this.#display.language, tools) : nothing}${zoom}</div>`;
  }

  #pane(spec: Spec, shown: Shown, input: BoardInput | undefined): unknown {
    if ("pane" in shown) {
      this.pictures = shown.pictures;
      return shown.pane;
    }
    this.pictures = [{ surface: this.#stage.surface, caption: shown.caption }];
    return this.#stage.render({
      spec,
      scene: this.#tools.reduce((scene, tool) => tool.annotate?.(scene) ?? scene, shown.scene),
      input,
      contentsOf: (cell) => this.#contentsOf(this.#store.state.spec ?? spec, cell),
      hasHint: this.#store.state.settings.controls === "full",
      isPage: this.#placement.fills === "page",
    });
  }

  render(): Parts {
    const store = this.#store;
    const { language } = this.#display;
    const { spec, settings, calls, movesText, problem } = store.state;
    const say = (problem: unknown): string => describeProblem(problem)[language];
    const problems = problemsOf(store.state);
    const view = this.#open?.view;
    this.pictures = [];
    if (!spec || !view) return { problems: problems.map(say) };

    const shown = view.render({ spec, settings, calls, movesText });
    const input = view.input ?? (settings.editable ? this.#editing : this.#tapping);
    const pane = this.#pane(spec, shown, input);
    const message =
      problem === undefined ? shown.message : { ...shown.message, problem: say(problem) };
    const isFull = settings.controls === "full";
    const hint =
      isFull && (this.#showsDetails || view.input) && input?.hint?.(spec, isTouchScreen());
    const actions = this.#showsDetails ? this.#tools.map((tool) => tool.actions?.(spec)) : nothing;
    return {
      problems: problems.filter((other) => other !== problem).map(say),
      board: {
        headline:
          shown.headline ??
          this.#verdict.headline(
            this.#editor.question(spec, settings.editable && settings.controls !== "none"),
          ),
        pane,
        rail: this.#rail(spec, "scene" in shown),
        message: messageBox(language, message),
        actions: shown.actions && html`${shown.actions}${actions}`,
        details: html`${hint ? html`<p class="muted small how">${hint}</p>` : nothing}${this.#stage.keyList(input)}${shown.details}${this.#details(spec)}`,
        link: playgroundLink(this.#puzzle, store.state, language),
        player: shown.player,
        chooseView: (name) => store.chooseView(name),
      },
    };
  }
}

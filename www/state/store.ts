// Holds a figure's state, and is the only thing that changes it.

import type { Size } from "../board/grid";
import type { Spec } from "../generated/core";
import type { Attributes } from "./attribute-values";
import {
  type Calls,
  callsOf,
  type FigureState,
  isSameSpec,
  type Snapshot,
  snapshotOf,
  type UndoStep,
  viewWithCall,
} from "./figure-state";
import { Latest } from "./latest";
import type { PuzzleModel } from "./puzzle";
import {
  defaultSettings,
  rangeOf,
  readSettings,
  type SettingName,
  type Settings,
  type ViewName,
  writeSettings,
} from "./settings";

const MAX_UNDO_STEPS = 200;
/** Calls and walks mean nothing on another puzzle. */
const UNPLAYED = {
  at: undefined,
  from: undefined,
  to: undefined,
  walk: undefined,
  reply: undefined,
};
/** A change to one of these starts a search afresh. */
const RESTARTS: Record<keyof Calls, readonly SettingName[]> = {
  search: ["rules", "order", "directions", "all", "at", "from"],
  race: ["race", "directions", "all", "at"],
};

/** Who made a change: the page through attributes, a link or saved tab, or the reader. */
export type Origin = "attributes" | "link" | "reader";
export type Listener = (state: FigureState, before: FigureState, origin: Origin) => void;

/** Changes in a row that name the same gesture make one undo step. Any object can name one. */
export type Gesture = object;

type History = Pick<FigureState, "past" | "future">;
/** Where a puzzle's text came from. */
type Text = Partial<Pick<Snapshot, "source" | "file">>;

function callsAfter(calls: Calls, changed: readonly string[]): Calls {
  const kept = (view: keyof Calls): number | undefined =>
    RESTARTS[view].some((name) => changed.includes(name)) ? undefined : calls[view];
  return { search: kept("search"), race: kept("race") };
}

function stepOf(state: FigureState, isReplaced: boolean): UndoStep {
  const { caption, marks } = state.settings;
  return { ...snapshotOf(state), ...(isReplaced && { annotations: { caption, marks } }) };
}

/** All that names a square is given the spec, so the spec carries how squares are named. */
function withCoordinates(state: FigureState): FigureState {
  const {
    settings: { coordinates },
  } = state;
  const spec: (Spec & Size) | undefined = state.spec;
  if (!spec || (spec.coordinates ?? "1") === coordinates) return state;
  const renamed = { ...spec, coordinates };
  return { ...state, spec: renamed };
}

export class Store {
  readonly puzzle: PuzzleModel;
  #state: FigureState;
  readonly #listeners = new Set<Listener>();
  readonly #pending: Parameters<Listener>[] = [];
  readonly #loading = new Latest();
  /** The last thing done, if it may go on, and the history as it was before. */
  #gesture: { name: Gesture; before: History } | undefined;

  constructor(puzzle: PuzzleModel) {
    this.puzzle = puzzle;
    this.#state = {
      spec: undefined,
      source: undefined,
      calls: {},
      settings: defaultSettings(puzzle),
      refusals: {},
      isLoading: false,
      past: [],
      future: [],
      draft: undefined,
      movesText: undefined,
      file: undefined,
      error: undefined,
    };
  }

  get state(): FigureState {
    return this.#state;
  }

  /** Listeners are given the changes in order, even those that a listener makes. */
  subscribe(listener: Listener): void {
    this.#listeners.add(listener);
  }

  #set(changes: Partial<FigureState>, origin: Origin = "reader"): void {
    const before = this.#state;
    this.#state = withCoordinates({ ...before, ...changes });
    const isNotifying = this.#pending.push([this.#state, before, origin]) > 1;
    if (isNotifying) return;
    try {
      for (const change of this.#pending)
        for (const listener of this.#listeners) listener(...change);
    } finally {
      this.#pending.length = 0;
    }
  }

  #replaceSpec(spec: Spec | undefined, changes: Partial<FigureState>, origin: Origin): void {
    this.#loading.stop();
    this.#gesture = undefined;
    const fresh = { source: undefined, calls: {}, past: [], future: [], error: undefined };
    this.#set({ spec, isLoading: false, ...fresh, ...changes }, origin);
  }

  /** Takes the puzzle from an element's attributes. If they are bad, it has an error instead. */
  async load(attributes: Attributes): Promise<void> {
    const signal = this.#loading.restart();
    this.#set({ isLoading: true }, "attributes");
    const { spec, error } = await this.puzzle.parse(attributes).then(
      (spec) => ({ spec, error: undefined }),
      (error: unknown) => ({ spec: undefined, error }),
    );
    if (signal.aborted) return;
    // Only the core can check directions, and it may not have been loaded when they were set.
    const { settings } = this.#state;
    if (settings.directions) this.configure(writeSettings(settings), ["directions"]);
    this.#replaceSpec(spec, { error }, "attributes");
  }

  /** Takes the settings in `names` from an element's attributes. A bad one takes its default. */
  configure(attributes: Attributes, names: readonly SettingName[]): void {
    const { settings, refusals, calls } = this.#state;
    const read = readSettings(this.puzzle, attributes, names);
    this.#set(
      {
        settings: { ...settings, ...read.settings },
        refusals: { ...without(refusals, names), ...read.refusals },
        calls: callsAfter(calls, names),
      },
      "attributes",
    );
  }

  /**
   * Replaces everything with what a link names, and what was `kept` of a saved tab besides.
   * Rejects, changing nothing, if any of it is bad.
   */
  async open(attributes: Attributes, kept: Partial<FigureState> = {}): Promise<void> {
    const spec = kept.spec ?? (await this.puzzle.parse(attributes));
    const read = readSettings(this.puzzle, attributes);
    const settings = read.settings as Settings;
    const refusal = Object.values(read.refusals)[0] ?? rangeOf(settings).refusal;
    if (refusal) throw refusal;
    const fresh = { refusals: {}, draft: undefined, movesText: undefined, file: undefined };
    this.#replaceSpec(spec, { ...fresh, ...kept, settings }, "link");
  }

  /** Shows a puzzle that has been checked already. */
  show(spec: Spec): void {
    this.#replaceSpec(spec, {}, "link");
  }

  /** A setting, as the reader chose it. Pasted arrays give way to an order from elsewhere. */
  choose(chosen: Partial<Settings>, isFromArrays = false): void {
    const { settings, refusals, calls, movesText } = this.#state;
    const spell = ({ directions = this.puzzle.moves }: Partial<Settings>): string =>
      `${directions}`;
    const isOutdated = !isFromArrays && "directions" in chosen && spell(chosen) !== spell(settings);
    // What x counts is the reader's habit, and holds for their next paste.
    const emptied = movesText?.isXColumn ? { text: "", isXColumn: true } : undefined;
    const names = Object.keys(chosen) as SettingName[];
    const restarts = RESTARTS[viewWithCall(settings)].some((name) => names.includes(name));
    this.#set({
      settings: { ...settings, ...(restarts && { at: undefined }), ...chosen },
      refusals: without(refusals, names),
      calls: callsAfter(calls, names),
      movesText: isOutdated ? emptied : movesText,
    });
  }

  /** Each view keeps its own call, so that coming back to it loses nothing. */
  chooseView(view: ViewName): void {
    const { settings, refusals } = this.#state;
    this.#set({
      settings: { ...settings, view, at: undefined },
      refusals: without(refusals, ["view"]),
      calls: callsOf(this.#state),
    });
  }

  reachCall(view: keyof Calls, call: number | undefined): void {
    const { calls } = this.#state;
    if (call !== calls[view]) this.#set({ calls: { ...calls, [view]: call } });
  }

  #record(changes: Partial<FigureState>, gesture: Gesture | undefined, isReplaced = false): void {
    const state = this.#state;
    let { past } = state;
    if (gesture === undefined || gesture !== this.#gesture?.name) {
      this.#gesture = gesture && { name: gesture, before: { past, future: state.future } };
      past = [...past.slice(1 - MAX_UNDO_STEPS), stepOf(state, isReplaced)];
    }
    this.#set({ ...changes, past, future: [], error: undefined });
  }

  /** The reader has changed the puzzle, or the text that it is read from. */
  edit(spec: Spec, gesture?: Gesture, text: Text = {}): void {
    const { spec: before, settings, file } = this.#state;
    if (!before) return;
    if (!isSameSpec(spec, before)) {
      // A caption and marks stay through an edit on the board, but not through a new text or size.
      const isReplaced = "source" in text || spec.rows !== before.rows || spec.cols !== before.cols;
      // `caption=""` says nothing of any puzzle, so it stays.
      const hasWords = settings.caption?.some(({ value }) => value !== "");
      const unmarked = isReplaced && { marks: undefined, ...(hasWords && { caption: undefined }) };
      // Undo must find them, even in the middle of typing.
      if (isReplaced && (hasWords || settings.marks)) this.#gesture = undefined;
      const unplayed = { calls: {}, settings: { ...settings, ...UNPLAYED, ...unmarked } };
      this.#record({ spec, source: undefined, ...text, ...unplayed }, gesture, isReplaced);
    } else if ("file" in text && text.file !== file) this.#record(text, gesture);
    else if (text.source) this.#set(text);
  }

  /** Another puzzle takes this one's place. Undo brings this one back, with its caption and marks. */
  replace(spec: Spec): void {
    this.edit(spec, undefined, { source: undefined });
  }

  /** The reader has moved. Taking back the very last move is the same as undoing it. */
  walk(walk: string | undefined): void {
    const { spec, settings, file, past } = this.#state;
    if (walk === settings.walk) return;
    const last = past.at(-1);
    const isOneBack =
      (walk?.split(" ").length ?? 1) === (settings.walk?.split(" ").length ?? 1) - 1;
    const isLastStep = last && last.spec === spec && last.file === file;
    if (isOneBack && isLastStep && last.settings.walk === walk) this.undo();
    else this.#record({ settings: { ...settings, walk } }, undefined);
  }

  /** A new try at an exercise. Neither Undo nor Redo leads back to the last one. */
  retry(): void {
    this.#set({ settings: { ...this.#state.settings, reply: undefined }, past: [], future: [] });
  }

  #restore({ annotations, ...snapshot }: UndoStep, history: History): void {
    const { spec, settings, calls } = this.#state;
    this.#gesture = undefined;
    // Undoing a move leaves the search where it is.
    const place =
      snapshot.spec === spec
        ? { calls, settings: { ...settings, walk: snapshot.settings.walk } }
        : { settings: { ...settings, ...snapshot.settings, ...annotations, at: undefined } };
    this.#set({ ...snapshot, ...place, ...history, error: undefined });
  }

  undo(): void {
    const { past, future } = this.#state;
    const last = past.at(-1);
    if (!last) return;
    const left = stepOf(this.#state, last.annotations !== undefined);
    this.#restore(last, { past: past.slice(0, -1), future: [...future, left] });
  }

  redo(): void {
    const { past, future } = this.#state;
    const next = future.at(-1);
    if (!next) return;
    const left = stepOf(this.#state, next.annotations !== undefined);
    this.#restore(next, { past: [...past, left], future: future.slice(0, -1) });
  }

  /** Takes back `gesture`, if it was the last thing done, as if it had never begun. */
  abandon(gesture: Gesture): void {
    const last = this.#state.past.at(-1);
    if (last && gesture === this.#gesture?.name) this.#restore(last, this.#gesture.before);
  }

  setMovesText(movesText: FigureState["movesText"]): void {
    this.#set({ movesText });
  }

  setDraft(draft: FigureState["draft"]): void {
    this.#set({ draft });
  }

  /** Shows an error until the next edit. `undefined` clears it. */
  report(error: unknown): void {
    if (error !== this.#state.error) this.#set({ error });
  }
}

function without<Value>(
  record: Readonly<Record<string, Value>>,
  names: readonly string[],
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

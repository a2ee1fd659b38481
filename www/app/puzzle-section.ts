// A tab that is one figure.

import { createFigure } from "../figure/element";
import type { Figure } from "../figure/figure";
import type { PuzzleDef } from "../figure/puzzle";
import { ALL_VIEWS } from "../figure/views";
import { TOOLKITS } from "../puzzles/toolkits";
import type { Attributes } from "../state/attribute-values";
import { attributesOf } from "../state/attributes";
import type { FigureState } from "../state/figure-state";
import { advance, hasWork, restore, type SavedFigure, save } from "../state/saved";
import { keyOfSetting, type Settings, searchSettingOf } from "../state/settings";
import { type Sentence, sentenceIn } from "../words/language";
import { decodeAnyEncoding } from "./decoder";
import { withOpening } from "./opening";
import type { Parts } from "./parts";
import { NotLoaded } from "./scripts";
import type { Look, Section } from "./section";
import type { ShareDialog } from "./share/dialog";
import type { Memory } from "./share/shared-figure";
import { withOwnRules } from "./stored-rules";
import { APP_WORDS } from "./words";

type Saved = SavedFigure & { sharing?: Memory };

export class PuzzleSection implements Section<Saved> {
  readonly name: string;
  readonly title: Sentence;
  readonly place: Attributes;
  readonly isReplacedByLink = true;
  readonly #figure: Figure;
  readonly #parts: Parts;
  #sharing: Memory = { chosen: {} };
  #dialog: ShareDialog | undefined;

  constructor(puzzle: PuzzleDef, parts: Parts, onChange: () => void) {
    this.#parts = parts;
    this.name = puzzle.name;
    this.title = puzzle.title;
    this.place = { puzzle: puzzle.name };
    this.#figure = createFigure(puzzle, {
      views: withOpening(ALL_VIEWS),
      ...TOOLKITS[puzzle.name],
      decode: decodeAnyEncoding,
    });
    this.#figure.store.subscribe((state, before) => {
      this.#forgetStaleRange(state, before);
      onChange();
    });
  }

  /** A range of calls belongs to one search. */
  #forgetStaleRange({ spec, settings }: FigureState, before: FigureState): void {
    const keyOf = (settings: Settings): string =>
      keyOfSetting(searchSettingOf(this.#figure.puzzle, settings));
    if (spec === before.spec && keyOf(settings) === keyOf(before.settings)) return;
    const { from: _from, to: _to, ...others } = this.#sharing.chosen;
    this.#sharing.chosen = others;
  }

  get state(): Attributes | undefined {
    const { puzzle, store } = this.#figure;
    return attributesOf(puzzle, store.state);
  }

  get saved(): Saved {
    return { ...save(this.#figure.store), sharing: this.#sharing };
  }

  open(attributes: Attributes): Promise<void> {
    const { puzzle, store } = this.#figure;
    const { theme, editable } = this.state ?? {};
    const named = Object.keys(attributes).length > 0 ? attributes : puzzle.example;
    return store.open({ ...withOwnRules(puzzle, named), theme, editable });
  }

  async resume(saved: Saved): Promise<void> {
    const { puzzle, store, contents } = this.#figure;
    const state = saved.state && withOwnRules(puzzle, saved.state);
    await restore(store, contents.textBox.reader, { ...saved, state });
    this.#sharing = saved.sharing ?? this.#sharing;
  }

  advance(attributes: Attributes): Promise<void> {
    const { theme, editable } = this.state ?? {};
    const { puzzle, store } = this.#figure;
    return advance(store, { ...withOwnRules(puzzle, attributes), theme, editable });
  }

  get hasWork(): boolean {
    return hasWork(this.#figure.store);
  }

  receive(data: File | string, target: EventTarget | null): void {
    const { store, contents } = this.#figure;
    if (target !== this.#figure && store.state.settings.editable)
      void contents.textBox.receive(data);
  }

  share(): void {
    const figure = this.#figure;
    this.#parts.load("share").then(
      ({ ShareDialog, SharedFigure }) => {
        const { spec } = figure.store.state;
        // The reader may have gone to another tab meanwhile.
        if (!spec || !figure.isConnected || this.#dialog?.isOpen) return;
        this.#dialog = new ShareDialog(new SharedFigure(figure, spec, this.#sharing));
        void this.#dialog.open();
      },
      (failure) => figure.store.report(failure),
    );
  }

  present(): void {
    this.#figure.store.choose({ present: true });
  }

  introduce(): void {
    this.#figure.introduce(sentenceIn(APP_WORDS, (words) => words.introduction));
  }

  onKey(event: KeyboardEvent): void {
    this.#figure.contents.shortcuts.onKey(event);
  }

  follow({ theme, isEmbedded, isEditable }: Look): void {
    const { store } = this.#figure;
    // The reader is trying again.
    if (this.#parts.isLoading && store.state.error instanceof NotLoaded) store.report(undefined);
    this.#figure.fills = isEmbedded ? "iframe" : "page";
    Object.assign(this.#figure, { theme, editable: isEditable });
  }

  render(): unknown {
    return this.#figure;
  }
}

// A tab that is one figure.

import { createFigure } from "../figure/element";
import type { Figure } from "../figure/figure";
import type { PuzzleDef } from "../figure/puzzle";
import { TOOLKITS } from "../puzzles/toolkits";
import type { Attributes } from "../state/attribute-values";
import { attributesOf } from "../state/attributes";
import { restore, type SavedFigure, save } from "../state/saved";
import { type Sentence, sentenceIn } from "../words/language";
import { decodeAnyEncoding } from "./decoder";
import type { Look, Section } from "./section";
import { ShareDialog } from "./share/dialog";
import { SharedFigure } from "./share/shared-figure";
import { APP_WORDS } from "./words";

export class PuzzleSection implements Section<SavedFigure> {
  readonly name: string;
  readonly title: Sentence;
  readonly place: Attributes;
  readonly #figure: Figure;

  constructor(puzzle: PuzzleDef, onChange: () => void) {
    const toolkit = TOOLKITS[puzzle.name];
    this.name = puzzle.name;
    this.title = puzzle.title;
    this.place = { puzzle: puzzle.name };
    this.#figure = createFigure(puzzle, {
      toolkits: toolkit && [toolkit],
      decode: decodeAnyEncoding,
    });
    this.#figure.store.subscribe(onChange);
  }

  get state(): Attributes | undefined {
    const { puzzle, store } = this.#figure;
    return attributesOf(puzzle, store.state);
  }

  get saved(): SavedFigure {
    return save(this.#figure.store);
  }

  open(attributes: Attributes): Promise<void> {
    const { puzzle, store } = this.#figure;
    const { theme, editable } = this.state ?? {};
    const named = Object.keys(attributes).length > 0 ? attributes : puzzle.example;
    return store.open({ ...named, theme, editable });
  }

  resume(saved: SavedFigure): Promise<void> {
    return restore(this.#figure.store, this.#figure.contents.textBox.reader, saved);
  }

  receive(data: File | string, target: EventTarget | null): void {
    const { store, contents } = this.#figure;
    if (target !== this.#figure && store.state.settings.editable)
      void contents.textBox.receive(data);
  }

  share(): void {
    const { spec } = this.#figure.store.state;
    if (spec) void new ShareDialog(new SharedFigure(this.#figure, spec)).open();
  }

  introduce(): void {
    this.#figure.introduce(sentenceIn(APP_WORDS, (words) => words.introduction));
  }

  onKey(event: KeyboardEvent): void {
    this.#figure.contents.shortcuts.onKey(event);
  }

  follow({ theme, isEmbedded, isEditable }: Look): void {
    this.#figure.fills = isEmbedded ? "iframe" : "page";
    Object.assign(this.#figure, { theme, editable: isEditable });
  }

  render(): unknown {
    return this.#figure;
  }
}

// A tab that is one figure.

import type { Size } from "../board/scene";
import type { Attributes } from "../elements/attributes";
import type { Figure } from "../elements/figure";
import type { Draft } from "../elements/text-source";
import type { Look, Section } from "./section";
import { ShareDialog } from "./share/dialog";
import { Subject } from "./share/subject";

interface Saved {
  state?: Attributes;
  draft?: Draft;
}

export class PuzzleSection<Puzzle extends Size> implements Section<Saved> {
  readonly place: Attributes;
  readonly #figure: Figure<Puzzle>;
  readonly #example: Attributes;

  constructor(figure: Figure<Puzzle>, example: Attributes, onChange: () => void) {
    this.place = { puzzle: figure.name };
    this.#figure = figure;
    this.#example = example;
    figure.addController({ hostUpdated: onChange });
  }

  get state(): Attributes | undefined {
    return this.#figure.state;
  }

  get saved(): Saved {
    return { state: this.state, draft: this.#figure.textBox.draft };
  }

  open(attributes: Attributes): Promise<void> {
    this.#figure.textBox.reset();
    return this.#figure.open(Object.keys(attributes).length > 0 ? attributes : this.#example);
  }

  async resume({ state = {}, draft }: Saved): Promise<void> {
    await this.open(state);
    if (draft) await this.#figure.textBox.read(draft.text, draft.index);
  }

  receive(data: File | string, target: EventTarget | null): void {
    if (target !== this.#figure && this.#figure.isEditable) void this.#figure.receive(data);
  }

  share(): void {
    const figure = this.#figure;
    if (figure.puzzle) void new ShareDialog(new Subject(figure, figure.puzzle)).open();
  }

  render({ theme, isEmbedded, isEditable }: Look): unknown {
    const figure = this.#figure;
    figure.fills = isEmbedded ? "iframe" : "page";
    figure.choose({ theme, editable: isEditable ? "" : undefined });
    figure.requestUpdate();
    return figure;
  }
}

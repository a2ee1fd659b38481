// Keeps several figures on one board and one order of directions: the reader's own.

import type { Figure } from "../../figure/figure";
import type { Attributes } from "../../state/attribute-values";
import { specAttributes } from "../../state/attributes";
import { spellDirections } from "../../state/directions";
import type { MovesText } from "../../state/figure-state";

export interface SharedWork {
  attributes?: Attributes;
  movesText?: MovesText;
}

export class SharedSearch {
  work: SharedWork = {};
  readonly #figures: readonly Figure[];

  constructor(figures: readonly Figure[], { attributes = {}, movesText }: SharedWork = {}) {
    this.#figures = figures;
    this.give(attributes);
    for (const figure of figures) {
      figure.store.setMovesText(movesText);
      figure.store.subscribe(({ spec, settings: { directions }, movesText }, before, origin) => {
        if (origin !== "reader") return;
        if (movesText !== before.movesText) this.work.movesText = movesText;
        if (spec && spec !== before.spec) this.give(specAttributes(figure.puzzle, spec), figure);
        if (directions && directions !== before.settings.directions)
          this.give({ directions: spellDirections(directions) }, figure);
      });
    }
    this.work.movesText = movesText;
  }

  /** Sets attributes on every figure but the one that they came `from`. */
  give(attributes: Attributes, from?: Figure): void {
    this.work.attributes = { ...this.work.attributes, ...attributes };
    for (const figure of this.#figures) if (figure !== from) Object.assign(figure, attributes);
  }
}

// The toolbar, brushes and keys of a knight's board.

import { html, type TemplateResult } from "lit";
import { type Brush, canDrawOn, MAX_DRAWN_SIDE } from "../../board/editing";
import { menu, sizeFields, toggleButton } from "../../figure/controls";
import type { Editor } from "../../figure/puzzle";
import { STAGE_WORDS } from "../../figure/stage/words";
import type { ToolContext } from "../../figure/tool";
import type { Spec } from "../../generated/core";
import { type KeyHelp, sentenceIn } from "../../words/language";
import { Problem } from "../../words/problem";
import { holeBrush, kindOf, mover, ofKind, resized, type TourKind } from "./editing";
import { TOUR_WORDS } from "./words";

/** As in src/limits.rs. The second is for a board with holes or a fixed end. */
const MAX_SIDE = 4096;
const MAX_SHAPED_SIDE = 1024;

const canShape = ({ rows, cols }: Spec): boolean => Math.max(rows, cols) <= MAX_SHAPED_SIDE;

export class TourEditor implements Editor {
  readonly #context: ToolContext;
  #paintsHoles = false;

  constructor(context: ToolContext) {
    this.#context = context;
  }

  brushAt(spec: Spec, cell: number, mayPan: boolean): Brush | undefined {
    if (cell === spec.end) return mover("end");
    if (cell === spec.start) return mover("start");
    if (this.#paintsHoles && canDrawOn(spec)) return holeBrush(spec, cell);
    return mayPan ? undefined : mover("start");
  }

  typed(spec: Spec, key: string, cell: number): Spec | undefined {
    if (key === "s") return mover("start")(spec, [cell]);
    if (key === "d" && canShape(spec)) return mover("end")(spec, [cell]);
    if (key === "x" && canDrawOn(spec)) return holeBrush(spec, cell)(spec, [cell]);
    return undefined;
  }

  hint(spec: Spec): string {
    const { language } = this.#context.display;
    const words = TOUR_WORDS[language];
    if (!this.#paintsHoles) return spec.end === undefined ? words.hint : words.endHint;
    return canDrawOn(spec) ? words.holesHint : STAGE_WORDS[language].tooLargeToDraw(MAX_DRAWN_SIDE);
  }

  keys(): readonly KeyHelp[] {
    return TOUR_WORDS[this.#context.display.language].keys;
  }

  #setKind(spec: Spec, kind: TourKind): void {
    const { display, edit } = this.#context;
    if (kind !== "end" || canShape(spec)) edit(ofKind(spec, kind));
    else
      display.report(
        new Problem(sentenceIn(TOUR_WORDS, (words) => words.tooLargeToShape(MAX_SHAPED_SIDE))),
      );
  }

  toolbar(spec: Spec, added: unknown): TemplateResult {
    const { display, edit } = this.#context;
    const words = TOUR_WORDS[display.language];
    const maxSide = spec.blocked || spec.end !== undefined ? MAX_SHAPED_SIDE : MAX_SIDE;
    const paintHoles = (isOn: boolean): void => {
      this.#paintsHoles = isOn;
      display.redraw();
    };
    return html`${sizeFields(display, spec, maxSide, (size) => edit(resized(spec, size)))}
      ${menu(words.kindOfTour, words.kinds, kindOf(spec), (kind) => this.#setKind(spec, kind))}
      ${toggleButton(words.holes, this.#paintsHoles, paintHoles)}
      ${added}`;
  }
}

// The maze's toolbar, brushes and keys.

import { html, type TemplateResult } from "lit";
import { MAX_STEPS } from "../../api/limits";
import { type Brush, canDrawOn, MAX_DRAWN_SIDE } from "../../board/editing";
import type { Size } from "../../board/grid";
import { iconButton, numberField, sizeFields } from "../../figure/controls";
import { CONTROL_WORDS } from "../../figure/controls/words";
import type { Editor } from "../../figure/puzzle";
import { STAGE_WORDS } from "../../figure/stage/words";
import type { ToolContext } from "../../figure/tool";
import type { Spec } from "../../generated/core";
import { type KeyHelp, sentenceIn } from "../../words/language";
import { Problem } from "../../words/problem";
import { brushAt, cleared, isPiece, placed, resized } from "./editing";
import { mazeOf } from "./spec";
import { MAZE_WORDS } from "./words";

export class MazeEditor implements Editor {
  readonly #context: ToolContext;
  /** Names one visit to the T field, which is one undo step. */
  #typing = {};

  constructor(context: ToolContext) {
    this.#context = context;
  }

  brushAt(spec: Spec, cell: number): Brush | undefined {
    return isPiece(spec, cell) || canDrawOn(spec) ? brushAt(spec, cell) : undefined;
  }

  typed(spec: Spec, key: string, cell: number): Spec | undefined {
    if (key === "s") return placed(spec, "start", cell);
    return key === "d" ? placed(spec, "end", cell) : undefined;
  }

  hint(spec: Spec): string {
    const { language } = this.#context.display;
    return canDrawOn(spec)
      ? MAZE_WORDS[language].hint
      : STAGE_WORDS[language].tooLargeToDraw(MAX_DRAWN_SIDE);
  }

  keys(): readonly KeyHelp[] {
    return MAZE_WORDS[this.#context.display.language].keys;
  }

  #resize(spec: Spec, size: Size): void {
    const { display, edit } = this.#context;
    if (size.rows * size.cols >= 2) edit(resized(spec, size));
    else display.report(new Problem(sentenceIn(MAZE_WORDS, (words) => words.twoCellsAtLeast)));
  }

  toolbar(spec: Spec, added: unknown): TemplateResult {
    const { display, edit } = this.#context;
    const words = MAZE_WORDS[display.language];
    const { rows, cols, steps, blocked } = mazeOf(spec);
    const stepsField = numberField(display, {
      label: sentenceIn(MAZE_WORDS, (words) => words.stepsLabel),
      value: steps,
      least: 0,
      most: MAX_STEPS,
      set: (steps) => edit({ ...spec, steps }, this.#typing),
      whileTyping: true,
      onFocus: () => {
        this.#typing = {};
      },
    });
    const nudge = (by: number) => (): void => edit({ ...spec, steps: steps + by });
    return html`${sizeFields(display, spec, Math.max(MAX_DRAWN_SIDE, rows, cols), (size) => this.#resize(spec, size))}
      ${added}
      <button @click=${() => edit(cleared(spec))} ?disabled=${!blocked.includes(1)}>${CONTROL_WORDS[display.language].clear}</button>
      <div class="group steps">
        <span aria-hidden="true"><span class="roomy">${words.doorOpensAt} </span><i>T</i></span>
        ${iconButton("minus", words.oneStepFewer, nudge(-1), steps === 0)}
        ${stepsField}
        ${iconButton("plus", words.oneStepMore, nudge(1), steps === MAX_STEPS)}
      </div>`;
  }
}

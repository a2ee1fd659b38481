// <gridwalk-tour>

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { type Asking, answerTour } from "../../api/answers";
import { chore } from "../../api/chores";
import type { TourPuzzle } from "../../api/contract";
import { withCore } from "../../api/core";
import { MOST_TOUR_SIDE } from "../../api/limits";
import type { Brush } from "../../board/editing";
import { rowCol, type Scene, type Size, type Walk } from "../../board/scene";
import type { CoreAnswer, CoreReason } from "../../generated/core";
import type { Attributes } from "../attributes";
import { copyButton, examplesMenu, menu, sizeFields } from "../controls";
import { Figure } from "../figure";
import type { Help } from "../host";
import { argumentOf, attributesOf, type Board, boardOf, requestFrom, requestOf } from "./board";
import { moveStart, resized } from "./editing";
import { TOUR_PRESETS } from "./presets";
import { tourReasonScene, tourScene } from "./scene";
import { tourTeaching } from "./teaching";

/** The matrix of a larger board is copied without being shown. */
const MOST_SQUARES_SHOWN = 32 * 32;

async function matrixOf({ rows, cols }: Size, path: Uint32Array): Promise<string> {
  return new TextDecoder().decode(
    await chore({ name: "writeMatrix", input: [rows, cols, path] }, path.length),
  );
}

export class TourElement extends Figure<Board> {
  static override properties = {
    size: {},
    start: {},
    end: {},
    holes: {},
    closed: { type: Boolean },
  };
  declare size: string | null | undefined;
  declare start: string | null | undefined;
  declare end: string | null | undefined;
  declare holes: string | null | undefined;
  declare closed: boolean | undefined;

  readonly teaching = tourTeaching;
  readonly firstStep = 1;
  protected readonly puzzleAttributes = ["size", "start", "end", "closed", "holes"];

  protected async parse(attributes: Attributes): Promise<Board> {
    const request = requestFrom(attributes);
    await withCore((core) => core.refuteTour(request));
    return boardOf(request);
  }

  protected attributesOf(board: Board): Attributes {
    return attributesOf(board);
  }

  protected argumentOf(board: Board): TourPuzzle {
    return argumentOf(board);
  }

  solve(board: Board, asking: Asking): Promise<CoreAnswer> {
    return answerTour(requestOf(board), asking);
  }

  sceneOf(board: Board, walk?: Walk): Scene {
    return tourScene(board, walk);
  }

  reasonSceneOf(board: Board, reason: CoreReason): Scene {
    return tourReasonScene(board, reason, this.words);
  }

  sentenceOf(board: Board, answer: CoreAnswer): string {
    const { words } = this;
    if (answer.verdict === "no") return words.tourReason(answer.reason, board.closed);
    const path = answer.verdict === "yes" ? answer.path : [];
    const square = (cell = 0): string => words.square(...rowCol(board, cell));
    return words.tourYes(path.length, square(path[0]), square(path.at(-1)), board.closed);
  }

  contentsOf(board: Board, cell: number): string | undefined {
    const { cellHolds } = this.words;
    if (cell === board.start) return cellHolds.knight;
    if (cell === board.end) return cellHolds.end;
    return board.holes?.[cell] ? cellHolds.hole : undefined;
  }

  brushAt(): Brush<Board> {
    return moveStart;
  }

  typed(board: Board, key: string, cell: number): Board | undefined {
    return key === "s" ? moveStart(board, [cell]) : undefined;
  }

  helpOf(): Help {
    return { name: this.words.board, hint: this.words.tourHint, keys: this.words.tourKeys };
  }

  protected toolbar(board: Board): TemplateResult {
    const { words } = this;
    const setKind = (kind: string): void =>
      this.edit({ ...board, closed: kind === "closed", end: undefined });
    return html`<div class="group">
        ${examplesMenu(words, words.tourPresets, (name) => this.openExample(TOUR_PRESETS[name]))}
        ${sizeFields(this, board, MOST_TOUR_SIDE, (size) => this.edit(resized(board, size)))}
      </div>
      <div class="group">
        ${menu(words.kindOfTour, words.tourKinds, board.closed ? "closed" : "open", setKind)}
      </div>`;
  }

  detailsOf(board: Board): TemplateResult | undefined {
    const { words, answer } = this;
    if (answer?.verdict !== "yes") return undefined;
    const matrix = (): Promise<string> => matrixOf(board, answer.path);
    return html`<section>
      <div class="heading"><span id="matrix">${words.matrix}</span>${copyButton(this, words.copy, matrix)}</div>
      ${
        answer.path.length > MOST_SQUARES_SHOWN
          ? nothing
          : html`<pre tabindex="0" role="group" aria-labelledby="matrix">${guard([answer], () => until(matrix()))}</pre>`
      }
    </section>`;
  }
}

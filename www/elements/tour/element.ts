// <gridwalk-tour>

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { answerTour } from "../../api/answers";
import type { Asking } from "../../api/asking";
import type { TourPuzzle } from "../../api/contract";
import { withCore } from "../../api/core";
import { MOST_SHAPED_SIDE, MOST_TOUR_SIDE } from "../../api/limits";
import { type Brush, canDrawOn, MOST_DRAWN_SIDE } from "../../board/editing";
import { rowCol, type Scene, type Walk } from "../../board/scene";
import type { CoreAnswer, CoreReason } from "../../generated/core";
import type { Attributes } from "../attributes";
import { actionMenu, menu, sizeFields, toggleButton } from "../controls";
import { Figure } from "../figure";
import type { Help } from "../host";
import { argumentOf, attributesOf, type Board, boardOf, requestFrom, requestOf } from "./board";
import { Counting } from "./counting";
import { holeBrush, kindOf, mover, ofKind, resized, type TourKind } from "./editing";
import { Export } from "./export";
import { TOUR_PRESETS } from "./presets";
import { tourReasonScene, tourScene } from "./scene";
import { StartsOverlay } from "./starts";
import { tourTeaching } from "./teaching";
import { TextBox } from "./text-box";

const canShape = ({ rows, cols }: Board): boolean => Math.max(rows, cols) <= MOST_SHAPED_SIDE;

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

  readonly textBox: TextBox = new TextBox(this);
  readonly teaching = tourTeaching;
  readonly firstStep = 1;
  protected readonly puzzleAttributes = ["size", "start", "end", "closed", "holes"];
  readonly #export = new Export(this);
  readonly #counting = new Counting(this);
  readonly #starts = new StartsOverlay(this);
  #paintsHoles = false;
  #showsStarts = false;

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

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#counting.follow(this.puzzle);
    this.#starts.follow(this.#showsStarts ? this.puzzle : undefined);
  }

  solve(board: Board, asking: Asking): Promise<CoreAnswer> {
    return answerTour(requestOf(board), asking);
  }

  sceneOf(board: Board, walk?: Walk): Scene {
    if (!this.#showsStarts) return tourScene(board, walk);
    // A finished tour would cover every mark.
    return { ...tourScene(board, walk?.acted ? walk : undefined), shades: this.#starts.shades };
  }

  reasonSceneOf(board: Board, reason: CoreReason): Scene {
    return this.#showsStarts ? this.sceneOf(board) : tourReasonScene(board, reason, this.words);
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
    if (this.#starts.works(cell)) return cellHolds.goodStart;
    return board.holes?.[cell] ? cellHolds.hole : undefined;
  }

  brushAt(board: Board, cell: number, mayPan: boolean): Brush<Board> | undefined {
    if (cell === board.end) return mover("end");
    if (cell === board.start) return mover("start");
    if (this.#paintsHoles && canDrawOn(board)) return holeBrush(board, cell);
    return mayPan ? undefined : mover("start");
  }

  typed(board: Board, key: string, cell: number): Board | undefined {
    if (key === "s") return mover("start")(board, [cell]);
    if (key === "d" && canShape(board)) return mover("end")(board, [cell]);
    if (key === "x" && canDrawOn(board)) return holeBrush(board, cell)(board, [cell]);
    return undefined;
  }

  helpOf(board: Board): Help {
    const { words } = this;
    const painting = canDrawOn(board) ? words.holesHint : words.tooLargeToDraw(MOST_DRAWN_SIDE);
    const moving = board.end === undefined ? words.tourHint : words.endHint;
    return { name: words.board, hint: this.#paintsHoles ? painting : moving, keys: words.tourKeys };
  }

  #setKind(board: Board, kind: TourKind): void {
    if (kind === "end" && !canShape(board))
      this.report(this.words.tooLargeToShape(MOST_SHAPED_SIDE));
    else this.edit(ofKind(board, kind));
  }

  protected toolbar(board: Board): TemplateResult {
    const { words } = this;
    const mostSide = board.holes || board.end !== undefined ? MOST_SHAPED_SIDE : MOST_TOUR_SIDE;
    return html`<div class="group">
        ${actionMenu(words.examples, words.tourPresets, (name) => this.openExample(TOUR_PRESETS[name]))}
        ${sizeFields(this, board, mostSide, (size) => this.edit(resized(board, size)))}
      </div>
      ${menu(words.kindOfTour, words.tourKinds, kindOf(board), (kind) => this.#setKind(board, kind))}
      ${toggleButton(this, words.holes, this.#paintsHoles, (isOn) => (this.#paintsHoles = isOn))}
      ${toggleButton(this, words.whereToStart, this.#showsStarts, (isOn) => (this.#showsStarts = isOn))}`;
  }

  detailsOf(board: Board): TemplateResult {
    const { answer } = this;
    return html`${this.#showsStarts ? html`<p class="starts" aria-live="polite">${this.#starts.sentence}</p>` : nothing}
      ${answer?.verdict === "yes" ? [this.#export.render(board, answer.path), this.#counting.render(board)] : nothing}
      ${this.editable ? this.textBox.render(board) : nothing}`;
  }
}

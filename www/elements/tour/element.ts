// <gridwalk-tour>

import { html, type TemplateResult } from "lit";
import { answerTour } from "../../api/answers";
import type { Asking } from "../../api/asking";
import type { TourPuzzle } from "../../api/contract";
import { withCore } from "../../api/core";
import { MOST_SHAPED_SIDE, MOST_TOUR_SIDE } from "../../api/limits";
import { type Brush, canDrawOn, MOST_DRAWN_SIDE } from "../../board/editing";
import { rowCol, type Scene, type Walk } from "../../board/scene";
import type { CoreAnswer, CoreReason } from "../../generated/core";
import type { Attributes } from "../attributes";
import { menu, sizeFields, toggleButton } from "../controls";
import { Figure } from "../figure";
import type { Help } from "../game";
import { argumentOf, attributesOf, type Board, boardOf, requestFrom, requestOf } from "./board";

import { holeBrush, kindOf, mover, ofKind, resized, type TourKind } from "./editing";
import { tourPlaying } from "./playing";
import { tourReasonScene, tourScene } from "./scene";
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
  readonly playing = tourPlaying;
  readonly name = "tour";
  readonly firstStep: number = 1;
  protected readonly puzzleAttributes = ["size", "start", "end", "closed", "holes"];
  #paintsHoles = false;

  async parse(attributes: Attributes): Promise<Board> {
    const request = requestFrom(attributes);
    await withCore((core) => core.refuteTour(request));
    return boardOf(request);
  }

  attributesOf(board: Board): Attributes {
    return attributesOf(board);
  }

  protected argumentOf(board: Board): TourPuzzle {
    return argumentOf(board);
  }

  solve(board: Board, asking: Asking): Promise<CoreAnswer> {
    return answerTour(requestOf(board), asking);
  }

  sceneOf(board: Board, walk?: Walk): Scene {
    return tourScene(board, walk, this.firstStep);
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

  summaryOf(board: Board): string {
    return `${board.rows} × ${board.cols}`;
  }

  contentsOf(board: Board, cell: number): string | undefined {
    const { cellHolds } = this.words;
    if (cell === board.start) return cellHolds.knight;
    if (cell === board.end) return cellHolds.end;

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

  toolbar(board: Board, added: unknown): TemplateResult {
    const { words } = this;
    const mostSide = board.holes || board.end !== undefined ? MOST_SHAPED_SIDE : MOST_TOUR_SIDE;
    return html`${sizeFields(this, board, mostSide, (size) => this.edit(resized(board, size)))}
      ${menu(words.kindOfTour, words.tourKinds, kindOf(board), (kind) => this.#setKind(board, kind))}
      ${toggleButton(this, words.holes, this.#paintsHoles, (isOn) => (this.#paintsHoles = isOn))}
      ${added}`;
  }

  detailsOf(board: Board): TemplateResult | undefined {
    return this.isEditable ? this.textBox.render(board) : undefined;
  }
}

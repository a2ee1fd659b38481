// <gridwalk-maze>

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { answerMaze } from "../../api/answers";
import type { Asking } from "../../api/asking";
import type { MazePuzzle } from "../../api/contract";
import { MOST_STEPS } from "../../api/limits";
import { readCases } from "../../api/reading";
import { type Brush, canDrawOn, MOST_DRAWN_SIDE } from "../../board/editing";
import type { Scene, Size, Walk } from "../../board/scene";
import type { CoreAnswer, CoreReason, Maze } from "../../generated/core";
import { n } from "../../i18n/format";
import { type Attributes, BadAttribute, wholeNumber } from "../attributes";
import { iconButton, numberField, sizeFields } from "../controls";
import { Figure } from "../figure";
import type { Help } from "../game";
import { ownText } from "../own-text";

import { brushAt, cleared, placed, resized } from "./editing";
import { mazePlaying } from "./playing";
import { mazeReasonScene, mazeScene } from "./scene";
import { Spectrum } from "./spectrum";
import { mazeTeaching } from "./teaching";
import { TextBox } from "./text-box";
import { rowsOf } from "./writing";

export const DEFAULT_MAZE = { maze: "S..X../.X..../....../..X.X./....../X...XD", steps: "20" };

export class MazeElement extends Figure<Maze> {
  static override properties = { maze: {}, steps: {} };
  declare maze: string | readonly string[] | null | undefined;
  declare steps: string | number | null | undefined;

  readonly textBox: TextBox = new TextBox(this);
  readonly teaching = mazeTeaching;
  readonly playing = mazePlaying;
  readonly name = "maze";
  readonly firstStep = 0;
  protected readonly puzzleAttributes = ["maze", "steps"];

  /** Names one visit to the T field, which is one undo step. */
  #typing = {};
  readonly #spectrum: Spectrum = new Spectrum(this);

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const maze = this.showsDetails ? this.puzzle : undefined;
    this.#spectrum.follow(maze, this.answer !== undefined);
  }

  async parse(attributes: Attributes): Promise<Maze> {
    const text = attributes.maze ?? (this.textContent?.trim() ? ownText(this) : undefined);
    if (text === undefined) return this.parse({ ...DEFAULT_MAZE, ...attributes });
    const cases = await readCases(text, "one");
    const maze = cases.at(0);
    if (attributes.steps === undefined && !cases.bare) return maze;
    const steps = wholeNumber(attributes.steps);
    if (steps === undefined || steps > MOST_STEPS)
      throw new BadAttribute("steps", attributes.steps, "20");
    return { ...maze, steps };
  }

  attributesOf(maze: Maze): Attributes {
    return { maze: rowsOf(maze).join("/"), steps: String(maze.steps) };
  }

  protected argumentOf(maze: Maze): MazePuzzle {
    return { maze: rowsOf(maze).join("\n"), steps: maze.steps };
  }

  solve(maze: Maze, asking: Asking): Promise<CoreAnswer> {
    return answerMaze(maze, asking);
  }

  sceneOf(maze: Maze, walk?: Walk): Scene {
    return mazeScene(maze, walk);
  }

  reasonSceneOf(maze: Maze, reason: CoreReason): Scene {
    return mazeReasonScene(maze, reason, this.words);
  }

  sentenceOf(maze: Maze, answer: CoreAnswer): string {
    const { words } = this;
    return answer.verdict === "no"
      ? words.mazeReason(answer.reason, maze.steps)
      : words.mazeYes(maze.steps, this.#spectrum.countOf(maze.steps));
  }

  summaryOf(maze: Maze): string {
    return `T = ${n(maze.steps)}`;
  }

  contentsOf(maze: Maze, cell: number): string | undefined {
    const { cellHolds } = this.words;
    if (cell === maze.start) return cellHolds.dog;
    if (cell === maze.door) return cellHolds.door;
    return maze.walls[cell] ? cellHolds.wall : undefined;
  }

  brushAt(maze: Maze, cell: number): Brush<Maze> | undefined {
    const isPiece = cell === maze.start || cell === maze.door;
    return isPiece || canDrawOn(maze) ? brushAt(maze, cell) : undefined;
  }

  typed(maze: Maze, key: string, cell: number): Maze | undefined {
    if (key === "s") return placed(maze, "start", cell);
    if (key === "d") return placed(maze, "door", cell);
    return undefined;
  }

  helpOf(maze: Maze): Help {
    const { words } = this;
    const hint = canDrawOn(maze) ? words.mazeHint : words.tooLargeToDraw(MOST_DRAWN_SIDE);
    return { name: words.maze, hint, keys: words.mazeKeys };
  }

  #resize(maze: Maze, size: Size): void {
    if (size.rows * size.cols < 2) this.report(this.words.twoCellsAtLeast);
    else this.edit(resized(maze, size));
  }

  toolbar(maze: Maze, added: unknown): TemplateResult {
    const { words } = this;
    const setSteps = (steps: number): void => this.edit({ ...maze, steps }, this.#typing);
    const onFocus = (): void => {
      this.#typing = {};
    };
    const nudge = (by: number) => (): void => this.edit({ ...maze, steps: maze.steps + by });
    return html`${sizeFields(this, maze, Math.max(MOST_DRAWN_SIDE, maze.rows, maze.cols), (size) => this.#resize(maze, size))}
      ${added}
      <button @click=${() => this.edit(cleared(maze))} ?disabled=${!maze.walls.includes(1)}>${words.clear}</button>
      <div class="group steps">
        <span aria-hidden="true"><span class="roomy">${words.doorOpensAt} </span><i>T</i></span>
        ${iconButton("minus", words.oneStepFewer, nudge(-1), maze.steps === 0)}
        ${numberField(this, { label: words.stepsLabel, value: maze.steps, least: 0, most: MOST_STEPS, set: setSteps, whileTyping: true, onFocus })}
        ${iconButton("plus", words.oneStepMore, nudge(1), maze.steps === MOST_STEPS)}
      </div>`;
  }

  detailsOf(maze: Maze): TemplateResult {
    return html`${this.#spectrum.render(maze)}${this.isEditable ? this.textBox.render(maze) : nothing}`;
  }
}

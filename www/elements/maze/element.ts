// <gridwalk-maze>

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { answerMaze, mazeAdvice } from "../../api/answers";
import type { Asking } from "../../api/asking";
import type { MazePuzzle } from "../../api/contract";
import { MOST_STEPS } from "../../api/limits";
import { readCases } from "../../api/reading";
import { type Brush, canDrawOn, MOST_DRAWN_SIDE } from "../../board/editing";
import { rowCol, type Scene, type Size, type Walk } from "../../board/scene";
import type { Advice, CoreAnswer, CoreReason, Maze } from "../../generated/core";
import { type Attributes, BadAttribute, wholeNumber } from "../attributes";
import { actionMenu, iconButton, numberField, sizeFields } from "../controls";
import { Figure } from "../figure";
import type { Help } from "../host";
import { ownText } from "../own-text";
import { Refining } from "../refining";
import { brushAt, cleared, placed, resized } from "./editing";
import { Generator } from "./generator";
import { MAZE_PRESETS } from "./presets";
import { mazeReasonScene, mazeScene } from "./scene";
import { Spectrum } from "./spectrum";
import { mazeTeaching } from "./teaching";
import { TextBox } from "./text-box";
import { rowsOf } from "./writing";

export class MazeElement extends Figure<Maze> {
  static override properties = { maze: {}, steps: {} };
  declare maze: string | readonly string[] | null | undefined;
  declare steps: string | number | null | undefined;

  readonly textBox: TextBox = new TextBox(this);
  readonly teaching = mazeTeaching;
  readonly firstStep = 0;
  protected readonly puzzleAttributes = ["maze", "steps"];

  /** Names one visit to the T field, which is one undo step. */
  #typing = {};
  readonly #spectrum: Spectrum = new Spectrum(this);
  readonly #generator: Generator = new Generator(this);
  readonly #advice: Refining<Maze, Advice> = new Refining(this, {
    keyOf: (maze) => [maze],
    find: mazeAdvice,
    isSettled: (advice) => advice.isComplete,
  });

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const maze = this.showsDetails ? this.puzzle : undefined;
    this.#spectrum.follow(maze, this.answer !== undefined);
    this.#advice.follow(this.editable && this.answer?.verdict === "no" ? maze : undefined);
  }

  protected async parse(attributes: Attributes): Promise<Maze> {
    const text = attributes.maze ?? (this.textContent?.trim() ? ownText(this) : undefined);
    if (text === undefined) return this.parse({ ...MAZE_PRESETS.detour, ...attributes });
    const cases = await readCases(text, "one");
    const maze = cases.at(0);
    if (attributes.steps === undefined && !cases.bare) return maze;
    const steps = wholeNumber(attributes.steps);
    if (steps === undefined || steps > MOST_STEPS)
      throw new BadAttribute("steps", attributes.steps, "20");
    return { ...maze, steps };
  }

  protected attributesOf(maze: Maze): Attributes {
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
    const scene = mazeReasonScene(maze, reason, this.words);
    for (const cell of this.#advice.result?.walls ?? [])
      scene.marks.push({ glyph: "breach", cell, tone: "head" });
    return scene;
  }

  sentenceOf(maze: Maze, answer: CoreAnswer): string {
    const { words } = this;
    return answer.verdict === "no"
      ? words.mazeReason(answer.reason, maze.steps)
      : words.mazeYes(maze.steps, this.#spectrum.countOf(maze.steps));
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

  protected toolbar(maze: Maze): TemplateResult {
    const { words } = this;
    const setSteps = (steps: number): void => this.edit({ ...maze, steps }, this.#typing);
    const onFocus = (): void => {
      this.#typing = {};
    };
    const nudge = (by: number) => (): void => this.edit({ ...maze, steps: maze.steps + by });
    return html`<div class="group">
        ${actionMenu(words.examples, words.mazePresets, (name) => this.openExample(MAZE_PRESETS[name]))}
        ${sizeFields(this, maze, Math.max(MOST_DRAWN_SIDE, maze.rows, maze.cols), (size) => this.#resize(maze, size))}
        ${this.#generator.menu(maze)}
      </div>
      <button @click=${() => this.edit(cleared(maze))} ?disabled=${!maze.walls.includes(1)}>${words.clear}</button>
      <div class="group steps">
        <span aria-hidden="true"><span class="roomy">${words.doorOpensAt} </span><i>T</i></span>
        ${iconButton("minus", words.oneStepFewer, nudge(-1), maze.steps === 0)}
        ${numberField(this, { label: words.stepsLabel, value: maze.steps, least: 0, most: MOST_STEPS, set: setSteps, whileTyping: true, onFocus })}
        ${iconButton("plus", words.oneStepMore, nudge(1), maze.steps === MOST_STEPS)}
      </div>`;
  }

  #remedies(maze: Maze, { nearest, walls, isComplete }: Advice): TemplateResult | undefined {
    const { words } = this;
    if (nearest === undefined && walls.length === 0) return undefined;
    const remove = (cell: number): TemplateResult =>
      html`<button @click=${() => this.edit(brushAt(maze, cell)(maze, [cell]))}>${words.removeWall(words.square(...rowCol(maze, cell)))}</button>`;
    return html`<section>
      <div class="heading">${words.remedies}</div>
      <div class="remedies">
        ${nearest === undefined ? nothing : html`<button @click=${() => this.edit({ ...maze, steps: nearest })}>${words.useSteps(nearest, isComplete)}</button>`}
        ${walls.map(remove)}
      </div>
    </section>`;
  }

  detailsOf(maze: Maze): TemplateResult {
    const advice = this.#advice.result;
    return html`${advice && this.#remedies(maze, advice)}${this.#spectrum.render(maze)}
      ${this.editable ? [this.#generator.origin(maze), this.textBox.render(maze)] : nothing}`;
  }
}

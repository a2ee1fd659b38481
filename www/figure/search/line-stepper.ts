// Where a search stands among the lines of its present call, and how that is drawn and said.

import { rowCol } from "../../board/grid";
import type { Scene } from "../../board/scene";
import { trailOf } from "../../board/trail";
import type { Spec } from "../../generated/core";
import type { Language } from "../../words/language";
import { firstIndexOf, hasLetters, pointName, square } from "../../words/squares";
import type { Message } from "../message";
import type { PuzzleDef } from "../puzzle";
import type { LineStep } from "./lines";
import { SEARCH_WORDS } from "./words";

/**
 * A line of a call, by its index or by what it does. The `decision` is why the call ends, and the
 * `outcome` is why the whole search does.
 */
export type Place = number | "last" | "decision" | "outcome";

export class LineStepper {
  /** Where to stand in each call that arrives. A seek may show many on its way. */
  place: Place = 0;
  index = 0;
  #steps: LineStep[] = [];

  get step(): LineStep | undefined {
    return this.#steps[this.index];
  }

  get isAtFirst(): boolean {
    return this.index === 0;
  }

  get isAtLast(): boolean {
    return this.index >= this.#steps.length - 1;
  }

  indexOf(place: Place): number {
    const kinds = this.#steps.map(({ kind }) => kind);
    const index =
      place === "decision"
        ? kinds.findIndex((kind) => kind === "decide" || kind === "stuck")
        : place === "outcome"
          ? kinds.findLastIndex((kind) => kind !== "won")
          : Math.min(place === "last" ? Infinity : place, kinds.length - 1);
    return Math.max(0, index);
  }

  arrive(steps: LineStep[]): void {
    this.#steps = steps;
    this.index = this.indexOf(this.place);
  }

  /** Tells whether there was a line to move to. If not, the caller goes to the next call that way. */
  move(by: 1 | -1): boolean {
    const isInside = this.#steps[this.index + by] !== undefined;
    if (isInside) this.index += by;
    this.place = this.index;
    return isInside;
  }
}

/** The row and column, from 0, that a line looks at. They may be off the board. */
function targetOf(spec: Spec, { path, direction = [0, 0] }: LineStep): [row: number, col: number] {
  const [row, col] = rowCol(spec, path.at(-1) ?? 0);
  return [row + direction[0], col + direction[1]];
}

export function lineValues(spec: Spec, step: LineStep): Record<string, number | string> {
  const [row, col] = targetOf(spec, step);
  const first = firstIndexOf(spec);
  if (!step.direction) return {};
  return hasLetters(spec)
    ? { next: pointName(spec, [row, col]) }
    : { r: row + first, c: col + first };
}

export function lineScene(
  puzzle: Pick<PuzzleDef, "scene">,
  spec: Spec,
  { kind, path, direction }: LineStep,
): Scene {
  const trail = trailOf(path, spec.rows * spec.cols);
  const scene = puzzle.scene(spec, {
    trail,
    position: path.length - 1,
    isPlayed: true,
    tentative: true,
  });
  const from = path.at(-1) ?? 0;
  const parent = path.at(-2);
  if (direction) scene.probe = { from, direction, tone: kind === "try" ? "head" : "no" };
  if (kind === "stuck" && parent !== undefined)
    scene.dashes = [{ cells: [parent, from], tone: "ink", pointsBack: true }];
  return scene;
}

export function lineMessage(spec: Spec, step: LineStep, language: Language): Message {
  const { kind, path } = step;
  const words = SEARCH_WORDS[language].lines;
  const [row, col] = targetOf(spec, step);
  const here = square(spec, path.at(-1));
  const there = pointName(spec, [row, col]);
  if (kind === "taken")
    return {
      text: spec.blocked?.[row * spec.cols + col] ? words.blocked(there) : words.taken(there),
    };
  if (kind === "bounds" || kind === "try") return { text: words[kind](there) };
  const parent = path.length > 1 ? square(spec, path.at(-2)) : undefined;
  return { text: kind === "decide" ? "" : words[kind](here, parent) };
}

// One lesson while it is open: its live figures, and how its question stands.

import { createFigure } from "../../figure/element";
import type { Figure } from "../../figure/figure";
import type { Spec } from "../../generated/core";
import { maze } from "../../puzzles/maze";
import { tour } from "../../puzzles/tour";
import {
  type Attributes,
  asAttribute,
  spellSquares,
  squaresIn,
} from "../../state/attribute-values";
import { square } from "../../words/format";
import { PAGE_ADDRESS } from "../share/hosting";
import type { Lesson } from "./course";

/** `helped`: the engine finished the walk. */
type Standing = "open" | "solved" | "helped";
type OnTap = (figure: Figure, spec: Spec, cell: number) => void;

/** How far the reader has got with a question. */
export interface Progress {
  /** The attributes that moves and choices change. */
  changes?: Attributes;
  wasHelped?: boolean;
}

function figureOf(attributes: Attributes, onTap?: OnTap, givenSteps?: number): Figure {
  const figure: Figure = createFigure(attributes.maze ? maze : tour, {
    onTap:
      onTap && ((cell) => figure.store.state.spec && onTap(figure, figure.store.state.spec, cell)),
    givenSteps,
  });
  return Object.assign(figure, { controls: "mini", ...attributes });
}

const moveStart: OnTap = (figure, spec, cell) =>
  Object.assign(figure, { start: spellSquares(spec, [cell]) });

export class OpenLesson {
  readonly lesson: Lesson;
  readonly figures: Figure[];
  question: Figure;
  standing: Standing = "open";
  readonly #onChange: () => void;

  /** The engine has made moves that the reader has not taken back. */
  #wasHelped: boolean;
  /** The play view that said so. It forgets when the lesson is left. */
  #helper: unknown;

  constructor(lesson: Lesson, onChange: () => void, { changes, wasHelped = false }: Progress = {}) {
    this.#wasHelped = wasHelped;
    this.lesson = lesson;
    this.#onChange = onChange;
    this.figures = lesson.figures.map((attributes, index) =>
      figureOf(
        { ...attributes, playground: PAGE_ADDRESS },
        index === lesson.movable ? moveStart : undefined,
      ),
    );
    this.question = this.#pose(changes);
  }

  get progress(): Progress {
    const changes = ["maze", "holes", "walk"].flatMap((name) => {
      const value = asAttribute(this.question.given.get(name));
      return value === undefined ? [] : [[name, value]];
    });
    return { changes: Object.fromEntries(changes), wasHelped: this.#wasHelped };
  }

  #pose(changes?: Attributes): Figure {
    const { question, choice } = this.lesson;
    const choose: OnTap = (figure, spec, cell) => {
      const change = choice?.change(question, spec, cell);
      if (!change) return;
      Object.assign(figure, change);
      figure.display.announce(square(spec, cell));
    };
    const givenSteps = squaresIn("walk", question.walk).length || undefined;
    const figure = figureOf({ ...question, ...changes }, choice && choose, givenSteps);
    figure.addController({ hostUpdated: () => this.#stand(this.#standingOf(figure)) });
    return figure;
  }

  #standingOf({ contents: { player }, answer, store }: Figure): Standing {
    const { question, choice } = this.lesson;
    if (choice) return answer?.verdict === choice.wanted ? "solved" : "open";
    if (!player) return "open";
    if (player.wasHelped) [this.#wasHelped, this.#helper] = [true, player];
    else if (player === this.#helper || store.state.settings.walk === question.walk)
      this.#wasHelped = false;
    if (!player.attempt?.isWon) return "open";
    return this.#wasHelped ? "helped" : "solved";
  }

  #stand(standing: Standing): void {
    if (standing === this.standing) return;
    this.standing = standing;
    this.#onChange();
  }

  reset(): void {
    this.question = this.#pose();
    this.standing = "open";
    this.#wasHelped = false;
    this.#onChange();
  }
}

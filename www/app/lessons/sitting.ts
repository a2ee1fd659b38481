// One lesson while it is open: its live figures, and how its question stands.

import { rowCol } from "../../board/scene";
import { type Attributes, spellSquares } from "../../elements/attributes";
import { MazeElement } from "../../elements/maze/element";
import { TourElement } from "../../elements/tour/element";
import { PAGE_ADDRESS } from "../share/hosting";
import type { Choice, Lesson } from "./course";

/** `helped`: the engine finished the walk. */
type Standing = "open" | "solved" | "helped";
type AnyFigure = MazeElement | TourElement;

function standingOf({ player, answer }: AnyFigure, choice: Choice | undefined): Standing {
  if (choice) return answer?.verdict === choice.wanted ? "solved" : "open";
  if (!player?.attempt?.isWon) return "open";
  return player.wasHelped ? "helped" : "solved";
}

function figureOf(attributes: Attributes): AnyFigure {
  const figure = attributes.maze ? new MazeElement() : new TourElement();
  figure.choose({ controls: "mini", ...attributes });
  return figure;
}

export class Sitting {
  readonly figures: AnyFigure[];
  question: AnyFigure;
  standing: Standing = "open";
  readonly #lesson: Lesson;
  readonly #onChange: () => void;

  constructor(lesson: Lesson, onChange: () => void) {
    this.#lesson = lesson;
    this.#onChange = onChange;
    this.figures = lesson.figures.map((attributes) =>
      figureOf({ ...attributes, playground: PAGE_ADDRESS }),
    );
    const movable = this.figures[lesson.movable ?? -1];
    if (movable)
      movable.onTap = (cell) =>
        movable.puzzle && movable.choose({ start: spellSquares(movable.puzzle, [cell]) });
    this.question = this.#pose();
  }

  #pose(): AnyFigure {
    const { question, choice } = this.#lesson;
    const figure = figureOf(question);
    if (choice)
      figure.onTap = (cell) => {
        const { puzzle, words } = figure;
        const change = puzzle && choice.change(question, puzzle, cell);
        if (!change) return;
        figure.choose(change);
        figure.announce(words.square(...rowCol(puzzle, cell)));
      };
    figure.addController({ hostUpdated: () => this.#stand(standingOf(figure, choice)) });
    return figure;
  }

  #stand(standing: Standing): void {
    if (standing === this.standing) return;
    this.standing = standing;
    this.#onChange();
  }

  reset(): void {
    this.question = this.#pose();
    this.standing = "open";
    this.#onChange();
  }
}

// One lesson while it is open: its live figures, and how its question stands.

import { createFigure } from "../../figure/element";
import type { Figure } from "../../figure/figure";
import type { Spec } from "../../generated/core";
import { maze } from "../../puzzles/maze";
import { tour } from "../../puzzles/tour";
import { type Attributes, spellSquares } from "../../state/attribute-values";
import { square } from "../../words/format";
import { PAGE_ADDRESS } from "../share/hosting";
import type { Choice, Lesson } from "./course";

/** `helped`: the engine finished the walk. */
type Standing = "open" | "solved" | "helped";
type OnTap = (figure: Figure, spec: Spec, cell: number) => void;

function standingOf(
  { contents: { player }, answer }: Figure,
  choice: Choice | undefined,
): Standing {
  if (choice) return answer?.verdict === choice.wanted ? "solved" : "open";
  if (!player?.attempt?.isWon) return "open";
  return player.wasHelped ? "helped" : "solved";
}

function figureOf(attributes: Attributes, onTap?: OnTap): Figure {
  const figure: Figure = createFigure(attributes.maze ? maze : tour, {
    onTap:
      onTap && ((cell) => figure.store.state.spec && onTap(figure, figure.store.state.spec, cell)),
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

  constructor(lesson: Lesson, onChange: () => void) {
    this.lesson = lesson;
    this.#onChange = onChange;
    this.figures = lesson.figures.map((attributes, index) =>
      figureOf(
        { ...attributes, playground: PAGE_ADDRESS },
        index === lesson.movable ? moveStart : undefined,
      ),
    );
    this.question = this.#pose();
  }

  #pose(): Figure {
    const { question, choice } = this.lesson;
    const choose: OnTap = (figure, spec, cell) => {
      const change = choice?.change(question, spec, cell);
      if (!change) return;
      Object.assign(figure, change);
      figure.display.announce(square(spec, cell));
    };
    const figure = figureOf(question, choice && choose);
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

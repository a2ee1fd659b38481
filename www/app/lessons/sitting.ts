// One lesson while it is open: its live figures, and how its question stands.

import type { Attributes } from "../../elements/attributes";
import { MazeElement } from "../../elements/maze/element";
import { TourElement } from "../../elements/tour/element";
import { PAGE_ADDRESS } from "../share/hosting";
import type { AnyFigure, Lesson, Standing } from "./course";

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
    this.question = this.#pose();
  }

  #pose(): AnyFigure {
    const { question, judge } = this.#lesson;
    const figure = figureOf(question);
    if (figure instanceof TourElement) figure.paintsHoles = true;
    figure.addController({ hostUpdated: () => this.#stand(judge(figure, question)) });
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

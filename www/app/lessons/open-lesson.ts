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
import { SharedSearch, type SharedWork } from "./shared-search";

/** `helped`: the engine finished the walk. */
type Standing = "open" | "solved" | "helped";
type OnTap = (figure: Figure, spec: Spec, cell: number) => void;

/** How far the reader has got with a question. */
export interface Progress {
  /** The attributes that moves and choices change. */
  changes?: Attributes;
  helpedWalk?: string;
  shared?: SharedWork;
}

function figureOf(attributes: Attributes, onTap?: OnTap, givenSteps?: number): Figure {
  const figure: Figure = createFigure(attributes.maze ? maze : tour, {
    onTap:
      onTap && ((cell) => figure.store.state.spec && onTap(figure, figure.store.state.spec, cell)),
    givenSteps,
    leadsWithDirections: attributes.controls === "full",
  });
  return Object.assign(figure, { controls: "mini", ...attributes });
}

const moveStart: OnTap = (figure, spec, cell) =>
  Object.assign(figure, { start: spellSquares(spec, [cell]) });

export class OpenLesson {
  readonly lesson: Lesson;
  readonly figures: Figure[];
  readonly shared: SharedSearch | undefined;
  question: Figure;
  standing: Standing = "open";
  readonly #onChange: () => void;

  /** The last walk that the engine finished, until the reader makes its last move unaided. */
  #helpedWalk: string | undefined;

  constructor(
    lesson: Lesson,
    onChange: () => void,
    { changes, helpedWalk, shared }: Progress = {},
  ) {
    this.#helpedWalk = helpedWalk;
    this.lesson = lesson;
    this.#onChange = onChange;
    this.figures = lesson.figures.map((attributes, index) =>
      figureOf(
        { ...attributes, playground: PAGE_ADDRESS },
        index === lesson.movable ? moveStart : undefined,
      ),
    );
    this.shared = lesson.isShared ? new SharedSearch(this.figures, shared) : undefined;
    this.question = this.#pose(changes);
  }

  get progress(): Progress {
    const changes = ["maze", "holes", "walk"].flatMap((name) => {
      const value = asAttribute(this.question.given.get(name));
      return value === undefined ? [] : [[name, value]];
    });
    return {
      changes: Object.fromEntries(changes),
      helpedWalk: this.#helpedWalk,
      shared: this.shared?.work,
    };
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
    figure.store.subscribe(({ settings: { walk } }, before) => {
      const isOneMove = walk?.replace(/ \S+$/, "") === before.settings.walk;
      if (isOneMove && walk === this.#helpedWalk) this.#helpedWalk = undefined;
    });
    figure.addController({ hostUpdated: () => this.#stand(this.#standingOf(figure)) });
    return figure;
  }

  #standingOf({ contents: { player }, answer }: Figure): Standing {
    const { choice } = this.lesson;
    if (choice) return answer?.verdict === choice.wanted ? "solved" : "open";
    if (!player?.attempt?.isWon) return "open";
    // The store may be a move ahead of the walk that was found to be won.
    const walk = player.attempt.spell(player.attempt.path);
    if (player.wasHelped) this.#helpedWalk = walk;
    return walk === this.#helpedWalk ? "helped" : "solved";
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

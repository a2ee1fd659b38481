// The question that a figure asks: its prompt, its buttons, and what is said of a reply.

import { html, nothing } from "lit";
import { RING } from "../../board/glyphs";
import type { CoreAnswer, Spec } from "../../generated/core";
import { spellSquares } from "../../state/attribute-values";
import type { Settings } from "../../state/settings";
import { joined } from "../../words/language";
import { square } from "../../words/squares";
import { plainText } from "../message";
import { type BoardInput, tappingInput } from "../stage/input";
import type { Shown, ViewContext, ViewState } from "../view";
import { cellIn, changed, isChange, type ReplyStatus, SHOWN } from "./questions";
import { ScoreKeeper } from "./score";
import { EXERCISE_WORDS } from "./words";

export class Exercise {
  readonly keeper = new ScoreKeeper();
  readonly #context: ViewContext;
  readonly #tapping = tappingInput((cell) => this.#choose(cell));
  /** The last puzzle that a reply made, so that it stays the same object. */
  #made: { from: Spec; key: string; spec: Spec } | undefined;

  constructor(context: ViewContext) {
    this.#context = context;
  }

  #choose(cell: number): void {
    const { spec, settings } = this.#context.store.state;
    const { ask } = settings;
    if (!spec || (isChange(ask) && !changed(spec, ask, cell))) return;
    this.#context.store.choose({ reply: spellSquares(spec, [cell]) });
    this.#context.display.announce(square(spec, cell));
  }

  /** Absent unless a cell is to be chosen. A question with one answer takes no more once that is on show. */
  inputFor({ ask, reply }: Settings, status: ReplyStatus | undefined): BoardInput | undefined {
    const isOver = reply === SHOWN || status === "right" || status === "helped";
    const isOpen = isChange(ask) || ((ask === "next" || ask === "cut") && !isOver);
    return isOpen ? this.#tapping : undefined;
  }

  /** A reader who has been told the answer is not right for repeating it. A walk can be made afresh. */
  credited({ ask }: Settings, status: ReplyStatus | undefined): ReplyStatus | undefined {
    const { score } = this.keeper;
    const isLost = score !== undefined && score !== "right";
    return status === "right" && isLost && ask !== "walk" ? "helped" : status;
  }

  /** The reason for a NO points at the cell to change, so it waits until that has been found. */
  withoutReason(
    shown: Shown,
    { spec, settings: { ask } }: ViewState,
    answer: CoreAnswer | undefined,
    status: ReplyStatus | undefined,
  ): Shown {
    const isFound = status === "right" || this.keeper.score !== undefined;
    if (!isChange(ask) || answer?.verdict !== "no" || isFound) return shown;
    const text = EXERCISE_WORDS[this.#context.display.language].stillNoWay;
    return { ...shown, scene: this.#context.puzzle.scene(spec), message: { text } };
  }

  /** The puzzle as the reply has changed it. */
  specOf(spec: Spec, { ask, reply }: Settings): Spec {
    const key = `${ask} ${reply}`;
    if (this.#made?.from !== spec || this.#made.key !== key)
      this.#made = { from: spec, key, spec: changed(spec, ask, cellIn(spec, reply)) ?? spec };
    return this.#made.spec;
  }

  /** Gives the answer, if the question has one answer and it is still open. It tells whether it did. */
  showAnswer(status: ReplyStatus | undefined): boolean {
    const { ask, reply } = this.#context.store.state.settings;
    const isOpen = status === "open" || (status === "wrong" && ask !== "exists");
    if (!ask || ask === "walk" || isChange(ask) || !isOpen || reply === SHOWN) return false;
    this.#context.store.choose({ reply: SHOWN });
    return true;
  }

  /** `shown` with the question put, and the reply marked. */
  around(shown: Shown, { ask, reply, walk }: Settings, status: ReplyStatus | undefined): Shown {
    if (!ask) return shown;
    const { language } = this.#context.display;
    const words = EXERCISE_WORDS[language];
    const prompt = words.prompts[ask];
    if (ask === "walk")
      return { ...shown, message: { ...shown.message, before: walk ? undefined : prompt } };
    const isClosed = ask === "exists" ? reply !== undefined : status === "right";
    const button = (label: string, given: string): unknown =>
      html`<button aria-pressed=${reply === given} aria-disabled=${isClosed}
        @click=${() => isClosed || this.#context.store.choose({ reply: given })}>${label}</button>`;
    const buttons =
      ask === "exists"
        ? [button(words.yes, "yes"), button(words.no, "no")]
        : isChange(ask) || isClosed || reply === SHOWN
          ? undefined
          : button(words.show, SHOWN);
    const { lead, text, error } = shown.message;
    const isOpen = reply === undefined || status === "open" || !status;
    const message = isOpen
      ? { lead: prompt, text: reply === undefined ? "" : text, error }
      : {
          before: status === "wrong" && ask !== "exists" ? prompt : undefined,
          lead: words.leads[status],
          tone: status === "wrong" ? ("no" as const) : ("yes" as const),
          text: joined(
            language,
            lead,
            text,
            status === "wrong" && isChange(ask) && words.chooseAnother,
          ),
          error,
        };
    const details = html`${buttons ? html`<div class="replies">${buttons}</div>` : nothing}${shown.details}`;
    const { spec } = this.#context.store.state;
    // The reader's wall would look like all the others.
    const cell = spec && (ask === "wall" || ask === "hole") ? cellIn(spec, reply) : undefined;
    const ring = cell === undefined ? [] : [{ glyph: RING, cell, tone: "head" as const }];
    return {
      ...shown,
      ...("scene" in shown && {
        caption: plainText(language, message),
        scene: { ...shown.scene, marks: [...shown.scene.marks, ...ring] },
      }),
      message,
      details,
    };
  }
}

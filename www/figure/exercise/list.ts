// <gridwalk-exercises>: shows the figures inside it one at a time, and keeps the score.

import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { errorAlert } from "../controls";
import controls from "../controls/controls.css";
import { icon } from "../controls/icons";
import text from "../controls/text.css";
import { Surroundings } from "../surroundings";
import theme from "../theme.css";
import styles from "./list.css";
import { asScore, type Score } from "./score";
import { EXERCISE_WORDS } from "./words";

export const MAX_EXERCISES = 50;

export class ExerciseList extends LitElement {
  static override styles = unsafeCSS(theme + controls + text + styles);
  static override shadowRootOptions: ShadowRootInit = { mode: "open", slotAssignment: "manual" };

  readonly #surroundings = new Surroundings(this, () => {});
  #index = 0;

  constructor() {
    super();
    new MutationObserver(() => this.requestUpdate()).observe(this, {
      childList: true,
      subtree: true,
    });
    this.addEventListener("checked", () => this.requestUpdate());
  }

  #show(index: number): void {
    this.#index = index;
    this.requestUpdate();
  }

  protected override updated(): void {
    const child = this.children[this.#index];
    this.renderRoot.querySelector("slot")?.assign(...(child ? [child] : []));
  }

  protected override render(): TemplateResult {
    const { language, scheme } = this.#surroundings;
    const words = EXERCISE_WORDS[language];
    // A child may be a figure, or something that holds one beside the teacher's words.
    const scores = Array.from(this.children, (child) =>
      asScore(Reflect.get(child.querySelector("[ask]") ?? child, "score")),
    ).slice(0, MAX_EXERCISES);
    const index = Math.max(0, Math.min(this.#index, scores.length - 1));
    this.#index = index;
    const tab = (score: Score | undefined, at: number): TemplateResult =>
      html`<button class=${score ?? ""} aria-current=${at === index ? "step" : "false"} @click=${() => this.#show(at)}
        aria-label="${words.exercise(at + 1)}${score ? `: ${words.scores[score]}` : ""}">${at + 1}${
          score === "right" ? icon("yes") : score === "wrong" ? icon("no") : nothing
        }</button>`;
    const isLast = index === scores.length - 1;
    const fault =
      scores.length === 0
        ? words.none
        : this.children.length > MAX_EXERCISES && words.tooMany(MAX_EXERCISES);
    return html`<div class="bar ${scheme}">
        ${scores.map(tab)}
        <span role="status">${words.score(scores.filter((score) => score === "right").length, scores.length)}</span>
        <button class="link" aria-disabled=${isLast} @click=${() => isLast || this.#show(index + 1)}>${words.next}</button>
        ${fault ? errorAlert(fault) : nothing}
      </div>
      <slot></slot>`;
  }
}

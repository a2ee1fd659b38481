// <gridwalk-exercises>: shows the figures inside it one at a time, and keeps the score.

import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { problemAlert } from "../controls";
import controls from "../controls/controls.css";
import { icon } from "../controls/icons";
import text from "../controls/text.css";
import { Surroundings } from "../surroundings";
import theme from "../theme.css";
import styles from "./list.css";
import type { Standing } from "./questions";
import { EXERCISE_WORDS } from "./words";

export const MAX_EXERCISES = 50;

export class ExerciseList extends LitElement {
  static override styles = unsafeCSS(theme + controls + text + styles);
  static override shadowRootOptions: ShadowRootInit = { mode: "open", slotAssignment: "manual" };

  readonly #surroundings = new Surroundings(this, () => {});
  readonly #standings = new WeakMap<EventTarget, Standing>();
  #index = 0;

  constructor() {
    super();
    new MutationObserver(() => this.requestUpdate()).observe(this, {
      childList: true,
      subtree: true,
    });
    this.addEventListener("checked", (event) => {
      this.#standings.set(event.target ?? this, (event as CustomEvent).detail.standing);
      this.requestUpdate();
    });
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
    const standings = Array.from(this.children, (child) =>
      this.#standings.get(child.querySelector("[ask]") ?? child),
    ).slice(0, MAX_EXERCISES);
    const index = Math.max(0, Math.min(this.#index, standings.length - 1));
    this.#index = index;
    const tab = (standing: Standing | undefined, at: number): TemplateResult =>
      html`<button class=${standing ?? ""} aria-current=${at === index ? "step" : "false"} @click=${() => this.#show(at)}
        aria-label="${words.exercise(at + 1)}${standing === "right" || standing === "wrong" ? `: ${words.leads[standing]}` : ""}">${at + 1}${
          standing === "right" ? icon("yes") : standing === "wrong" ? icon("no") : nothing
        }</button>`;
    const isLast = index === standings.length - 1;
    const fault =
      standings.length === 0
        ? words.none
        : this.children.length > MAX_EXERCISES && words.tooMany(MAX_EXERCISES);
    return html`<div class="bar ${scheme}">
        ${standings.map(tab)}
        <span role="status">${words.score(standings.filter((standing) => standing === "right").length, standings.length)}</span>
        <button aria-disabled=${isLast} @click=${() => isLast || this.#show(index + 1)}>${words.next}</button>
        ${fault ? problemAlert(fault) : nothing}
      </div>
      <slot></slot>`;
  }
}

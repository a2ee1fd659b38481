// view="answer": the verdict, drawn, with a player that acts the walk out.

import { html, nothing } from "lit";
import type { Store } from "../../state/store";
import { linkButton } from "../controls";
import type { Display } from "../display";
import { WalkPlayer } from "../player/walk-player";
import type { Drawing } from "../puzzle";
import type { Verdict } from "../verdict";
import type { Shown, View, ViewState } from "../view";
import { FIGURE_WORDS } from "../words";

type Actions = Pick<Store, "choose" | "chooseView">;

export class AnswerView implements View {
  readonly player: WalkPlayer;
  readonly #display: Display;
  readonly #puzzle: Drawing;
  readonly #store: Actions;
  readonly #verdict: Verdict;
  #hasPlayer = false;

  constructor(display: Display, puzzle: Drawing, store: Actions, verdict: Verdict) {
    this.#display = display;
    this.#puzzle = puzzle;
    this.#store = store;
    this.#verdict = verdict;
    this.player = new WalkPlayer(display);
  }

  follow({ settings }: ViewState): void {
    this.#hasPlayer = settings.controls !== "none";
    this.player.follow(this.#verdict.result?.trail, settings);
  }

  step(by: 1 | -1): boolean {
    return this.#hasPlayer && this.player.step(by);
  }

  close(): void {
    this.player.close();
  }

  render({ spec, settings, isConcealed }: ViewState): Shown {
    const puzzle = this.#puzzle;
    const { language } = this.#display;
    const words = FIGURE_WORDS[language];
    if (isConcealed) {
      const text = settings.verdict === "hidden" ? words.thinkFirst : "";
      return { scene: puzzle.scene(spec), caption: "", message: { text }, player: nothing };
    }
    const { answer, tookMs = 0 } = this.#verdict.result ?? {};
    const isFull = settings.controls === "full";
    const setSpeed = (speed: number): void => this.#store.choose({ speed });
    const onward = html`${linkButton(words.watchItFound, () => this.#store.chooseView("search"))}
      <span class="took">${words.took(tookMs)}</span>`;
    return {
      scene:
        answer?.verdict === "no"
          ? puzzle.reasonScene(spec, answer.reason, language)
          : puzzle.scene(spec, this.player.walk),
      at: this.player.walk && Math.floor(this.player.walk.position) + puzzle.firstStep,
      caption: this.#verdict.caption(spec),
      message: this.#verdict.message(spec),
      actions: answer?.verdict === "yes" ? onward : this.#verdict.tryLonger(),
      details: isFull ? nothing : this.#verdict.tryLonger(),
      player: this.player.render(puzzle.firstStep, isFull ? setSpeed : undefined),
    };
  }
}

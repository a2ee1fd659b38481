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

  constructor(display: Display, puzzle: Drawing, store: Actions, verdict: Verdict) {
    this.#display = display;
    this.#puzzle = puzzle;
    this.#store = store;
    this.#verdict = verdict;
    this.player = new WalkPlayer(display);
  }

  follow({ settings }: ViewState): void {
    this.player.follow(this.#verdict.result?.trail, settings);
  }

  close(): void {
    this.player.close();
  }

  render({ spec, settings }: ViewState): Shown {
    const puzzle = this.#puzzle;
    const { language } = this.#display;
    const words = FIGURE_WORDS[language];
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
      caption: this.#verdict.caption(spec),
      message: this.#verdict.message(spec),
      actions: answer?.verdict === "yes" ? onward : this.#verdict.tryLonger(),
      details: isFull ? nothing : this.#verdict.tryLonger(),
      player: this.player.render(puzzle.firstStep, isFull ? setSpeed : undefined),
    };
  }
}

// view="answer": the verdict, drawn, with a player that acts the walk out.

import type { Store } from "../../state/store";
import type { Display } from "../display";
import { WalkPlayer } from "../player/walk-player";
import type { Drawing } from "../puzzle";
import type { Verdict } from "../verdict";
import type { Shown, View, ViewState } from "../view";

export class AnswerView implements View {
  readonly #display: Display;
  readonly #puzzle: Drawing;
  readonly #store: Pick<Store, "choose">;
  readonly #verdict: Verdict;
  readonly #player: WalkPlayer;

  constructor(display: Display, puzzle: Drawing, store: Pick<Store, "choose">, verdict: Verdict) {
    this.#display = display;
    this.#puzzle = puzzle;
    this.#store = store;
    this.#verdict = verdict;
    this.#player = new WalkPlayer(display);
  }

  follow({ settings }: ViewState): void {
    this.#player.follow(this.#verdict.result?.trail, settings);
  }

  close(): void {
    this.#player.close();
  }

  render({ spec, settings }: ViewState): Shown {
    const puzzle = this.#puzzle;
    const answer = this.#verdict.result?.answer;
    const setSpeed = (speed: number): void => this.#store.choose({ speed });
    return {
      scene:
        answer?.verdict === "no"
          ? puzzle.reasonScene(spec, answer.reason, this.#display.language)
          : puzzle.scene(spec, this.#player.walk),
      caption: this.#verdict.caption(spec),
      panel: this.#verdict.card(spec),
      player: this.#player.render(
        puzzle.firstStep,
        settings.controls === "full" ? setSpeed : undefined,
      ),
    };
  }
}

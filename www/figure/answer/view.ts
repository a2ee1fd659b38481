// view="answer": the verdict, drawn, with a player that acts the walk out.

import { nothing } from "lit";
import { WalkPlayer } from "../player/walk-player";
import { spoiler } from "../spoiler";
import type { Marked, Shown, View, ViewContext, ViewState } from "../view";
import { FIGURE_WORDS } from "../words";

export class AnswerView implements View {
  readonly #context: ViewContext;
  readonly #player: WalkPlayer;
  #hasPlayer = false;

  constructor(context: ViewContext) {
    this.#context = context;
    this.#player = new WalkPlayer(context.display);
  }

  follow({ settings, layout, solution }: ViewState): void {
    this.#hasPlayer = layout.hasPlayer;
    this.#player.follow(solution, settings);
  }

  step(by: 1 | -1): boolean {
    return this.#hasPlayer && this.#player.step(by);
  }

  playOnce(): void {
    this.#player.playOnce();
  }

  close(): void {
    this.#player.close();
  }

  render({ spec, settings, layout }: ViewState): Marked<Shown> {
    const { display, puzzle, store, verdict } = this.#context;
    const words = FIGURE_WORDS[display.language];
    const answer = verdict.result?.answer;
    const { walk } = this.#player;
    const setSpeed = (speed: number): void => store.choose({ speed });
    const answered = {
      scene:
        answer?.verdict === "no"
          ? puzzle.reasonScene(spec, answer.reason, display.language)
          : puzzle.scene(spec, walk),
      at: walk && Math.floor(walk.position) + puzzle.firstStep,
      caption: verdict.caption(spec),
      message: verdict.message(spec),
      actions: verdict.tryLonger(),
      details: layout.hasActions ? nothing : verdict.tryLonger(),
      player: this.#player.render(puzzle.firstStep, layout.hasFullPlayer ? setSpeed : undefined),
    };
    const text = settings.verdict === "hidden" ? words.thinkFirst : "";
    return spoiler<Shown>(answered, { scene: puzzle.scene(spec), caption: "", message: { text } });
  }
}

// view="play": the reader makes the walk, and is told whether it can still be won.

import { html, nothing, type TemplateResult } from "lit";
import { rowCol, type Scene, type Size } from "../../board/scene";
import { describeError } from "../../i18n";
import { iconButton, problemAlert } from "../controls";
import type { FigureHost } from "../host";
import { type Icon, icon } from "../icons";
import type { Settings } from "../settings";
import { Attempt } from "./attempt";
import { Clock, prefersStillness } from "./clock";
import type { Player } from "./playing";
import type { Shown, View } from "./view";

const STEPS_A_SECOND = 8;
/** However long the rest of a walk is, finishing it takes no longer. */
const LONGEST_GLIDE_SECONDS = 2.5;

type Standing = "won" | "open" | "lost" | "unsure" | "working";

const LOOKS: Record<Standing, [kind: string, Icon | undefined]> = {
  won: ["yes", "yes"],
  open: ["open", undefined],
  lost: ["no", "no"],
  unsure: ["unknown", "unknown"],
  working: ["working", undefined],
};

export class PlayView<Puzzle extends Size> implements View<Puzzle>, Player {
  attempt: Attempt<Puzzle> | undefined;
  /** Where Finish took over, until the reader goes back that far. */
  #helpedFrom: number | undefined;
  readonly #host: FigureHost<Puzzle>;
  readonly #clock: Clock;
  /** Where the piece is drawn, which trails the walk's end. */
  #position = Infinity;
  #speed = STEPS_A_SECOND;
  /** The walk for which a hint was asked. */
  #hinted: Uint32Array | undefined;

  constructor(host: FigureHost<Puzzle>) {
    this.#host = host;
    this.#clock = new Clock(host, (seconds) => {
      this.#position += seconds * this.#speed;
      this.#clock.isPlaying = this.#position < (this.attempt?.path.length ?? 0) - 1;
      host.requestUpdate();
    });
  }

  get wasHelped(): boolean {
    return this.#helpedFrom !== undefined;
  }

  get head(): number | undefined {
    return this.attempt?.path.at(-1);
  }

  leave(): void {
    this.attempt?.close();
    this.attempt = undefined;
    this.#helpedFrom = undefined;
    this.#position = Infinity;
    this.#clock.isPlaying = false;
  }

  #act(change: (attempt: Attempt<Puzzle>) => void): void {
    const { attempt } = this;
    void attempt?.next(() => attempt === this.attempt && change(attempt));
  }

  /** Keeps `kept` cells of the walk, and glides on along `more`. */
  #go(attempt: Attempt<Puzzle>, kept: number, more: Iterable<number> = []): void {
    const path = [...attempt.path.subarray(0, Math.max(kept, attempt.fixed)), ...more];
    const glides = path.length > kept && kept > 0 && !prefersStillness();
    this.#position = glides ? Math.min(this.#position, kept - 1) : Infinity;
    this.#speed = Math.max(STEPS_A_SECOND, (path.length - kept) / LONGEST_GLIDE_SECONDS);
    if (kept <= (this.#helpedFrom ?? 0)) this.#helpedFrom = undefined;
    attempt.set(path);
    void attempt.next(() => (this.#clock.isPlaying = glides));
  }

  #move(cell: number, isLoose: boolean): void {
    this.#act((attempt) => {
      const { path, moves, trail, puzzle } = attempt;
      const [order, { words }] = [trail.order[cell], this.#host];
      if (moves.includes(cell)) this.#go(attempt, path.length, [cell]);
      else if (order && (isLoose || order === path.length - 1)) this.#go(attempt, order);
      else this.#host.announce(words.tryIt.noMove(words.square(...rowCol(puzzle, cell))));
    });
  }

  enter(cell: number): void {
    this.#move(cell, true);
  }

  slide(cell: number): void {
    this.#move(cell, false);
  }

  undo(): void {
    this.#act((attempt) => this.#go(attempt, attempt.path.length - 1));
  }

  #hint(): void {
    this.#act(({ path }) => {
      this.#hinted = path;
      this.#host.requestUpdate();
    });
  }

  /** From the last cell at which the walk is known to be winnable. */
  #finish(): void {
    this.#act((attempt) => {
      const { plan, agreed, isWon } = attempt;
      if (!plan || isWon) return;
      this.#go(attempt, agreed, plan.subarray(agreed));
      this.#helpedFrom ??= agreed;
    });
  }

  obey(key: string): boolean {
    if (key === "Backspace" || key === "u") this.undo();
    else if (key === "h") this.#hint();
    else if (/^[1-8]$/.test(key))
      this.#act((attempt) => {
        const cell = attempt.moves[Number(key) - 1];
        if (cell !== undefined) this.#go(attempt, attempt.path.length, [cell]);
      });
    else return false;
    return true;
  }

  #standing({ answer, isWon }: Attempt<Puzzle>): Standing {
    if (isWon) return "won";
    return answer
      ? ({ yes: "open", no: "lost", unknown: "unsure" } as const)[answer.verdict]
      : "working";
  }

  #sentence(attempt: Attempt<Puzzle>): string {
    const host = this.#host;
    const { tryIt, square } = host.words;
    const { answer, puzzle, path, moves, plan, agreed } = attempt;
    const name = (cell = 0): string => square(...rowCol(puzzle, cell));
    if (answer && attempt.isWon) return host.sentenceOf(puzzle, answer);
    if (this.#hinted === path && answer) {
      if (!plan) return tryIt.noHint;
      return agreed === path.length
        ? tryIt.hintMove(name(plan[agreed]))
        : tryIt.hintBack(path.length - agreed, name(plan[agreed]));
    }
    if (answer?.verdict === "no")
      return host.playing.explain(host.words, puzzle, path, answer.reason);
    if (path.length === 0) return tryIt.chooseStart;
    const choices = tryIt.choices(
      name(this.head),
      moves.map((cell) => name(cell)),
    );
    return answer?.verdict === "unknown" ? tryIt.gaveUp : choices;
  }

  #scene(attempt: Attempt<Puzzle>): Scene {
    const [host, { head }] = [this.#host, this];
    const { puzzle, trail, path, answer, isWon, plan, agreed, moves } = attempt;
    const position = Math.min(this.#position, path.length - 1);
    const scene = host.sceneOf(
      puzzle,
      head === undefined
        ? undefined
        : { trail, position, acted: !isWon || position < path.length - 1, unfinished: !isWon },
    );
    if (position < path.length - 1) return scene;
    if (head !== undefined)
      scene.choices = {
        from: head,
        options: moves.map((cell, index) => ({ cell, rank: index + 1 })),
        areEqual: true,
      };
    if (answer?.verdict === "no" && moves.length > 0)
      scene.shades = host.reasonSceneOf(puzzle, answer.reason).shades;
    const hinted = this.#hinted === path ? plan?.[agreed] : undefined;
    if (hinted !== undefined) scene.marks.push({ glyph: "ring", cell: hinted, tone: "yes" });
    return scene;
  }

  #player(attempt: Attempt<Puzzle>): TemplateResult {
    const { words, firstStep, teaching } = this.#host;
    const { path, puzzle, fixed, isWon, plan } = attempt;
    const isFresh = path.length <= fixed;
    return html`<div class="group">
        ${iconButton("first", words.tryIt.restart, () => this.#act((now) => this.#go(now, 0)), isFresh)}
        ${iconButton("undo", words.tryIt.takeBack, () => this.undo(), isFresh)}
      </div>
      <span class="count">${words.stepOf(Math.max(0, path.length - 1 + firstStep), teaching.lastStep(puzzle))}</span>
      <div class="group">
        <button aria-disabled=${isWon} @click=${() => this.#hint()}>${words.tryIt.hint}</button>
        <button aria-disabled=${isWon || !plan} @click=${() => this.#finish()}>${words.tryIt.finish}</button>
      </div>`;
  }

  render(puzzle: Puzzle, settings: Settings): Shown {
    const host = this.#host;
    const { words } = host;
    if (this.attempt?.puzzle !== puzzle) this.leave();
    const attempt = this.attempt ?? new Attempt(host, puzzle);
    this.attempt = attempt;
    attempt.follow(settings.walk);
    const { problem, answer, path } = attempt;
    const message =
      problem === undefined
        ? nothing
        : problemAlert(
            (path.length || answer ? "" : words.tryIt.cannotPlay) + describeError(words, problem),
          );
    const standing = this.#standing(attempt);
    const [[kind, sign], title] = [LOOKS[standing], words.tryIt.standings[standing]];
    const sentence = this.#sentence(attempt);
    const card = html`<div class="verdict turn ${kind}" role="status">
      <p class="word">${sign && icon(sign)}${title}</p><p>${sentence}</p></div>`;
    return {
      scene: this.#scene(attempt),
      caption: `${title} · ${sentence}`,
      panel: html`${message}${problem === undefined || answer ? card : nothing}
        <p class="muted small how">${host.playing.isSteered ? words.tryIt.howToSteer : words.tryIt.howToJump}</p>`,
      player: this.#player(attempt),
    };
  }
}

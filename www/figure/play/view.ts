// view="play": the reader makes the walk, and is told whether it can still be won.

import { html, nothing, type TemplateResult } from "lit";
import type { Stroke } from "../../board/gestures";
import { RING } from "../../board/glyphs";
import { rowCol } from "../../board/grid";
import type { Scene } from "../../board/scene";
import type { Store } from "../../state/store";
import { square } from "../../words/format";
import type { KeyHelp } from "../../words/language";
import { describeProblem } from "../../words/problem";
import { iconButton, problemAlert } from "../controls";
import { type Icon, icon } from "../controls/icons";
import type { Display } from "../display";
import { Clock, prefersStillness } from "../player/clock";
import { PLAYER_WORDS } from "../player/words";
import type { Drawing, Playing } from "../puzzle";
import type { Arrow, BoardInput } from "../stage/input";
import { type Verdict, verdictCard } from "../verdict";
import type { Shown, View, ViewState } from "../view";
import { Attempt } from "./attempt";
import { PLAY_WORDS } from "./words";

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

type Puzzle = Drawing & { readonly playing: Playing };

export class PlayView implements View, BoardInput {
  readonly input = this;
  attempt: Attempt | undefined;
  /** Where Finish took over, until the reader goes back that far. */
  #helpedFrom: number | undefined;
  readonly #display: Display;
  readonly #puzzle: Puzzle;
  readonly #store: Pick<Store, "walk">;
  readonly #verdict: Verdict;
  readonly #clock: Clock;
  /** Where the piece is drawn, which trails the walk's end. */
  #position = Infinity;
  #speed = STEPS_A_SECOND;
  /** The walk for which a hint was asked. */
  #hinted: Uint32Array | undefined;

  constructor(display: Display, puzzle: Puzzle, store: Pick<Store, "walk">, verdict: Verdict) {
    this.#display = display;
    this.#puzzle = puzzle;
    this.#store = store;
    this.#verdict = verdict;
    this.#clock = new Clock(display, (seconds) => {
      this.#position += seconds * this.#speed;
      this.#clock.isPlaying = this.#position < (this.attempt?.path.length ?? 0) - 1;
      display.redraw();
    });
  }

  get wasHelped(): boolean {
    return this.#helpedFrom !== undefined;
  }

  get piece(): number | undefined {
    return this.attempt?.path.at(-1);
  }

  follow({ spec, settings }: ViewState): void {
    if (this.attempt?.spec !== spec) this.close();
    this.attempt ??= new Attempt(this.#display, spec, this.#puzzle.firstStep);
    this.attempt.follow(settings.walk, this.#verdict.result?.trail?.path);
  }

  close(): void {
    this.attempt?.close();
    this.attempt = undefined;
    this.#helpedFrom = undefined;
    this.#position = Infinity;
    this.#clock.isPlaying = false;
  }

  #act(change: (attempt: Attempt) => void): void {
    const { attempt } = this;
    void attempt?.next(() => attempt === this.attempt && change(attempt));
  }

  /** Keeps `kept` cells of the walk, and glides on along `more`. */
  #go(attempt: Attempt, kept: number, more: Iterable<number> = []): void {
    const path = [...attempt.path.subarray(0, Math.max(kept, attempt.fixed)), ...more];
    const glides = path.length > kept && kept > 0 && !prefersStillness();
    this.#position = glides ? Math.min(this.#position, kept - 1) : Infinity;
    this.#speed = Math.max(STEPS_A_SECOND, (path.length - kept) / LONGEST_GLIDE_SECONDS);
    if (kept <= (this.#helpedFrom ?? 0)) this.#helpedFrom = undefined;
    this.#store.walk(attempt.spell(path));
    void attempt.next(() => (this.#clock.isPlaying = glides));
  }

  /** Goes on to `cell`, or back to it. A drag or an arrow goes back by one step at most. */
  #move(cell: number, mayGoFarBack: boolean): void {
    this.#act((attempt) => {
      const { path, moves, trail, spec } = attempt;
      const order = trail.order[cell];
      if (moves.includes(cell)) this.#go(attempt, path.length, [cell]);
      else if (order && (mayGoFarBack || order === path.length - 1)) this.#go(attempt, order);
      else this.#display.announce(PLAY_WORDS[this.#display.language].noMove(square(spec, cell)));
    });
  }

  press(cell: number, mayPan: boolean): Stroke | undefined {
    if (mayPan) return undefined;
    this.#move(cell, true);
    const enter = (cells: number[]): void => {
      if (this.#puzzle.playing.isSteered) for (const next of cells) this.#move(next, false);
    };
    return { enter, cancel: () => {} };
  }

  steer([down, right]: Arrow): boolean {
    if (!this.#puzzle.playing.isSteered || !this.attempt) return false;
    const { rows, cols } = this.attempt.spec;
    const [fromRow, fromCol] = rowCol({ rows, cols }, this.piece ?? 0);
    const [row, col] = [fromRow + down, fromCol + right];
    if (row >= 0 && row < rows && col >= 0 && col < cols) this.#move(row * cols + col, false);
    return true;
  }

  keys(): readonly KeyHelp[] {
    return PLAY_WORDS[this.#display.language].keys;
  }

  takeBack(): void {
    this.#act((attempt) => this.#go(attempt, attempt.path.length - 1));
  }

  #askForHint(): void {
    this.#act(({ path }) => {
      this.#hinted = path;
      this.#display.redraw();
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

  type(key: string): boolean {
    if (key === "backspace" || key === "u") this.takeBack();
    else if (key === "h") this.#askForHint();
    else if (/^[1-8]$/.test(key))
      this.#act((attempt) => {
        const cell = attempt.moves[Number(key) - 1];
        if (cell !== undefined) this.#go(attempt, attempt.path.length, [cell]);
      });
    else return false;
    return true;
  }

  #standing({ answer, isWon }: Attempt): Standing {
    if (isWon) return "won";
    return answer
      ? ({ yes: "open", no: "lost", unknown: "unsure" } as const)[answer.verdict]
      : "working";
  }

  #sentence(attempt: Attempt): string {
    const { language } = this.#display;
    const words = PLAY_WORDS[language];
    const { answer, spec, path, moves, plan, agreed } = attempt;
    const name = (cell = 0): string => square(spec, cell);
    if (answer && attempt.isWon) return this.#verdict.sentence(spec, answer);
    if (this.#hinted === path && answer) {
      if (!plan) return words.noHint;
      return agreed === path.length
        ? words.hintMove(name(plan[agreed]))
        : words.hintBack(path.length - agreed, name(plan[agreed]));
    }
    if (answer?.verdict === "no") {
      const why = this.#verdict.sentence(spec, answer);
      return this.#puzzle.playing.explain(spec, path, answer.reason, why, language);
    }
    if (path.length === 0) return words.chooseStart;
    const choices = words.choices(
      name(this.piece),
      moves.map((cell) => name(cell)),
    );
    return answer?.verdict === "unknown" ? words.gaveUp : choices;
  }

  #scene(attempt: Attempt): Scene {
    const head = this.piece;
    const { spec, trail, path, answer, isWon, plan, agreed, moves } = attempt;
    const position = Math.min(this.#position, path.length - 1);
    const scene = this.#puzzle.scene(
      spec,
      head === undefined
        ? undefined
        : { trail, position, isPlayed: !isWon || position < path.length - 1, unfinished: !isWon },
    );
    if (position < path.length - 1) return scene;
    if (head !== undefined)
      scene.choices = {
        from: head,
        options: moves.map((cell, index) => ({ cell, rank: index + 1 })),
        areEqual: true,
      };
    if (answer?.verdict === "no" && moves.length > 0)
      scene.shades = this.#puzzle.reasonScene(spec, answer.reason, this.#display.language).shades;
    const hinted = this.#hinted === path ? plan?.[agreed] : undefined;
    if (hinted !== undefined) scene.marks.push({ glyph: RING, cell: hinted, tone: "yes" });
    return scene;
  }

  #player(attempt: Attempt): TemplateResult {
    const { language } = this.#display;
    const [words, puzzle] = [PLAY_WORDS[language], this.#puzzle];
    const { path, spec, fixed, isWon, plan } = attempt;
    const isFresh = path.length <= fixed;
    return html`<div class="group">
        ${iconButton("first", words.restart, () => this.#act((now) => this.#go(now, 0)), isFresh)}
        ${iconButton("undo", words.takeBack, () => this.takeBack(), isFresh)}
      </div>
      <span class="count">${PLAYER_WORDS[language].stepOf(Math.max(0, path.length - 1 + puzzle.firstStep), puzzle.lastStep(spec))}</span>
      <div class="group">
        <button aria-disabled=${isWon} @click=${() => this.#askForHint()}>${words.hint}</button>
        <button aria-disabled=${isWon || !plan} @click=${() => this.#finish()}>${words.finish}</button>
      </div>`;
  }

  render({ spec }: ViewState): Shown {
    const { language } = this.#display;
    const words = PLAY_WORDS[language];
    const { attempt } = this;
    if (!attempt)
      return { scene: this.#puzzle.scene(spec), caption: "", panel: nothing, player: nothing };
    const { problem, answer, path } = attempt;
    const message =
      problem === undefined
        ? nothing
        : problemAlert(
            (path.length || answer ? "" : words.cannotPlay) + describeProblem(problem)[language],
          );
    const standing = this.#standing(attempt);
    const [[kind, sign], title] = [LOOKS[standing], words.standings[standing]];
    const sentence = this.#sentence(attempt);
    const card = verdictCard(
      `turn ${kind}`,
      html`${sign && icon(sign)}${title}`,
      html`<p>${sentence}</p>`,
    );
    return {
      scene: this.#scene(attempt),
      caption: `${title} · ${sentence}`,
      panel: html`${message}${problem === undefined || answer ? card : nothing}
        <p class="muted small how">${this.#puzzle.playing.isSteered ? words.howToSteer : words.howToJump}</p>`,
      player: this.#player(attempt),
    };
  }
}

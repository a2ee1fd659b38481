// The field for an input. Until a program is run on it, it is on the board with the judge's output.

import { html, nothing, type TemplateResult } from "lit";
import { answerCase, splitInput } from "../../api/judge";
import type { Look, TabOf } from "../../app/section";
import { copyButton, linkButton } from "../../figure/controls";
import { numberField } from "../../figure/controls/number-field";
import type { Reporter } from "../../figure/display";
import type { Figure } from "../../figure/figure";
import { LONGEST_SHOWN } from "../../figure/text/field";
import { FIGURE_WORDS } from "../../figure/words";
import type { InputCase, JudgeInfo } from "../../generated/core";
import { judgeInputOf, mazeModel } from "../../puzzles/maze/spec";
import { Latest } from "../../state/latest";
import { sentenceIn } from "../../words/language";
import { caseFigure } from "../case";
import { PasteBox } from "../paste-box";
import type { ReaderProgram } from "../program";
import { reveal } from "../reveal";
import { INPUT_WORDS } from "./words";

const REDRAW_EVERY_MS = 100;

interface Input {
  readonly judge: JudgeInfo;
  readonly cases: readonly InputCase[];
  /** It grows as the cases are answered. */
  output: string;
  isAnswered: boolean;
  shown: number;
  figure?: Figure;
}

export class AnswerInput {
  readonly #box: PasteBox<Input | undefined>;
  readonly #program: ReaderProgram;
  readonly #tabOf: TabOf;
  readonly #redraw: () => void;
  readonly #report: (problem: unknown) => void;
  readonly #drawing = new Latest();
  /** The judge whose input is in the box. */
  #judge: JudgeInfo | undefined;

  constructor(
    program: ReaderProgram,
    tabOf: TabOf,
    redraw: () => void,
    report: (problem: unknown) => void,
  ) {
    this.#program = program;
    this.#tabOf = tabOf;
    this.#redraw = redraw;
    this.#report = report;
    this.#box = new PasteBox((text, signal) => this.#open(text, signal), redraw, "-input");
    this.#box.onEdit = () => program.setInput(this.#box.text);
  }

  take(text: string): Promise<void> {
    this.#judge = this.#program.judge;
    return this.#box.read(text);
  }

  async #open(text: string, signal: AbortSignal): Promise<Input | undefined> {
    const judge = this.#judge;
    if (!judge) return undefined;
    const cases = await splitInput(judge.id, text, signal);
    const input: Input = { judge, cases, output: "", isAnswered: false, shown: 1 };
    this.#answer(input, signal).catch((error: unknown) => signal.aborted || this.#report(error));
    this.#draw(input, 1);
    return input;
  }

  async #answer(input: Input, signal: AbortSignal): Promise<void> {
    let drawnAt = 0;
    for (const [index, inputCase] of input.cases.entries()) {
      const { output } = await answerCase(input.judge.id, inputCase, index + 1, { signal });
      input.output += output;
      if (performance.now() - drawnAt < REDRAW_EVERY_MS) continue;
      drawnAt = performance.now();
      this.#redraw();
    }
    input.isAnswered = true;
    this.#redraw();
  }

  #draw(input: Input, number: number): void {
    const [signal, shown] = [this.#drawing.restart(), input.cases[number - 1]];
    [input.shown, input.figure] = [number, undefined];
    this.#redraw();
    if (!shown) return;
    caseFigure(input.judge.id, shown.input, signal).then(
      (figure) => {
        if (signal.aborted) return;
        input.figure = figure;
        this.#redraw();
        if (this.#box.isPasted) reveal();
      },
      (error: unknown) => signal.aborted || this.#report(error),
    );
  }

  follow({ theme }: Look): void {
    const figure = this.#box.result?.figure;
    if (figure) Object.assign(figure, { theme });
    const [box, { judge, input }] = [this.#box, this.#program];
    if (judge === this.#judge && input.text === box.text) return;
    this.#judge = judge;
    box.text = input.text;
    box.result = undefined;
    // Reading redraws, which must not happen in the middle of this drawing.
    queueMicrotask(() => void box.read(box.text, "saved"));
  }

  /** `undefined` while there is nothing to answer. */
  result(reporter: Reporter): TemplateResult | undefined {
    const input = this.#box.result;
    if (!input) return undefined;
    const words = INPUT_WORDS[reporter.language];
    const { cases, output, isAnswered, shown, figure } = input;
    if (cases.length === 0) return html`<p class="waiting">${words.noCases}</p>`;
    const label = sentenceIn(INPUT_WORDS, (words) => words.shown);
    const chooser = html`<div class="case-choice">${words.before}
      ${numberField(reporter, { label, value: shown, least: 1, most: cases.length, digits: 3, set: (number) => this.#draw(input, number) })}
      ${words.outOf(cases.length)}</div>`;
    const isWhole = isAnswered && output.length <= LONGEST_SHOWN;
    return html`${cases.length > 1 ? chooser : nothing}
      ${figure ?? html`<p class="waiting">${FIGURE_WORDS[reporter.language].working}</p>`}
      <div>
        <div class="heading"><span>${words.output}</span>${isAnswered ? copyButton(reporter, words.copy, () => output) : nothing}</div>
        <pre tabindex="0" role="group" aria-label=${words.output}>${output.slice(0, LONGEST_SHOWN)}${isWhole ? "" : "…"}</pre>
      </div>`;
  }

  async #takeMaze(): Promise<void> {
    const spec = await mazeModel.parse(this.#tabOf(mazeModel.name) ?? mazeModel.example);
    await this.take(`${judgeInputOf(spec)}\n0 0 0\n`);
  }

  form({ language, report }: Reporter): TemplateResult {
    const words = INPUT_WORDS[language];
    const { example = "", readsMazes } = this.#judge ?? {};
    const links = html`${example ? linkButton(words.example, () => this.take(example)) : nothing}${
      readsMazes ? linkButton(words.ofMaze, () => this.#takeMaze().catch(report)) : nothing
    }`;
    return html`<div class="own-input">${this.#box.render(language, words.label, example && `${words.forExample}\n${example}`, links)}</div>`;
  }
}

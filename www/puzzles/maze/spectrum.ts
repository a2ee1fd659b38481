// Every T at once: a strip with a bar for each length that works.

import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { findSpectrum, fitsSpectrum, isCounted } from "../../api/maze";
import { styled } from "../../figure/controls/styled";
import { isTouchScreen } from "../../figure/stage";
import type { Tool, ToolContext, ToolInput } from "../../figure/tool";
import type { Length, Spec } from "../../generated/core";
import { Refining } from "../../state/refining";
import type { Gesture } from "../../state/store";
import { joined, type Language } from "../../words/language";
import { KnownLengths } from "./known-lengths";
import { type Maze, mazeOf } from "./spec";
import { MAZE_WORDS } from "./words";

const HEIGHT = 100;
const TICKS = 6;
/** The narrowest bar that each can be sure to hit, in pixels. */
const FINGER = 24;
const POINTER = 8;

const log = (count = "1"): number =>
  Math.log10(Number(count.slice(0, 15))) + Math.max(0, count.length - 15);

/** Bars are on a log scale of their counts; with no counts they are all of one height. */
function bars(lengths: readonly Length[]): [heights: number[], picture: TemplateResult] {
  const most = Math.max(0, ...lengths.map(({ count }) => log(count)));
  const heights = lengths.map(({ verdict, count }) => {
    if (verdict !== "yes") return verdict === "no" ? 3 : HEIGHT / 2;
    return count === undefined || most === 0
      ? HEIGHT / 2
      : HEIGHT * (0.14 + (0.86 * log(count)) / most);
  });
  // Only every other T can work, so on a long strip a bar may take its neighbour's room.
  const width = lengths.length > 60 ? 1.9 : 0.76;
  const layer = (verdict: Length["verdict"]): unknown => {
    const bar = ({ steps }: Length): string =>
      `M${steps - width / 2} 0v${-(heights[steps - 1] ?? 0)}h${width}V0Z`;
    return svg`<path class="bars-${verdict}" d=${lengths
      .filter((length) => length.verdict === verdict)
      .map(bar)
      .join("")} />`;
  };
  const picture = (...layers: unknown[]): TemplateResult =>
    html`<svg viewBox="0.5 ${-HEIGHT} ${lengths.length} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">${layers}</svg>`;
  return [
    heights,
    html`<div class="undecided">${picture(layer("unknown"))}</div>${picture(layer("no"), layer("yes"))}`,
  ];
}

function ticks(count: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, count / TICKS)));
  const every =
    [1, 2, 5, 10].map((factor) => factor * power).find((step) => count / step <= TICKS) ?? 1;
  return Array.from({ length: Math.floor(count / every) }, (_, index) => (index + 1) * every);
}

/** The least and the most are stated as such only once every length is decided. */
export function summary(language: Language, lengths: readonly Length[]): string {
  const working = lengths.filter(({ verdict }) => verdict === "yes");
  const undecided = lengths.filter(({ verdict }) => verdict === "unknown").length;
  const words = MAZE_WORDS[language];
  const least = working[0];
  const most = working.at(-1);
  const range = undecided > 0 ? words.lengthsSoFar : words.allLengths;
  return joined(
    language,
    least && most ? range(least.steps, most.steps) : undecided === 0 && words.noLength,
    undecided > 0 && words.undecidedLengths(undecided),
    working.some(({ count }) => count === undefined) ? words.uncounted : undefined,
  );
}

export class Spectrum implements Tool {
  readonly #context: ToolContext;
  readonly #lengths: Refining<Spec, Length[]>;
  /** Names one press on the strip, which is one undo step. */
  #gesture = {};
  readonly #known = new KnownLengths();
  #drawn: { lengths: Length[]; bars: ReturnType<typeof bars> } | undefined;

  constructor(context: ToolContext) {
    this.#context = context;
    this.#lengths = new Refining(context.display, {
      keyOf: (maze) => [maze.blocked, maze.start, maze.end],
      find: findSpectrum,
      isSettled: isCounted,
    });
  }

  /** It starts only once the maze is answered, so that it never delays the verdict. */
  follow({ spec, answer, showsDetails }: ToolInput): void {
    const isWanted = showsDetails && spec && fitsSpectrum(spec);
    this.#lengths.follow(isWanted ? spec : undefined, answer !== undefined);
    if (!this.#lengths.result) this.#known.forget();
    if (spec && answer) this.#known.add(mazeOf(spec).steps, answer.verdict);
  }

  remark(spec: Spec): string | undefined {
    const count = this.#lengths.result?.[mazeOf(spec).steps - 1]?.count;
    return count && MAZE_WORDS[this.#context.display.language].ways(count);
  }

  #strip(maze: Maze, lengths: Length[], current: Length | undefined): TemplateResult {
    const words = MAZE_WORDS[this.#context.display.language];
    if (this.#drawn?.lengths !== lengths) this.#drawn = { lengths, bars: bars(lengths) };
    const [heights, picture] = this.#drawn.bars;
    const at = (steps: number): string => `${(100 * (steps - 0.5)) / lengths.length}%`;
    const setSteps = (steps: number, gesture?: Gesture): void =>
      this.#context.edit({ ...maze, steps }, gesture);
    const onPointer = (event: PointerEvent): void => {
      // A finger may only be scrolling past, so it chooses by a tap.
      if (event.type === "pointermove" && (event.buttons !== 1 || event.pointerType === "touch"))
        return;
      const box = (event.currentTarget as Element).getBoundingClientRect();
      const exact = 0.5 + ((event.clientX - box.left) / box.width) * lengths.length;
      const nearest = Math.max(1, Math.min(Math.round(exact), lengths.length));
      const beside = nearest + (exact < nearest ? -1 : 1);
      // Where bars are thinner than a finger, the one beside the pointer is what was meant.
      const snaps =
        box.width / lengths.length < (isTouchScreen() ? FINGER : POINTER) &&
        lengths[nearest - 1]?.verdict === "no" &&
        lengths[beside - 1]?.verdict === "yes";
      setSteps(snaps ? beside : nearest, this.#gesture);
    };
    return html`<div class="strip" @pointerdown=${() => (this.#gesture = {})} @click=${onPointer} @pointermove=${onPointer}>
      ${guard([picture], () => picture)}
      ${
        current
          ? html`<div class="chosen ${current.verdict}" ${styled({ left: at(current.steps), width: `${76 / lengths.length}%`, height: `${Math.max(10, heights[current.steps - 1] ?? 0)}%` })}></div>`
          : nothing
      }
      ${ticks(lengths.length).map((steps) => html`<span aria-hidden="true" ${styled({ left: at(steps) })}>${steps}</span>`)}
      <input class="unseen" type="range" min="1" max=${lengths.length} .value=${live(String(maze.steps))}
        aria-label=${words.spectrum} aria-valuetext=${current ? words.describeLength(current) : nothing}
        @input=${(event: Event) => setSteps((event.target as HTMLInputElement).valueAsNumber)} />
      <div class="focus"></div>
    </div>`;
  }

  details(spec: Spec): TemplateResult | undefined {
    const maze = mazeOf(spec);
    const { language } = this.#context.display;
    const words = MAZE_WORDS[language];
    const lengths = this.#lengths.result && this.#known.appliedTo(this.#lengths.result);
    const current = lengths?.[maze.steps - 1];
    return html`<section class="spectrum">
      <div class="heading">
        <span>${words.spectrum}<span> · ${words.clickABar}</span></span>
      </div>
      ${lengths ? this.#strip(maze, lengths, current) : html`<div class="strip"></div>`}
      <p class="muted small">${current ? html`<b>${words.describeLength(current)}</b> ` : nothing}${fitsSpectrum(maze) ? nothing : words.tooLargeForSpectrum}${lengths && guard([lengths, language], () => summary(language, lengths))}</p>
    </section>`;
  }
}

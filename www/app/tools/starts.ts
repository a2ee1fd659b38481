// "Where can I start?": marks the squares from which the board has a tour.

import { html, type TemplateResult } from "lit";
import { askForWhatever } from "../../api/answers";
import type { Asking } from "../../api/asking";
import type { Scene } from "../../board/scene";
import { toggleButton } from "../../elements/controls";
import type { Host } from "../../elements/host";
import { Refining } from "../../elements/refining";
import type { Tool } from "../../elements/tool";
import { type Board, requestOf } from "../../elements/tour/board";
import type { Starts } from "../../generated/core";
import { wordsOf } from "./words";

const [WORKS, UNDECIDED] = [1, 2];

async function findStarts(board: Board, asking: Asking): Promise<Starts> {
  const cells = board.rows * board.cols;
  const starts = await askForWhatever<"findStarts">(
    (limit) => ({ name: "findStarts", input: [requestOf(board), limit] }),
    cells,
    ({ undecided }) => undecided === 0,
    asking,
  );
  return (
    starts ?? { verdicts: new Uint8Array(cells).fill(UNDECIDED), working: 0, undecided: cells }
  );
}

export class StartsOverlay implements Tool<Board> {
  readonly #host: Host;
  readonly #starts: Refining<Board, Starts>;
  #isOn = false;

  constructor(host: Host) {
    this.#host = host;
    this.#starts = new Refining(host, {
      // Moving the start changes nothing.
      keyOf: ({ rows, cols, holes, end, closed }) => [rows, cols, holes, end, closed],
      find: findStarts,
      isSettled: () => true,
      timeLimitsMs: [10_000],
    });
  }

  follow(board: Board | undefined): void {
    this.#starts.follow(this.#isOn ? board : undefined);
  }

  button(): TemplateResult {
    const host = this.#host;
    return toggleButton(
      host,
      wordsOf(host).whereToStart,
      this.#isOn,
      (isOn) => (this.#isOn = isOn),
    );
  }

  annotate(scene: Scene): Scene {
    if (!this.#isOn) return scene;
    const verdicts = this.#starts.result?.verdicts;
    return {
      ...scene,
      // A finished tour would cover every mark.
      line: scene.line?.acted ? scene.line : undefined,
      label: undefined,
      shades: verdicts && [
        { covers: (cell) => verdicts[cell] === WORKS, tone: "yes", sign: "tick" },
        { covers: (cell) => verdicts[cell] === UNDECIDED, tone: "muted", sign: "query" },
      ],
    };
  }

  contentsOf(cell: number): string | undefined {
    return this.#starts.result?.verdicts[cell] === WORKS
      ? wordsOf(this.#host).goodStart
      : undefined;
  }

  details(): TemplateResult | undefined {
    if (!this.#isOn) return undefined;
    const starts = this.#starts.result;
    const sentence = starts
      ? wordsOf(this.#host).startsFound(starts.working, starts.undecided)
      : this.#host.words.working;
    return html`<p class="starts" aria-live="polite">${sentence}</p>`;
  }
}

// A knight's figure whose answer is the student's own tour, or its first fault.

import { rowCol, type Scene } from "../../board/scene";
import { longTrailOf, type Trail } from "../../board/trail";
import type { Board } from "../../elements/tour/board";
import { TourElement } from "../../elements/tour/element";
import type { CheckedTour, CoreAnswer } from "../../generated/core";
import { PAGE_WORDS } from "../../i18n/page";

export class CheckedFigure extends TourElement {
  override readonly firstStep: number;
  readonly #checked: CheckedTour;
  /** The walk up to the fault. A whole tour has none, and is drawn as any answer is. */
  readonly #sound: Trail | undefined;

  static async of(checked: CheckedTour, signal: AbortSignal): Promise<CheckedFigure> {
    const { path, holes, finding } = checked;
    const sound = "step" in finding ? await longTrailOf(path, holes.length, signal) : undefined;
    return new CheckedFigure(checked, sound);
  }

  private constructor(checked: CheckedTour, sound: Trail | undefined) {
    super();
    this.#checked = checked;
    this.#sound = sound;
    this.firstStep = checked.first;
    this.choose({ controls: sound ? "none" : "mini" });
  }

  override async parse(): Promise<Board> {
    const { rows, cols, holes, path, finding } = this.#checked;
    return { rows, cols, holes, start: path[0], closed: finding.kind === "closed" };
  }

  override async solve(): Promise<CoreAnswer> {
    return this.#sound
      ? { verdict: "no", reason: { kind: "exhausted", cells: new Uint32Array() } }
      : { verdict: "yes", path: this.#checked.path };
  }

  override sentenceOf(board: Board): string {
    const square = (cell: number): string => this.words.square(...rowCol(board, cell));
    return PAGE_WORDS[this.language].clinic.finding(this.#checked, square);
  }

  override reasonSceneOf(board: Board): Scene {
    const { path, finding } = this.#checked;
    const last = path.at(-1);
    const walk = this.#sound && {
      trail: this.#sound,
      position: path.length - 1,
      acted: false,
      tentative: true,
    };
    const scene = this.sceneOf(board, last === undefined ? undefined : walk);
    const culprits =
      "cell" in finding ? [finding.cell, ...("other" in finding ? [finding.other] : [])] : [];
    // A cross would hide the number of the step that was there first.
    const glyph = finding.kind === "revisit" ? "ring" : "cross";
    for (const cell of culprits) scene.marks.push({ glyph, cell, tone: "no" });
    if (last !== undefined) {
      if (culprits.length === 0) scene.marks.push({ glyph: "ring", cell: last, tone: "no" });
      scene.traces = culprits.map((cell) => ({ cells: [last, cell], tone: "no" }));
    }
    const text = PAGE_WORDS[this.language].clinic.findingLabel(finding);
    return { ...scene, label: { cell: culprits[0] ?? last ?? 0, text, tone: "no" } };
  }
}

customElements.define(
  "gridwalk-checked-tour",
  CheckedFigure as unknown as CustomElementConstructor,
);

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
  readonly #trail: Trail;

  static async of(checked: CheckedTour, signal: AbortSignal): Promise<CheckedFigure> {
    return new CheckedFigure(
      checked,
      await longTrailOf(checked.path, checked.holes.length, signal),
    );
  }

  private constructor(checked: CheckedTour, trail: Trail) {
    super();
    this.#checked = checked;
    this.#trail = trail;
    this.firstStep = checked.first;
    const isTour = checked.finding.kind === "open" || checked.finding.kind === "closed";
    this.choose({ controls: isTour ? "mini" : "none" });
  }

  override async parse(): Promise<Board> {
    const { rows, cols, holes, path, finding } = this.#checked;
    return { rows, cols, holes, start: path[0], closed: finding.kind === "closed" };
  }

  override async solve(): Promise<CoreAnswer> {
    const { path, finding } = this.#checked;
    return "step" in finding
      ? { verdict: "no", reason: { kind: "exhausted", cells: new Uint32Array() } }
      : { verdict: "yes", path };
  }

  override sentenceOf(board: Board): string {
    const square = (cell: number): string => this.words.square(...rowCol(board, cell));
    return PAGE_WORDS[this.language].clinic.finding(this.#checked, square);
  }

  override reasonSceneOf(board: Board): Scene {
    const { path, finding } = this.#checked;
    const last = path.at(-1);
    const walk = { trail: this.#trail, position: path.length - 1, acted: false, tentative: true };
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

// A printed tour, checked and drawn.

import { html, type TemplateResult } from "lit";
import { offload } from "../../api/offload";
import { checkLength } from "../../api/reading";
import { prose } from "../../app/prose";
import type { Look } from "../../app/section";
import { longTrailOf } from "../../board/trail";
import type { Reporter } from "../../figure/display";
import { createFigure } from "../../figure/element";
import type { Figure } from "../../figure/figure";
import { onlyView } from "../../figure/view";
import { tour } from "../../puzzles/tour";
import { sentenceIn } from "../../words/language";
import styles from "../answer-figure.css";
import type { Panel } from "../panel";
import { PasteBox } from "../paste-box";
import { CheckView } from "./view";
import { CHECK_WORDS } from "./words";

export async function tourFigure(text: string, signal: AbortSignal): Promise<Figure> {
  await checkLength(text.length);
  const checked = await offload({ name: "checkTour", input: [text] }, 2 * text.length, signal);
  const { rows, cols, holes, path, finding } = checked;
  const trail = await longTrailOf(path, rows * cols, signal);
  const views = onlyView(({ display }) => new CheckView(display, checked, trail));
  const figure = createFigure(tour, { styles, views });
  const closed = finding.kind === "closed";
  figure.store.show({ puzzle: tour.name, rows, cols, blocked: holes, start: path[0], closed });
  return Object.assign(figure, { controls: "step" in finding ? "none" : "mini" });
}

export class CheckTour implements Panel {
  readonly title = sentenceIn(CHECK_WORDS, (words) => words.title);
  readonly boxes: { tour: PasteBox<Figure> };

  constructor(redraw: () => void) {
    this.boxes = { tour: new PasteBox(tourFigure, redraw) };
  }

  take(text: string): Promise<void> {
    return this.boxes.tour.read(text);
  }

  follow({ theme }: Look): void {
    const figure = this.boxes.tour.result;
    if (figure) Object.assign(figure, { theme });
  }

  form({ language }: Reporter): TemplateResult {
    const words = CHECK_WORDS[language];
    return html`<p>${prose(words.about)}</p>
      ${this.boxes.tour.render(language, words.label, " 1  4  7 10\n12  9  2  5\n 3  6 11  8")}`;
  }

  result({ language }: Reporter): unknown {
    return this.boxes.tour.result ?? html`<p class="waiting">${CHECK_WORDS[language].waiting}</p>`;
  }
}

// Check my tour.

import { html, type TemplateResult } from "lit";
import { prose } from "../prose";
import type { CheckedFigure } from "./checked-figure";
import type { Desk } from "./desk";
import type { PasteBox } from "./paste-box";

export function tourCheck(desk: Desk, box: PasteBox<CheckedFigure>): TemplateResult {
  const { clinic, look } = desk;
  box.result?.choose({ theme: look.theme });
  return html`<div class="columns">
    <div class="card tour-form">
      <p>${prose(clinic.aboutTour)}</p>
      ${box.render(desk, clinic.yourTour, " 1  4  7 10\n12  9  2  5\n 3  6 11  8")}
    </div>
    <div class="result tall">${box.result ?? html`<p class="standing waiting">${clinic.waitingForTour}</p>`}</div>
  </div>`;
}

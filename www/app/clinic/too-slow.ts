// The slow file, and the calls that each of the two rules saves on it.

import { html, type TemplateResult } from "lit";
import { fragmentOf, spell } from "../../elements/fragment";
import type { Slow } from "../../generated/core";
import { n } from "../../i18n/format";
import { prose } from "../prose";
import { PAGE_ADDRESS } from "../share/hosting";
import type { Desk } from "./desk";
import { testFile } from "./test-file";

/** In the order of `Slow.calls`. */
const RACE = "none; distance; parity; parity distance";

function row({ clinic, look }: Desk, { maze, steps, calls }: Slow): TemplateResult {
  const link = spell({ maze, steps: String(steps), view: "race", race: RACE, lang: look.language });
  return html`<tr>
    <th scope="row"><a href=${PAGE_ADDRESS + fragmentOf({ puzzle: "maze" }, link)} target="_blank" rel="noopener">${clinic.slowCase(steps)}</a></th>
    ${calls.map((count) => html`<td>${n(count)}</td>`)}
  </tr>`;
}

export function tooSlow(desk: Desk): TemplateResult {
  const { clinic, files } = desk;
  const { slow, savings } = files;
  const images = slow.cases / savings.length;
  const total = (_: string, column: number): TemplateResult =>
    html`<td>${n(images * savings.reduce((sum, { calls }) => sum + (calls[column] ?? 0), 0))}</td>`;

  return html`<div class="columns">
    <ol class="card steps-to-take">
      <li><h3>${clinic.slowSteps[0]}</h3><p>${clinic.aboutSlowFile(slow.cases)}</p>${testFile(desk, "slow.in", slow)}</li>
      <li><h3>${clinic.slowSteps[1]}</h3><p>${prose(clinic.howToTime)}</p></li>
      <li><h3>${clinic.slowSteps[2]}</h3><p>${prose(clinic.howToCut)}</p></li>
    </ol>
    <div class="result">
      <div><h3 id="savings">${clinic.savings}</h3><p>${clinic.aboutSavings(images)}</p></div>
      <div class="card table" role="group" aria-labelledby="savings"><table>
        <thead><tr><th scope="col">${clinic.maze}</th>${clinic.settings.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${savings.map((saving) => row(desk, saving))}</tbody>
        <tfoot><tr><th scope="row">${clinic.wholeFile}</th>${clinic.settings.map(total)}</tr></tfoot>
      </table></div>
      <p>${clinic.whoSaves}</p>
    </div>
  </div>`;
}

// From a pasted output to the smallest wrong case and the likely mistake.

import { html, nothing, type TemplateResult } from "lit";
import { copyButton } from "../../elements/controls";
import type { Examined, Exhibit, Mistake } from "../../generated/core";
import { prose } from "../prose";
import { PAGE_ADDRESS } from "../share/hosting";
import type { Desk } from "./desk";
import type { PasteBox } from "./paste-box";
import { testFile } from "./test-file";

function mistakeCard({ clinic }: Desk, mistake: Mistake): unknown {
  // Only a run can show these two.
  if (mistake === "crash" || mistake === "too-slow") return nothing;
  const [name, what, mend] = clinic.mistakes[mistake];
  return html`<div class="card mistake">
    <h3>${clinic.likely(name)} <code>${mistake}</code></h3>
    <p>${prose(what)}</p>
    <p><b>${clinic.mend}</b>${prose(mend)}</p>
  </div>`;
}

function exhibitOf(desk: Desk, { diagnosis }: Examined, exhibit: Exhibit): TemplateResult {
  const { clinic, look } = desk;
  const { case: index = 0, wrong, said_yes, earlier } = diagnosis;
  return html`<div>
    <h3>${wrong === undefined ? clinic.firstDeparture : clinic.smallest}</h3>
    <p>${wrong === undefined && said_yes !== undefined ? clinic.mayBeShifted : nothing}
      ${clinic.comparison(index + 1, exhibit.steps, said_yes, exhibit.is_yes)}
      ${earlier === undefined ? nothing : clinic.needsEarlier(earlier + 1)}</p>
    </div>
    <gridwalk-maze maze=${exhibit.maze} steps=${exhibit.steps} controls=${exhibit.is_yes ? "mini" : "none"} theme=${look.theme} playground=${PAGE_ADDRESS}></gridwalk-maze>
    <div>
      <div class="heading"><span>${clinic.input}</span>${copyButton(desk, clinic.copyInput, () => exhibit.input)}</div>
      <pre>${exhibit.input}</pre>
    </div>`;
}

function result(
  desk: Desk,
  { result: examined, isBusy, text }: PasteBox<Examined>,
): TemplateResult {
  const { clinic, files, words } = desk;
  const status = (kind: string, sentence: string): TemplateResult =>
    html`<p class="standing ${kind}" role="status">${prose(sentence)}</p>`;
  // One template for all, so that the status stays in place for screen readers.
  const shown = (banner: TemplateResult, rest: unknown = nothing): TemplateResult =>
    html`${banner}${rest}`;
  if (!examined) return shown(status("waiting", isBusy ? words.working : clinic.waiting));
  const { diagnosis, exhibit } = examined;
  const { verdicts, wrong, mistakes, stray_line, is_unexplained } = diagnosis;
  const { cases } = files.telling;
  if (verdicts === 0) return shown(status("no", clinic.noVerdicts));
  if (wrong === 0 && mistakes.length === 0) return shown(status("yes", clinic.allRight(cases)));
  return shown(
    status("no", clinic.standing(cases, verdicts, wrong, stray_line)),
    html`${
      stray_line
        ? html`<pre class="stray">${text
            .split(/\r\n?|\n/, stray_line)
            .at(-1)
            ?.slice(0, 200)}</pre>`
        : nothing
    }
      ${mistakes.map((mistake) => mistakeCard(desk, mistake))}
      ${is_unexplained ? html`<div class="card mistake"><h3>${clinic.noneFits}</h3><p>${prose(clinic.traceIt)}</p></div>` : nothing}
      ${exhibit ? exhibitOf(desk, examined, exhibit) : nothing}`,
  );
}

export function wrongAnswer(desk: Desk, box: PasteBox<Examined>): TemplateResult {
  const { clinic, files } = desk;
  const [take, run, paste] = clinic.steps;
  return html`<div class="columns">
    <ol class="card steps-to-take">
      <li><h3>${take}</h3><p>${clinic.aboutFile(files.telling.cases)}</p>${testFile(desk, "test.in", files.telling)}</li>
      <li><h3>${run}</h3><p>${prose(clinic.howToRun)}</p></li>
      <li><h3>${paste}</h3>${box.render(desk, clinic.output, "NO\nYES\n…")}</li>
    </ol>
    <div class="result">${result(desk, box)}</div>
  </div>`;
}

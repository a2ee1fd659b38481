// From a pasted output to the smallest wrong case and the likely mistake.
//
// The core's stress test asks for a run on one file. The student is that run: what they paste is its output.

import { html, nothing, type TemplateResult } from "lit";
import { withCore } from "../../api/core";
import { offload } from "../../api/offload";
import { checkLength } from "../../api/reading";
import { copyButton } from "../../figure/controls";
import type { Reporter } from "../../figure/display";
import { FIGURE_WORDS } from "../../figure/words";
import type { Examined, Exhibit } from "../../generated/core";
import { joined, type Language, sentenceIn } from "../../words/language";
import { prose } from "../prose";
import type { Look } from "../section";
import { PAGE_ADDRESS } from "../share/hosting";
import { PasteBox } from "./paste-box";
import { testFile } from "./test-file";
import type { Topic } from "./topic";
import { DEBUG_WORDS } from "./words";

function adviceCard(
  language: Language,
  { mistake, title, cause, fix }: Examined["advice"][number],
): TemplateResult {
  const words = DEBUG_WORDS[language];
  return html`<div class="card mistake">
    <h3>${words.likely(title[language])} <code>${mistake}</code></h3>
    <p>${prose(cause[language])}</p>
    <p><b>${words.mend}</b>${prose(fix[language])}</p>
  </div>`;
}

function exhibitOf(
  reporter: Reporter,
  look: Look,
  { diagnosis }: Examined,
  exhibit: Exhibit,
): TemplateResult {
  const words = DEBUG_WORDS[look.language];
  const { case: index = 0, wrong, saidYes, earlier } = diagnosis;
  return html`<div>
    <h3>${wrong === undefined ? words.firstDeparture : words.smallest}</h3>
    <p>${joined(
      look.language,
      wrong === undefined && saidYes !== undefined && words.mayBeShifted,
      words.comparison(index + 1, exhibit.steps, saidYes, exhibit.isYes),
      earlier !== undefined && words.needsEarlier(earlier + 1),
    )}</p>
    </div>
    <gridwalk-maze maze=${exhibit.maze} steps=${exhibit.steps} controls=${exhibit.isYes ? "mini" : "none"} theme=${look.theme} playground=${PAGE_ADDRESS}></gridwalk-maze>
    <div>
      <div class="heading"><span>${words.input}</span>${copyButton(reporter, words.copyInput, () => exhibit.input)}</div>
      <pre>${exhibit.input}</pre>
    </div>`;
}

/** One template for every outcome, so that the status stays in place for screen readers. */
function outcome(kind: string, sentence: string, rest: unknown = nothing): TemplateResult {
  return html`<p class="standing ${kind}" role="status">${prose(sentence)}</p>${rest}`;
}

export class WrongAnswer implements Topic {
  readonly name = "wrong";
  readonly title = sentenceIn(DEBUG_WORDS, (words) => words.topics.wrong);
  readonly paste: { box: PasteBox<Examined | undefined>; key: string };
  readonly #problem: string;
  readonly #redraw: () => void;
  #file: { input: string; cases: number } | undefined;

  constructor(problem: string, redraw: () => void) {
    this.#problem = problem;
    this.#redraw = redraw;
    this.paste = {
      box: new PasteBox((text, signal) => this.#examine(text, signal), redraw),
      key: "output",
    };
  }

  async #examine(output: string, signal: AbortSignal): Promise<Examined | undefined> {
    await checkLength(output.length);
    // However short the text, it may take thousands of faulty solvers to explain it.
    const step = await offload(
      { name: "stress", input: [this.#problem, [output]] },
      Infinity,
      signal,
    );
    return step.is === "done" ? step.examined : undefined;
  }

  follow(): void {
    if (this.#file) return;
    void withCore((core) => {
      const step = core.stress(this.#problem, []);
      if (step.is !== "waiting") return;
      this.#file = step;
      this.#redraw();
    });
  }

  #result(reporter: Reporter, look: Look, cases: number): TemplateResult {
    const { language } = look;
    const words = DEBUG_WORDS[language];
    const { result: examined, isBusy, text } = this.paste.box;
    if (!examined)
      return outcome("waiting", isBusy ? FIGURE_WORDS[language].working : words.waiting);
    const { diagnosis, exhibit, advice } = examined;
    const { verdicts, wrong, strayLine, isUnexplained } = diagnosis;
    if (verdicts === 0) return outcome("no", words.noVerdicts);
    if (wrong === 0 && advice.length === 0) return outcome("yes", words.allRight(cases));
    const stray =
      strayLine &&
      text
        .split(/\r\n?|\n/, strayLine)
        .at(-1)
        ?.slice(0, 200);
    return outcome(
      "no",
      words.standing(cases, verdicts, wrong, strayLine),
      html`${stray ? html`<pre class="stray">${stray}</pre>` : nothing}
        ${advice.map((advice) => adviceCard(language, advice))}
        ${isUnexplained ? html`<div class="card mistake"><h3>${words.noneFits}</h3><p>${prose(words.traceIt)}</p></div>` : nothing}
        ${exhibit ? exhibitOf(reporter, look, examined, exhibit) : nothing}`,
    );
  }

  render(reporter: Reporter, look: Look): unknown {
    if (!this.#file) return nothing;
    const { input, cases } = this.#file;
    const words = DEBUG_WORDS[look.language];
    const [take, run, paste] = words.steps;
    return html`<div class="columns">
      <ol class="card steps-to-take">
        <li><h3>${take}</h3><p>${words.aboutFile(cases)}</p>${testFile(reporter, "test.in", input)}</li>
        <li><h3>${run}</h3><p>${prose(words.howToRun)}</p></li>
        <li><h3>${paste}</h3>${this.paste.box.render(look.language, words.output, "NO\nYES\n…")}</li>
      </ol>
      <div class="result">${this.#result(reporter, look, cases)}</div>
    </div>`;
  }
}

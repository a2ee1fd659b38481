// What a run found: the verdict, the evidence, the board, and the case.

import { html, nothing, type TemplateResult } from "lit";
import { copyButton } from "../../../figure/controls";
import { icon } from "../../../figure/controls/icons";
import type { Reporter } from "../../../figure/display";
import { walkTo } from "../../../recording/calls";
import { LIMITS } from "../../../recording/limits";
import type { CompileMessage, Ending, RunOutcome } from "../../../recording/outcome";
import { asSentence, joined, type Language } from "../../../words/language";
import { withSpacedSquares } from "../../../words/squares";
import { prose } from "../../prose";
import { adviceCard } from "../wrong-answer/findings";
import { WRONG_WORDS } from "../wrong-answer/words";
import { RESULT_WORDS, type Verdict } from "./result-words";
import type { Showing } from "./showing";
import { evidenceSentence } from "./trace/sentences";
import { PROGRAM_WORDS } from "./words";

const MOST_MESSAGES = 5;

export interface Surround {
  reporter: Reporter;
  /** Absent where there is no editor, or its code is no longer what was run. */
  goToLine: ((line: number) => void) | undefined;
  shareRow: unknown;
}

function verdictOfEnding({ kind }: Ending): Verdict | undefined {
  if (kind === "finished") return undefined;
  return kind === "timed-out" || kind === "flooded" || kind === "memory" ? kind : "crashed";
}

function summary(showing: Showing, outcome: RunOutcome, language: Language): [Verdict, string] {
  const words = RESULT_WORDS[language];
  const { printout, traced } = outcome;
  const mishap = printout && verdictOfEnding(printout.ending);
  if (printout && mishap) return [mishap, words.endings[printout.ending.kind](printout)];
  if (showing.isHearsay && traced && !traced.recording.isWhole && !traced.evidence)
    return ["ran", words.unfinished];
  if (outcome.kind === "no-judge")
    return ["ran", showing.figure ? words.printedTour : words.printedNoTour];
  if (outcome.kind === "own-input") {
    const { marking } = outcome;
    if (!marking) return ["ran", words.unmarked];
    if (marking.comparison) return ["wrong", withSpacedSquares(marking.comparison[language])];
    return marking.isRight && marking.flaws.length === 0
      ? ["right", words.rightHere]
      : ["format", words.misprinted];
  }
  const { summary, failure, findings } = outcome.report;
  if (!failure) return ["passed", words.passed("cases" in summary ? summary.cases : 0)];
  const comparison = findings.exhibit?.comparison;
  if (failure.symptom === "wrong-answer" && comparison)
    return ["wrong", withSpacedSquares(comparison[language])];
  const verdicts = {
    crash: "crashed",
    hang: "timed-out",
    "too-slow": "timed-out",
    flood: "flooded",
    "wrong-answer": "wrong",
    "wrong-format": "format",
  } as const;
  return [verdicts[failure.symptom], failure.headline[language]];
}

function heading(verdict: Verdict, text: unknown, language: Language): TemplateResult {
  const tone =
    verdict === "passed" || verdict === "right" ? "yes" : verdict === "ran" ? "unknown" : "no";
  return html`<h3 class="outcome ${tone}" role="status"><span class="chip">${tone === "unknown" ? nothing : icon(tone)}${RESULT_WORDS[language].verdicts[verdict]}</span> ${text}</h3>`;
}

/** Each "line 11" in `text` leads to that line. */
function withLineLinks(text: string, { goToLine }: Surround): unknown {
  return text.split(/([Ll]ine \d+|第 \d+ 行)/).map((part, index) => {
    const line = Number(/\d+/.exec(part));
    return index % 2 && goToLine
      ? html`<button class="link" @click=${() => goToLine(line)}>${part}</button>`
      : prose(part);
  });
}

function compileErrors(
  messages: CompileMessage[],
  source: string,
  surround: Surround,
): TemplateResult {
  const { language } = surround.reporter;
  const words = RESULT_WORDS[language];
  const lines = source.split("\n");
  const item = ({ line, text }: CompileMessage): TemplateResult => html`<div class="card mistake">
    <p>${line ? withLineLinks(words.atLine(line), surround) : nothing}<span lang="en">${text.slice(0, 600)}</span></p>
    ${line && lines[line - 1]?.trim() ? html`<pre class="stray">${lines[line - 1]?.trim().slice(0, 200)}</pre>` : nothing}
  </div>`;
  return html`${heading("uncompiled", words.notCompiled(messages.length), language)}${messages.slice(0, MOST_MESSAGES).map(item)}`;
}

function textPane(
  title: string,
  text: string,
  language: Language,
  action: unknown = nothing,
): TemplateResult {
  const shown = text.slice(0, LIMITS.shownCharacters);
  return html`<div><div class="heading"><span>${title}</span>${action}</div>
    <pre tabindex="0" role="group" aria-label=${title} class=${text ? "" : "muted"}>${shown || RESULT_WORDS[language].nothing}${shown === text ? "" : "\n…"}</pre></div>`;
}

function casePanes(outcome: RunOutcome, reporter: Reporter): unknown {
  const { language } = reporter;
  const [words, wrongWords] = [RESULT_WORDS[language], WRONG_WORDS[language]];
  const { printout } = outcome;
  const failed =
    outcome.kind === "tested" && "input" in outcome.report.summary
      ? outcome.report.summary
      : undefined;
  const input = failed?.input ?? printout?.input;
  if (input === undefined) return nothing;
  const expected =
    failed?.expected ?? (outcome.kind === "own-input" ? outcome.marking?.expected : undefined);
  const { symptom, isCutShort } = (outcome.kind === "tested" && outcome.report.failure) || {};
  const isSmallest = isCutShort === false && symptom !== "too-slow";
  const title = isSmallest ? words.smallest : PROGRAM_WORDS[language].input;
  return html`<div class="pair case">
    ${
      input || expected
        ? textPane(
            title,
            input,
            language,
            copyButton(reporter, words.copy, () => input),
          )
        : nothing
    }
    ${textPane(words.yourOutput, failed?.actual ?? printout?.output ?? "", language)}
    ${expected === undefined ? nothing : textPane(wrongWords.expected, expected, language)}
  </div>
  ${printout?.errors ? textPane(words.errors, printout.errors, language) : nothing}`;
}

/** What the calls show, or why they show nothing. */
function explanation(
  { trace, savings }: Showing,
  outcome: RunOutcome,
  verdict: Verdict,
  language: Language,
): string {
  const words = RESULT_WORDS[language];
  const exhibit = outcome.kind === "tested" ? outcome.report.findings.exhibit : undefined;
  const needsEarlier = (exhibit?.cases ?? 1) > 1 && verdict === "wrong" && words.needsEarlier;
  const isStuck =
    outcome.printout?.ending.kind === "timed-out" &&
    trace &&
    !savings &&
    !trace.watching.search.fault;
  if (outcome.kind === "own-input" && !outcome.marking)
    return outcome.refusal
      ? joined(language, words.notTheJudges, asSentence(outcome.refusal)[language])
      : words.tooHard;
  if (!trace)
    return verdict === "passed"
      ? words.notProof
      : joined(
          language,
          (exhibit || verdict !== "ran") && words.noSearch,
          needsEarlier,
          verdict === "format" && words.checkProblem,
        );
  const { search } = trace.watching;
  if (isStuck && search.recording.total < LIMITS.manyCalls) return words.looksEndless;
  if (savings)
    return joined(
      language,
      savings.whereCallsGo(language),
      outcome.kind === "no-judge" && savings.forecast(language),
    );
  const walks = search.nodes.filter(({ isWin }) => isWin).map((node) => walkTo(node).join());
  const ofWins = new Set(walks).size < walks.length ? words.walksTwice : words.printedOtherwise;
  const hasWins = search.recording.isWhole && walks.length > 0;
  const otherwise = verdict === "wrong" && (hasWins ? ofWins : words.noEvidence);
  return joined(
    language,
    outcome.printout?.ending.line !== undefined && search.fault && words.onTheWay,
    evidenceSentence(search, language) ?? otherwise,
    needsEarlier,
  );
}

/** Evidence comes first. What is only inferred from the answers comes after it. */
function advice(outcome: RunOutcome, language: Language): unknown {
  if (outcome.kind !== "tested") return nothing;
  const { advice, warning } = outcome.report.findings;
  const isToldAlready = ({ mistake }: { mistake: string }): boolean =>
    mistake === "crash" || mistake === "too-slow";
  const cards = advice.filter((one) => !isToldAlready(one)).map((one) => adviceCard(language, one));
  const isFolded = outcome.traced?.evidence && cards.length > 0;
  return html`${warning ? html`<p class="card mistake"><span>${prose(warning[language])}</span></p>` : nothing}
    ${isFolded ? html`<details class="inferred" open><summary>${RESULT_WORDS[language].inferred}</summary>${cards}</details>` : cards}`;
}

export function result(showing: Showing, surround: Surround): TemplateResult {
  const { outcome, trace, figure, savings, source } = showing;
  const { reporter } = surround;
  const { language } = reporter;
  if (outcome.kind === "compile-error") return compileErrors(outcome.messages, source, surround);
  const words = RESULT_WORDS[language];
  const [verdict, headline] = summary(showing, outcome, language);
  const { ending } = outcome.printout ?? {};
  const sentence = joined(
    language,
    ending?.line !== undefined && !savings && words.wasAt(ending.line),
    explanation(showing, outcome, verdict, language),
    showing.isJudgeSkipped && words.isUnjudged,
  );
  const figures = outcome.kind === "no-judge" ? [figure, trace?.figure] : [trace?.figure, figure];
  const stray =
    outcome.strayLine &&
    html`<p class="card mistake"><span>${withLineLinks(words.stray(outcome.strayLine), surround)}</span></p>`;
  return html`<div>${heading(verdict, headline, language)}
      ${sentence ? html`<p class="evidence">${withLineLinks(sentence, surround)}</p>` : nothing}</div>
    ${trace?.watching.search.evidence ? nothing : advice(outcome, language)}
    ${showing.holdsFiguresBack ? nothing : figures}${trace?.watching.search.evidence ? advice(outcome, language) : nothing}${savings?.render(language)}
    ${casePanes(outcome, reporter)}
    ${stray || nothing}${surround.shareRow}`;
}

// An outcome, with the figures that show it.

import { offload } from "../../../api/offload";
import type { Figure } from "../../../figure/figure";
import { tour } from "../../../puzzles/tour";
import { boardFor } from "../../../recording/coordinates";
import { publicEvidence } from "../../../recording/evidence";
import { type Linked, tracedOn } from "../../../recording/link";
import type { Outcome, Printout, RunOutcome } from "../../../recording/outcome";
import { boardOf, ENGINE_MS } from "../../../recording/truth";
import { caseFigure } from "../case";
import { tourFigure } from "../check-tour";
import { Savings } from "./savings";
import { type TraceFigure, traceFigure } from "./trace";

/** The puzzle of the programs that have their board written in. */
export const UNJUDGED = { puzzle: tour.name, moves: tour.moves };

export interface Showing {
  outcome: Outcome;
  /** Absent for a program that needs no judge. */
  problem: string | undefined;
  /** The code that the outcome's lines belong to. Empty for pasted prints. */
  source: string;
  /** It was not run here, so how it ended is not known. */
  isHearsay?: boolean;
  trace?: TraceFigure;
  /** The case, if it has no trace, or the tour that was printed. */
  figure?: Figure;
  savings?: Savings;
}

export interface Redraws {
  all(): void;
  /** The trace has moved to another call. */
  mark(): void;
}

function figureFor(
  outcome: RunOutcome,
  problem: string | undefined,
  signal: AbortSignal,
): Promise<Figure | undefined> | undefined {
  if (outcome.kind === "no-judge") {
    const { ending, output } = outcome.printout;
    // An output that is no tour is shown as it is.
    return ending.kind === "finished"
      ? tourFigure(output, signal).catch(() => undefined)
      : undefined;
  }
  const shown = outcome.kind === "tested" ? outcome.report.findings.exhibit : outcome.marking;
  const walk = shown && "walk" in shown ? shown.walk : [];
  const isWanted = !outcome.traced || (walk.length > 0 && !outcome.traced.evidence);
  return shown && problem && isWanted ? caseFigure(problem, shown.input, signal, walk) : undefined;
}

export async function withFigures(
  bare: Showing,
  redraws: Redraws,
  signal: AbortSignal,
): Promise<Showing> {
  const { outcome, problem, source } = bare;
  if (outcome.kind === "compile-error") return bare;
  const figure = await figureFor(outcome, problem, signal);
  signal.throwIfAborted();
  const trace = outcome.traced && traceFigure(outcome.traced, source, redraws.mark);
  const savings =
    trace?.watching.search.heat && new Savings(trace.watching.search, redraws.all, signal);
  return { ...bare, figure, trace, savings };
}

export const heardPrintout = (input: string, output: string): Printout => ({
  input,
  output,
  errors: "",
  ending: { kind: "finished" },
  milliseconds: 0,
});

/** The verdict and the board are worked out afresh from the link's case. */
export async function linkedOutcome(
  problem: string | undefined,
  linked: Linked,
): Promise<RunOutcome> {
  const { input, output, size, isReversed } = linked;
  const printout = heardPrintout(input, output);
  const known =
    problem && !size
      ? await offload({ name: "caseBoard", input: [problem, input, 0] }, Infinity)
      : undefined;
  if (!problem || !known) {
    const { rows = 1, cols = 1, start = 0 } = size ?? {};
    const spec = { puzzle: UNJUDGED.puzzle, rows, cols, start };
    return {
      kind: "no-judge",
      printout,
      traced: tracedOn({ spec, wanted: "any-solution", moves: UNJUDGED.moves }, linked),
    };
  }
  const board = boardFor(boardOf(known), {
    root: isReversed && known.spec.end !== undefined ? "end" : "start",
  });
  const marking = await offload(
    { name: "markOutput", input: [problem, input, output, false, ENGINE_MS] },
    Infinity,
  );
  return { kind: "own-input", printout, marking, traced: tracedOn(board, linked) };
}

/** The detail of the `diagnosis` event. */
export function diagnosisOf(outcome: RunOutcome): object {
  const { traced } = outcome;
  const evidence = traced?.evidence && {
    evidence: publicEvidence(traced.evidence, traced.board, traced.recording),
  };
  if (outcome.kind === "tested") return { ...outcome.report.summary, ...evidence };
  const { input, output } = outcome.printout;
  const marking = outcome.kind === "own-input" ? outcome.marking : undefined;
  return {
    input,
    ...(marking && { expected: marking.expected }),
    actual: output,
    mistakes: marking?.flaws ?? [],
    ...evidence,
  };
}

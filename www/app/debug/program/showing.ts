// An outcome, with the figures that show it.

import type { Figure } from "../../../figure/figure";
import { LIMITS } from "../../../recording/limits";
import type { Outcome, RunOutcome } from "../../../recording/outcome";
import type { LineMark } from "../../../runner/editor";
import { caseFigure } from "../case";
import { tourFigure } from "../check-tour";
import { Savings } from "./savings";
import { type TraceFigure, traceFigure } from "./trace";
import { markOf } from "./trace/sentences";

export interface Showing {
  outcome: Outcome;
  /** Absent for a program that needs no judge. */
  problem: string | undefined;
  /** The code that the outcome's lines belong to. Empty for pasted prints. */
  source: string;
  /** It was not run here, so how it ended is not known. */
  isHearsay?: boolean;
  /** The call that a link opens at. */
  at?: number;
  /** A judge was chosen, but the program turned out to need none. */
  isJudgeSkipped?: boolean;
  holdsFiguresBack?: boolean;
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
    // A program that was stopped may have printed tours already. An output that is no tour is shown as it is.
    const whole =
      ending.kind === "finished"
        ? output
        : output.slice(0, LIMITS.shownCharacters).replace(/\n.*$/, "");
    return tourFigure(whole, signal).catch(() => undefined);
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
  const trace = outcome.traced && traceFigure(outcome.traced, source, bare.at, redraws.mark);
  const savings =
    trace?.watching.search.heat && new Savings(trace.watching.search, redraws.all, signal);
  return { ...bare, figure, trace, savings };
}

/** The first compile error, the line at which the program broke off, or the line of the call on show. */
export function lineMarkOf({ outcome, trace }: Showing): LineMark | undefined {
  if (outcome.kind === "compile-error") {
    const { line, text = "" } = outcome.messages.find(({ line }) => line) ?? {};
    return line ? { line, note: text.slice(0, 80), isFault: true } : undefined;
  }
  const { line, locals = "" } = outcome.printout?.ending ?? {};
  const { search, node, hasMoved } = trace?.watching ?? {};
  if (line && !hasMoved && !search?.heat) return { line, note: locals, isFault: true };
  return search && node && markOf(search, node);
}

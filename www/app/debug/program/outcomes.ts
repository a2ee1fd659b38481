// Outcomes that come from elsewhere than a run, and how one is told to the page's scripts.

import { offload } from "../../../api/offload";
import { tour } from "../../../puzzles/tour";
import { boardFor } from "../../../recording/coordinates";
import { publicEvidence } from "../../../recording/evidence";
import { type Linked, tracedOn } from "../../../recording/link";
import type { Printout, RunOutcome } from "../../../recording/outcome";
import { boardOf, ENGINE_MS } from "../../../recording/truth";

/** In place of a judge's id, for a program that has its board written in. */
export const NO_JUDGE = "none";

/** The puzzle of the programs that have their board written in. */
export const UNJUDGED = { puzzle: tour.name, moves: tour.moves };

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

// The lines of the editor that a result marks.

import type { ProgramCause } from "../../generated/core";
import type { LineMark } from "../../runner/editor";
import { isGap } from "./cause";
import type { Showing } from "./showing";
import { hasCode, markOf } from "./trace/sentences";

/** The line of a missing statement is itself sound, so it points to the gap. */
const noteOf = (cause: ProgramCause): string | undefined =>
  isGap(cause) ? (cause.isAfter ? "↓" : "↑") : cause.values;

/** Only a cause or a risk is marked as a fault. Without one, or in the trace, the line of the call on show is marked. */
export function lineMarksOf({ diagnosis, trace, source }: Showing): LineMark[] {
  const { verdict, cause, observed } = diagnosis;
  const { basis, warnings, printout } = observed;
  const marks = (line: number | undefined, note = "", isFault = true): LineMark[] =>
    line ? [{ line, note, isFault }] : [];
  if (basis.kind === "compile-error") {
    const first = basis.messages.find(({ line }) => line);
    return marks(first?.line, first?.text.slice(0, 80));
  }
  if (basis.kind === "lack") return marks(basis.lack.line, basis.lack.name, false);
  if (verdict === "needs-input") return [];
  const lines = source.split("\n");
  const { search, node, hasMoved } = trace?.watching ?? {};
  const ofCall = search && node && markOf(search, node, lines);
  const ofCalls = ofCall ? [ofCall] : [];
  const ofRisks = warnings.risks.flatMap(({ line, name }) => marks(line, name));
  const ofCause =
    verdict === "at-risk"
      ? [...ofRisks, ...marks(warnings.overtime?.clockLine)]
      : marks(cause?.line, cause && noteOf(cause));
  if (hasMoved) return [...ofCalls, ...ofCause.filter(({ line }) => line !== ofCall?.line)];
  if (ofCause.length > 0) return ofCause;
  const { decidingTest } = observed;
  if (decidingTest) return marks(decidingTest.line, decidingTest.values, false);
  const ending = search?.heat ? undefined : printout?.ending;
  const line = printout?.stray?.line ?? ending?.line;
  if (line && hasCode(lines, line))
    return marks(line, line === ending?.line ? ending.locals : "", false);
  return ofCall ? ofCalls : ofRisks.map((mark) => ({ ...mark, isFault: false }));
}

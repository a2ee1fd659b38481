// Makes each part of a condition report itself, so that it can be watched and turned round.

import type { Edit, TestSubject } from "../../generated/core";
import { isBound } from "./conditions";
import type { Source } from "./source";
import { atomsOf, enclosing, isComparison, isLogic, type Node, within } from "./tree";

export const SUBJECTS: readonly TestSubject[] = ["bound", "cell", "other"];
export const MOST_VALUES = 4;

/** The line's number is put back, as a declaration cannot share a line with `#include`. */
const DECLARATION = `__attribute__((import_module("gridwalk"), import_name("test")))
int gridwalk_test(int line, int subject, int outcome, const char *names${", int".repeat(MOST_VALUES)});
#line 1
`;

/** The condition of an `if` or a choice, or the one that a helper returns. A loop's own test decides no step. */
function isProbed(node: Node): boolean {
  const isReturned = node.parent?.kind === "return" && (isLogic(node) || isComparison(node));
  return (
    enclosing(node, "function") !== undefined &&
    (isReturned || (node.isTest === true && node.parent?.kind !== "loop"))
  );
}

function subjectOf(atom: Node): TestSubject {
  const looksUp =
    within(atom).some(({ kind }) => kind === "index") || /\b(in|count|find)\b/.test(atom.text);
  const isPlain = !within(atom).some(({ kind }) => kind === "call");
  return isBound(atom) && isPlain && !/\]\s*\[/.test(atom.text)
    ? "bound"
    : looksUp
      ? "cell"
      : "other";
}

function probeOf(source: Source, atom: Node): string {
  const numbers = source.numbersAt(atom).map(({ name }) => name);
  const used = within(atom).filter(({ kind, text }) => kind === "name" && numbers.includes(text));
  const names = [...new Set(used.map(({ text }) => text))].slice(0, MOST_VALUES);
  const head = `${source.lineOf(atom.from)}, ${SUBJECTS.indexOf(subjectOf(atom))}`;
  if (source.dialect.isPython)
    return `_gridwalk_test(${head}, (${atom.text}), "${names.join(" ")}")`;
  const values = Array.from({ length: MOST_VALUES }, (_, at) => names[at] ?? 0);
  return `gridwalk_test(${head}, (${atom.text}) ? 1 : 0, "${names.join(" ")}", ${values.join(", ")})`;
}

export function probingEdit(source: Source): Edit {
  // To turn a search's own result round would only hide what it does.
  const atoms = source.nodes
    .filter(isProbed)
    .flatMap(atomsOf)
    .filter((atom) => source.searchCallsIn(atom).length === 0);
  const changes = atoms
    .filter(
      (atom) =>
        !atoms.some((outer) => outer !== atom && outer.from <= atom.from && atom.to <= outer.to),
    )
    .sort((one, other) => one.from - other.from)
    .map((atom) => ({ from: atom.from, to: atom.to, insert: probeOf(source, atom) }));
  const head = source.dialect.isPython ? [] : [{ from: 0, to: 0, insert: DECLARATION }];
  return {
    cost: 0,
    changes: [...head, ...changes],
    cause: { kind: "seen", line: 0, isAfter: false },
  };
}

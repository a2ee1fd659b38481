// An edit in terms of the tree, and how it is written into the text.

import type { Change, Edit, ProgramCause } from "../../generated/core";
import type { Source } from "./source";
import type { Node, Span } from "./tree";

export type Step =
  /** `span` lies in `node`. */
  | { is: "replace"; node: Node; span: Span; text: string }
  /** `node` is a statement, and so is `text`. */
  | { is: "before" | "after"; node: Node; text: string }
  | { is: "remove"; node: Node }
  | { is: "include"; text: string };

export interface Proposal {
  /** From 0 to 10: the likelier the slip and the milder the change, the lower. */
  cost: number;
  /** The first gives the line. */
  steps: Step[];
  cause?: Partial<ProgramCause>;
  /** It changes a declaration, so it cannot stand behind a switch, and is worth a build of its own. */
  needsBuild?: boolean;
}

export const replace = (node: Node, text: string, span: Span = node): Step => ({
  is: "replace",
  node,
  span,
  text,
});
export const before = (node: Node, text: string): Step => ({ is: "before", node, text });
export const after = (node: Node, text: string): Step => ({ is: "after", node, text });
export const remove = (node: Node): Step => ({ is: "remove", node });
export const withOperator = (node: Node, text: string): Step => replace(node, text, node.operator);
export const swap = (one: Node, other: Node): Step[] => [
  replace(one, other.text),
  replace(other, one.text),
];

export const costing = (cost: number, ...steps: Step[]): Proposal => ({ cost, steps });

export const showing = (
  kind: ProgramCause["kind"],
  name: string | undefined,
  proposal: Proposal,
): Proposal => ({
  ...proposal,
  cause: { kind, name },
});

function changeOf(source: Source, step: Step): Change {
  if (step.is === "include") {
    const at = source.text.search(/^[ \t]*#[ \t]*include/m);
    return { from: Math.max(0, at), to: Math.max(0, at), insert: `${step.text}\n` };
  }
  if (step.is === "replace") return { from: step.span.from, to: step.span.to, insert: step.text };
  const { from, to, parent } = step.node;
  const { isPython, comment } = source.dialect;
  const [[indent], [, rest]] = [source.around(from), source.around(to)];
  const isAlone = indent.trim() === "" && comment.test(rest);
  if (step.is === "remove") {
    const isNeeded = parent?.kind !== "block" || (isPython && parent.children.length === 1);
    if (isNeeded) return { from, to, insert: isPython ? "pass" : ";" };
    // It takes the line break before it, as another step may go on from the end of its line.
    const line = { from: Math.max(0, from - indent.length - 1), to: to + rest.length };
    return { ...(isAlone ? line : { from, to }), insert: "" };
  }
  const gap = isAlone ? `\n${indent}` : isPython ? "; " : " ";
  if (step.is === "before") return { from, to: from, insert: step.text + gap };
  const end = isAlone ? to + rest.length : to;
  return { from: end, to: end, insert: gap + step.text };
}

/** A missing statement is put at the one after it, as a brace would tell the reader nothing. */
function placeOf(source: Source, step: Step): Pick<ProgramCause, "line" | "isAfter"> {
  if (step.is === "include") return { line: 1, isAfter: false };
  if (step.is === "replace") return { line: source.lineOf(step.span.from), isAfter: false };
  const siblings = step.node.parent?.children ?? [];
  const next = step.is === "after" ? siblings[siblings.indexOf(step.node) + 1] : step.node;
  return { line: source.lineOf((next ?? step.node).from), isAfter: !next };
}

export function editOf(source: Source, { cost, steps, cause }: Proposal): Edit {
  const changes = steps
    .map((step) => changeOf(source, step))
    .sort((one, other) => one.from - other.from || one.to - other.to);
  return {
    cost,
    changes,
    cause: { kind: "changed", ...placeOf(source, steps[0] as Step), ...cause },
  };
}

export function applied(text: string, { changes }: Pick<Edit, "changes">): string {
  return changes.reduceRight(
    (all, { from, to, insert }) => all.slice(0, from) + insert + all.slice(to),
    text,
  );
}

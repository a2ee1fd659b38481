// The small changes that might mend a program. The core tries them, and nothing here judges one.

import type { Band, Clues, Edit } from "../../generated/core";
import { conditionEdits } from "./conditions";
import { pythonEdits } from "./idioms";
import { markEdits } from "./marks";
import { moveEdits } from "./moves";
import { nameEdits } from "./names";
import { applied, editOf, type Proposal } from "./proposal";
import type { Source } from "./source";
import { statementEdits } from "./statements";
import { textEdits } from "./texts";
import { valueEdits } from "./values";

/** A long program has thousands, and they would not be built within the limit. */
const MOST_IN_A_BAND = 700;

export interface Proposed {
  proposal: Proposal;
  edit: Edit;
}

/** A statement that names a variable outside its scope would only spoil the build. */
function isInScope(source: Source, { steps }: Proposal): boolean {
  return steps.every((step) => {
    if (step.is !== "before" && step.is !== "after") return true;
    const at = step.is === "after" ? { ...step.node, from: step.node.to } : step.node;
    const visible = source.visibleAt(at).map(({ name }) => name);
    const names: string[] =
      step.text.replace(/"[^"]*"|'[^']*'/g, "").match(/(?<![\w.]|->)[A-Za-z_]\w*/g) ?? [];
    const isDeclared = (name: string): boolean =>
      new RegExp(`\\b(for|int) ${name}\\b`).test(step.text);
    return names.every(
      (name) =>
        visible.includes(name) ||
        isDeclared(name) ||
        !source.variables.some((one) => one.name === name),
    );
  });
}

/** The cheapest first, and no two that give the same program. `isUsable` is asked of each. */
export function propose(
  source: Source,
  clues: Clues,
  { least, most }: Band,
  isUsable: (proposal: Proposal) => boolean = () => true,
): Proposed[] {
  const proposals = [
    ...moveEdits(source, clues),
    ...markEdits(source),
    ...conditionEdits(source, clues),
    ...valueEdits(source, clues),
    ...nameEdits(source),
    ...textEdits(source, clues),
    ...statementEdits(source),
    ...(source.dialect.isPython ? pythonEdits(source) : []),
  ];
  const seen = new Set([source.text]);
  const proposed: Proposed[] = [];
  const inBand = proposals.filter(({ cost }) => cost >= least && cost < most);
  for (const proposal of inBand.sort((one, other) => one.cost - other.cost)) {
    const edit = editOf(source, proposal);
    const isApart = edit.changes.every(
      (change, at) => (edit.changes[at - 1]?.to ?? 0) <= change.from,
    );
    const text = applied(source.text, edit);
    if (!isApart || seen.has(text) || !isInScope(source, proposal) || !isUsable(proposal)) continue;
    seen.add(text);
    if (proposed.push({ proposal, edit }) === MOST_IN_A_BAND) break;
  }
  return proposed;
}

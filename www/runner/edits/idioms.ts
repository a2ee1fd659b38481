// The slips that only Python allows.

import { before, costing, type Proposal, replace, showing } from "./proposal";
import type { Source } from "./source";
import { argumentsOf, calleeOf, contains, type Node, operatorOf, within } from "./tree";

/** A function sets a variable of its own, where the outer one was meant. */
function* scopes(source: Source): Iterable<Proposal> {
  for (const { name, scope, node } of source.variables) {
    const body = scope.kind === "function" ? scope.children.at(-1) : undefined;
    const outer = source.variables.find(
      (other) => other.name === name && other.scope !== scope && contains(other.scope, scope),
    );
    if (!body?.children[0] || !contains(body, node) || !outer || node.parent?.kind !== "assign")
      continue;
    const keyword = outer.scope === source.root ? "global" : "nonlocal";
    yield showing("missing", name, costing(1.7, before(body.children[0], `${keyword} ${name}`)));
  }
}

function* calls(source: Source): Iterable<Proposal> {
  for (const call of source.all("call")) {
    const [callee, given] = [calleeOf(call), argumentsOf(call)];
    const list = call.children[1] as Node;
    const [first] = given;
    if (callee === "input" && first) yield costing(1.5, replace(list, "()"));
    if (["readline", "input"].includes(callee) && call.parent?.kind !== "member")
      yield costing(3, replace(call, `${call.text}.strip()`));
    if (callee === "set" && !first)
      for (const text of startsAt(source, call))
        yield showing("start-unmarked", undefined, costing(4.5, replace(call, `{${text}}`)));
    if (callee === "append" && first) yield costing(4.5, replace(first, `list(${first.text})`));
    if (callee !== "print" || !first) continue;
    if (first.text.startsWith("[") || first.kind !== "text")
      yield costing(3.5, replace(first, `*${first.text}`));
    if (given.length > 1)
      yield costing(3.5, replace(list, `(${source.text.slice(given[1]?.from, list.to)}`));
    if (!/\bend=/.test(call.text))
      for (const end of ["", " "])
        yield costing(3.9, replace(list, `${list.text.slice(0, -1)}, end="${end}")`));
    if (given.length > 1 && !/\bsep=/.test(call.text))
      yield costing(3.9, replace(list, `${list.text.slice(0, -1)}, sep="")`));
    if (given.length === 1) yield costing(5.5, replace(first, `"YES" if ${first.text} else "NO"`));
  }
}

/** What stands beside an empty set in a call, alone and in pairs. */
function startsAt(source: Source, set: Node): string[] {
  const names = (set.parent?.kind === "list" ? set.parent.children : [])
    .filter(({ kind }) => kind === "name")
    .map(({ text }) => text);
  const tuples = source
    .all("list")
    .filter(
      (one) =>
        one.text.startsWith("(") &&
        one.parent?.kind === "list" &&
        Math.abs(source.lineOf(one.from) - source.lineOf(set.from)) < 3,
    );
  return [...names, `(${names.slice(0, 2).join(", ")})`, ...tuples.map(({ text }) => text)];
}

export function* pythonEdits(source: Source): Iterable<Proposal> {
  yield* scopes(source);
  yield* calls(source);
  for (const node of source.all("text"))
    if (/^["'].*\{\w.*\}/.test(node.text)) yield costing(1.5, replace(node, `f${node.text}`));
  // Each row would be the same list.
  for (const node of source.all("binary").filter((one) => operatorOf(one) === "*")) {
    const [rows, count] = node.children as [Node, Node];
    const row = rows.kind === "list" ? rows.children[0] : undefined;
    if (row && within(row).some(({ kind }) => kind === "list"))
      yield costing(
        1,
        replace(
          node,
          `[${row.text} for _ in range(${count.kind === "group" ? count.text.slice(1, -1) : count.text})]`,
        ),
      );
  }
}

// Edits that put one name for another: a row for a column, a cell for its neighbour.

import { costing, type Proposal, replace, swap } from "./proposal";
import type { Source } from "./source";
import {
  baseOf,
  contains,
  enclosing,
  isLiteral,
  type Node,
  neighbours,
  operatorOf,
  type Variable,
  within,
} from "./tree";

/** The names that could stand where `node` does. */
function alternativesTo(source: Source, node: Node): string[] {
  if (node.kind === "field") {
    const own = source.variables.find(
      ({ name, scope }) => name === node.text && scope.kind === "class",
    );
    const fields = source.variables.filter(
      ({ scope, rank }) => scope === own?.scope && rank === own.rank,
    );
    const used = source
      .all("field")
      .filter(
        ({ parent }) => parent?.parent?.kind !== "call" || parent.parent.children[0] !== parent,
      );
    const names = own
      ? fields.map(({ name }) => name)
      : used.includes(node)
        ? used.map(({ text }) => text)
        : [];
    return [...new Set(names)].filter((name) => name !== node.text);
  }
  const own = source.variableOf(node);
  if (
    !own ||
    (source.dialect.isPython && node.parent?.parent?.kind === "function") ||
    node.parent?.kind === "declaration"
  )
    return [];
  const isSet =
    node.parent?.children[0] === node && ["assign", "update"].includes(node.parent.kind);
  const isPlain = (type: string): boolean => /^(int|bool|char)$/.test(type);
  const isAlike = ({ name, rank, type, isConstant }: Variable): boolean =>
    name !== own.name &&
    rank === own.rank &&
    !(isSet && isConstant) &&
    (type === own.type ||
      (rank > 0 && isPlain(type) && isPlain(own.type) && baseOf(node.parent ?? node) === node));
  return source
    .visibleAt(node)
    .filter(isAlike)
    .map(({ name }) => name);
}

const arePartners = (source: Source, node: Node, name: string): boolean =>
  source.arePartners(node.text, name) || node.kind === "field";

function* singleNames(source: Source): Iterable<Proposal> {
  const calls = source.searchCallsIn(source.root);
  const isRead = (node: Node): boolean =>
    !calls.includes(node.parent?.parent as Node) &&
    !source.variables.some((one) => one.node === node);
  const read = new Set(
    source
      .all("name")
      .filter(isRead)
      .map(({ text }) => text),
  );
  for (const node of source.all("name", "field"))
    for (const name of alternativesTo(source, node)) {
      // A partner that is at most handed on was very likely meant.
      const ofPartner = read.has(name) || node.kind === "field" || !isRead(node) ? 5.2 : 1.95;
      yield costing(
        arePartners(source, node, name) ? ofPartner : source.isInSearch(node) ? 8.6 : 8.8,
        replace(node, name),
      );
    }
}

/** As far as it is plain to see. Values that differ in it cannot change places. */
function typeOf(source: Source, node: Node): string {
  if (node.kind === "unary") return operatorOf(node) === "&" ? "address" : "number";
  if (node.kind === "text" || node.kind === "truth" || node.kind === "list") return node.kind;
  const variable = node.kind === "name" ? source.variableOf(node) : undefined;
  const isNumber = variable
    ? source.numbersAt(node).includes(variable)
    : !/^(sizeof|vector|std::)|\.(begin|end)\(/.test(node.text);
  return isNumber ? "number" : `${variable?.type ?? node.text} ${variable?.rank}`;
}

/** Two values change places, or both give way to another pair. */
function* pairs(source: Source): Iterable<Proposal> {
  const all = source.rows().flatMap(neighbours);
  const named = all.filter((pair) => pair.every(({ kind }) => kind === "name"));
  const known = [
    ...new Map(named.map((pair) => [pair.map(({ text }) => text).join(), pair])).values(),
  ];
  for (const [one, other] of all.filter(
    ([one, other]) => typeOf(source, one) === typeOf(source, other),
  )) {
    if (one.text !== other.text) yield costing(3.9, ...swap(one, other));
    const isPlain = [one, other].every(
      (node) => isLiteral(node) || (node.kind === "name" && source.variableOf(node)?.rank === 0),
    );
    const numbers = isPlain ? source.numbersAt(one).map(({ name }) => name) : [];
    for (const [first, second] of known) {
      if (
        ![first, second].every(
          ({ text }) => numbers.includes(text) && text !== one.text && text !== other.text,
        )
      )
        continue;
      const cost =
        one.parent?.kind === "index"
          ? 5.1
          : source.isInSearch(one) && source.searchCallsIn(one.parent?.parent ?? one).length > 0
            ? 4.7
            : 7.6;
      yield costing(cost, replace(one, first.text), replace(other, second.text));
    }
  }
}

/** Two names change places throughout a condition or a statement, as `n` and `m` do. */
function* exchanges(source: Source): Iterable<Proposal> {
  const parts = source.nodes.filter(
    (node) => node.isTest || ["statement", "return", "declaration"].includes(node.kind),
  );
  const headers = neighbours(source.all("loop")).filter(([outer, inner]) => contains(outer, inner));
  const groups = [
    ...parts.map(within),
    ...headers.map((loops) =>
      loops.flatMap(({ children }) => children.slice(0, -1).flatMap(within)),
    ),
  ];
  for (const group of groups) {
    const uses = group.filter(
      (node) =>
        node.kind === "name" &&
        enclosing(node, "function") === enclosing(group[0] as Node, "function"),
    );
    const names = [
      ...new Set(uses.filter((node) => source.variableOf(node)).map(({ text }) => text)),
    ];
    for (const [at, one] of names.entries())
      for (const other of names.slice(at + 1).filter((name) => source.arePartners(one, name))) {
        const both = uses.filter(({ text }) => text === one || text === other);
        if (
          both.every((node) =>
            alternativesTo(source, node).includes(node.text === one ? other : one),
          )
        )
          yield costing(4.1, ...both.map((node) => replace(node, node.text === one ? other : one)));
      }
  }
}

/** A declaration that hides the variable which it was meant to set. */
function* shadows(source: Source): Iterable<Proposal> {
  for (const { name, node, initial, scope, rank } of source.variables) {
    const declaration = node.parent;
    if (
      !initial ||
      rank > 0 ||
      scope.kind !== "block" ||
      declaration?.children.length !== 1 ||
      source.dialect.isPython
    )
      continue;
    if (!source.visibleAt(declaration).some((outer) => outer.name === name && outer.rank === 0))
      continue;
    yield { ...costing(1.7, replace(declaration, `${node.text};`)), needsBuild: true };
  }
}

/** The members of a point, which braces fill in their order. */
function* members(source: Source): Iterable<Proposal> {
  for (const { children } of source
    .all("declaration")
    .filter(({ parent }) => parent?.kind === "class"))
    for (const [one, other] of children.length === 2 ? neighbours(children) : [])
      yield { ...costing(4.95, ...swap(one, other)), needsBuild: true };
}

export function* nameEdits(source: Source): Iterable<Proposal> {
  yield* singleNames(source);
  yield* pairs(source);
  yield* exchanges(source);
  yield* shadows(source);
  yield* members(source);
}

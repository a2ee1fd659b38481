// Edits to conditions: their comparisons, how their parts are joined, and a part too many or too few.

import type { Clues } from "../../generated/core";
import { costing, type Proposal, replace, withOperator } from "./proposal";
import { reads, type Source } from "./source";
import {
  atomsOf,
  COMPARISONS,
  chainOf,
  enclosing,
  indicesOf,
  isComparison,
  isCondition,
  isLiteral,
  isLogic,
  isNot,
  isWholeIndex,
  type Node,
  neighbours,
  operatorOf,
  within,
} from "./tree";

const BOUNDARY: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const REVERSED: Record<string, string> = {
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
  "==": "!=",
  "!=": "==",
};
const OPPOSITE: Record<string, string> = {
  "&&": "||",
  "||": "&&",
  and: "or",
  or: "and",
  in: "not in",
  "not in": "in",
};

export const isBound = (node: Node): boolean => isComparison(node) && operatorOf(node) in BOUNDARY;

/** The conditions that are no part of a larger one. */
const wholeConditions = (source: Source): Node[] =>
  source.nodes.filter(
    (node) =>
      node.isTest ||
      ((isLogic(node) || isComparison(node)) && !isCondition(node) && !isComparison(node.parent)),
  );

function costOfComparison(from: string, to: string): number {
  if (BOUNDARY[from] === to) return 2;
  if (from.endsWith("=") && to.endsWith("=") && (from === "==" || to === "==")) return 3;
  return REVERSED[from] === to ? 3.8 : 5.5;
}

function* comparisons(source: Source): Iterable<Proposal> {
  for (const node of source.nodes.filter(isComparison)) {
    const from = operatorOf(node);
    if (from === "==" && node.parent?.kind === "statement")
      yield costing(1, withOperator(node, "="));
    // Letters are the same or not. To order them would pass only by luck.
    const isOfLetters = node.children.some(({ kind }) => kind === "text");
    for (const to of (isOfLetters ? ["==", "!="] : COMPARISONS).filter((one) => one !== from))
      yield costing(
        costOfComparison(from, to) + (node.parent?.kind === "loop" ? 0.1 : 0),
        withOperator(node, to),
      );
  }
  // Whoever gets the bound of the rows wrong gets that of the columns wrong too.
  for (const test of wholeConditions(source)) {
    const bounds = within(test).filter(isBound);
    for (const [at, one] of bounds.entries())
      for (const other of bounds
        .slice(at + 1)
        .filter((node) => operatorOf(node) === operatorOf(one))) {
        const to = BOUNDARY[operatorOf(one)] ?? "";
        yield costing(2.2, withOperator(one, to), withOperator(other, to));
      }
  }
  for (const node of source.all("assign"))
    if (operatorOf(node) === "=" && (isCondition(node) || node.parent?.kind === "return"))
      yield costing(1, withOperator(node, "=="));
}

/** `a & 1 == 0` compares first, and `a or b and c` joins the last two first. */
function* brackets(source: Source): Iterable<Proposal> {
  for (const node of source.all("binary")) {
    const [left, right] = node.children as [Node, Node];
    const bracketed = (from: number, to: number): string =>
      `${source.text.slice(node.from, from)}(${source.text.slice(from, to)})${source.text.slice(to, node.to)}`;
    const isLooser = (inner: Node): boolean =>
      inner.kind === "binary" &&
      !(isLogic(node) && !isLogic(inner)) &&
      !isComparison(node) &&
      operatorOf(inner) !== operatorOf(node);
    const cost = isComparison(left) || isComparison(right) ? 1 : 4.8;
    if (["<<", ">>"].includes(operatorOf(node))) continue;
    if (isLooser(right))
      yield costing(cost, replace(node, bracketed(node.from, right.children[0]?.to ?? node.to)));
    if (isLooser(left) && isLogic(node))
      yield costing(cost, replace(node, bracketed(left.children[1]?.from ?? node.from, node.to)));
  }
  for (const node of source.all("choice")) {
    const printed = node.children[0];
    if (operatorOf(printed) !== "<<" || !printed?.children[1]) continue;
    const at = printed.children[1].from - node.from;
    yield costing(1, replace(node, `${node.text.slice(0, at)}(${node.text.slice(at)})`));
  }
}

function* joints(source: Source): Iterable<Proposal> {
  for (const node of source.all("binary").filter((one) => operatorOf(one) in OPPOSITE)) {
    const to = OPPOSITE[operatorOf(node)] ?? "";
    yield costing(4, withOperator(node, to));
    if (!isLogic(node)) continue;
    const [left, right] = node.children as [Node, Node];
    yield costing(9, replace(node, left.text));
    if (!isLogic(left)) yield costing(9, replace(node, right.text));
    if (operatorOf(node.parent) === operatorOf(node) || chainOf(node).length < 3) continue;
    yield costing(
      4.2,
      replace(
        node,
        chainOf(node)
          .map(({ text }) => text)
          .join(` ${to} `),
      ),
    );
    // The cell must not be looked at before its bounds are.
    const [first, ...rest] = chainOf(node).map(({ text }) => text);
    yield costing(5.5, replace(node, [...rest, first].join(` ${operatorOf(node)} `)));
  }
  for (const node of source.nodes.filter(isNot)) {
    const inner = node.children[0] as Node;
    yield costing(4, replace(node, inner.text));
  }
  for (const node of wholeConditions(source).flatMap(atomsOf))
    if (!isComparison(node) && !isNot(node) && !isLiteral(node) && node.kind !== "assign")
      yield costing(
        4.5,
        replace(node, source.dialect.not(node.kind === "binary" ? `(${node.text})` : node.text)),
      );
}

/** The other bound of a coordinate that is tested, and the same bound of the other coordinate. */
function* missingBounds(source: Source, test: Node): Iterable<[cost: number, part: string]> {
  const bounds = within(test).filter(isBound);
  const numbers = source.numbersAt(test).map(({ name }) => name);
  const partnersOf = (name: string): string[] =>
    numbers.filter((one) => source.arePartners(one, name));
  const isRefusal =
    within(test).some((node) => operatorOf(node) === source.dialect.or) ||
    /^>/.test(operatorOf(bounds[0]));
  const lower = (name: string): string[] =>
    isRefusal ? [`${name} < 0`, `${name} < 1`] : [`${name} >= 0`, `${name} >= 1`];
  const subjects = [...new Set(bounds.map(({ children }) => (children[0] as Node).text))].filter(
    (text) => !/^\d/.test(text),
  );
  for (const subject of subjects) for (const part of lower(subject)) yield [6, part];
  for (const [one, other] of neighbours(subjects))
    for (const [at, part] of lower(one).entries())
      yield [
        6.2,
        `${part} ${isRefusal ? source.dialect.or : source.dialect.and} ${lower(other)[at]}`,
      ];
  const limits = new Set(
    bounds.flatMap(({ children }) => [
      (children[1] as Node).text,
      ...partnersOf((children[1] as Node).text),
    ]),
  );
  const operators = new Set(bounds.map(operatorOf));
  for (const subject of new Set([...subjects, ...subjects.flatMap(partnersOf)]))
    for (const limit of limits)
      for (const operator of operators)
        if (limit !== subject)
          yield [subjects.includes(subject) ? 7 : 8.5, `${subject} ${operator} ${limit}`];
}

/** A look at a table, for the cell that the function looks at elsewhere. */
function* missingLooks(
  source: Source,
  test: Node,
  clues: Clues,
): Iterable<[cost: number, part: string]> {
  const { not, letter, isPython } = source.dialect;
  const looks = within(enclosing(test, "function") ?? test).filter(isWholeIndex);
  const visible = source.visibleAt(test);
  const isKnown = (look: Node): boolean =>
    within(look).every(
      (node) => node.kind !== "name" || visible.some(({ name }) => name === node.text),
    );
  const cells = new Set(
    looks
      .filter((look) => indicesOf(look).length === 2 && isKnown(look))
      .map((look) =>
        indicesOf(look)
          .map(({ text }) => `[${text}]`)
          .join(""),
      ),
  );
  const walls = [...new Set(clues.input.match(/[X#]/g))];
  for (const { name, type, isConstant } of visible.filter(({ rank }) => rank === 2))
    for (const look of isConstant ? [] : Array.from(cells, (cell) => name + cell)) {
      const hasLetters = /char|string/.test(type);
      if (!hasLetters)
        yield* [
          [6.5, look],
          [6.5, not(look)],
        ];
      for (const wall of hasLetters || isPython ? walls : [])
        yield* [
          [6.5, `${look} == ${letter(wall)}`],
          [6.5, `${look} != ${letter(wall)}`],
        ];
    }
}

/** A count against its goal, or a flag that ends the search. */
function* missingGoals(source: Source, test: Node): Iterable<[cost: number, part: string]> {
  const search = enclosing(test, "function") as Node;
  const outer = source
    .visibleAt(test)
    .filter(({ scope, rank }) => rank === 0 && !within(search).includes(scope));
  const set = within(search).filter(
    (node) => node.kind === "assign" && isLiteral(node.children[1] ?? node),
  );
  if (test.parent?.kind === "loop")
    for (const { name } of [...outer, ...source.numbersAt(test)])
      if (set.some(({ children }) => children[0]?.text === name) || /ok|found|flag/i.test(name))
        yield [4.6, source.dialect.not(name)];
  if (!atomsOf(test).every((atom) => operatorOf(atom) === "==")) return;
  for (const { name } of source.parametersOf(search).filter(({ rank }) => rank === 0))
    for (const goal of ["0", ...outer.map((one) => one.name)]) yield [7, `${name} == ${goal}`];
}

/** A test of a letter that names the wrong one, or too few. */
function* letterTests(source: Source, { input }: Clues): Iterable<Proposal> {
  const { letter, and, or } = source.dialect;
  const letters = [...new Set(input.match(/[^\d\s]/g)), "\\n", " "].map(letter);
  for (const node of source.nodes.filter(isComparison)) {
    const [subject, known] = node.children as [Node, Node];
    if (known.kind !== "text" || !["==", "!="].includes(operatorOf(node))) continue;
    const joint = operatorOf(node) === "==" ? or : and;
    const isLast = operatorOf(node.parent) !== joint || node.parent?.children[1] === node;
    for (const other of letters.filter((one) => one !== known.text)) {
      yield costing(4.6, replace(node, `${subject.text} ${REVERSED[operatorOf(node)]} ${other}`));
      const both = `${node.text} ${joint} ${subject.text} ${operatorOf(node)} ${other}`;
      const isApart = isLogic(node.parent) && operatorOf(node.parent) !== joint;
      if (isLast && !reads(node)) yield costing(6.1, replace(node, isApart ? `(${both})` : both));
    }
  }
}

function* missingParts(source: Source, clues: Clues): Iterable<Proposal> {
  const { and, or } = source.dialect;
  const isOfSearch = (test: Node): boolean =>
    source.isInSearch(test) || (enclosing(test, "function")?.name ?? "main") !== "main";
  for (const test of wholeConditions(source).filter(isOfSearch)) {
    const isLoop = test.parent?.kind === "loop";
    const parts = [
      ...(isLoop ? [] : [...missingBounds(source, test), ...missingLooks(source, test, clues)]),
      ...(source.isInSearch(test) ? missingGoals(source, test) : []),
    ];
    const written = test.text.replace(/\s/g, "");
    for (const [cost, part] of parts.filter(
      ([, text]) => !written.includes(text.replace(/\s/g, "")),
    ))
      for (const joint of isLogic(test) ? [operatorOf(test)] : isLoop ? [and] : [and, or]) {
        // A bound must be tested before the cell is looked at.
        const operands = isLogic(test) ? chainOf(test) : [test];
        const look = /^[\w .+-]+ [<>]/.test(part)
          ? operands.find(({ text }) => text.includes("["))
          : undefined;
        const at = (look?.from ?? test.to) - test.from;
        const added = look ? `${part} ${joint} ` : ` ${joint} ${part}`;
        yield costing(cost, replace(test, test.text.slice(0, at) + added + test.text.slice(at)));
      }
  }
}

export function* conditionEdits(source: Source, clues: Clues): Iterable<Proposal> {
  yield* comparisons(source);
  yield* brackets(source);
  yield* joints(source);
  yield* letterTests(source, clues);
  yield* missingParts(source, clues);
}

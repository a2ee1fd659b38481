// Edits to the flow of control: a result that is dropped, a wrong jump, a statement out of place.

import { isBound } from "./conditions";
import { after, before, costing, type Proposal, remove, replace, showing, swap } from "./proposal";
import { prints, reads, type Source } from "./source";
import {
  ancestorsOf,
  argumentsOf,
  atomsOf,
  calleeOf,
  contains,
  enclosing,
  isLiteral,
  type Node,
  neighbours,
  operatorOf,
  within,
} from "./tree";

const isSimple = ({ kind }: Node): boolean => ["statement", "return", "jump"].includes(kind);
const isInBlock = ({ parent }: Node): boolean => parent?.kind === "block";
const blocksOf = ({ children }: Node): Node[] => children.filter(({ kind }) => kind === "block");

/** The ways to leave the function around `node`, with no value or with each truth. */
function returnsAt(source: Source, node: Node): string[] {
  const own = enclosing(node, "function");
  const returns = own
    ? within(own).filter((one) => one.kind === "return" && enclosing(one, "function") === own)
    : [];
  if (!own) return [];
  const hasValue = returns.some(({ children }) => children.length > 0);
  return hasValue ? source.dialect.truths.map((truth) => `return ${truth}`) : ["return"];
}

const jumpsAt = (source: Source, node: Node): string[] => [
  ...(enclosing(node, "loop", "function")?.kind === "loop" ? ["continue", "break"] : []),
  ...returnsAt(source, node),
];

/** The variables outside a search that it sets to a constant. */
function flagsOf(source: Source, search: Node): string[] {
  const settings = within(search).filter(
    (node) => operatorOf(node) === "=" && isLiteral(node.children[1] ?? node),
  );
  const flags = settings
    .map(({ children }) => children[0] as Node)
    .filter(({ kind }) => kind === "name");
  return [
    ...new Set(
      flags
        .filter((flag) => source.variableOf(flag)?.scope.kind !== "loop")
        .map(({ text }) => text),
    ),
  ];
}

function* droppedResults(source: Source): Iterable<Proposal> {
  const { statement, ifThen, truths } = source.dialect;
  const hasValue = (call: Node): boolean =>
    source
      .all("function")
      .some(
        (one) =>
          one.name === calleeOf(call) && returnsAt(source, one.children.at(-1) as Node).length > 1,
      );
  for (const node of source.all("statement", "return")) {
    const [call] = node.children;
    if (call?.kind === "name" && node.kind === "return" && enclosing(node, "loop"))
      yield costing(3, replace(node, ifThen(call.text, `return ${call.text}`)));
    if (!call || !hasValue(call)) continue;
    const kept = (cost: number, text: string): Proposal =>
      showing("dropped-result", calleeOf(call), costing(cost, replace(node, text)));
    const onSuccess = ifThen(call.text, `return ${truths[1]}`);
    if (node.kind === "return") {
      if (enclosing(node, "loop")) yield costing(2.5, replace(node, onSuccess));
      continue;
    }
    if (source.isInSearch(node)) yield kept(2.3, onSuccess);
    if (enclosing(node, "function")) yield kept(2.4, statement(`return ${call.text}`));
    const set = new Set(source.all("assign").map(({ children }) => children[0]?.text));
    for (const { name, initial, isConstant } of source
      .visibleAt(node)
      .filter((one) => one.type === "bool" || source.numbersAt(node).includes(one)))
      if (!isConstant && ((initial && isLiteral(initial)) || set.has(name)))
        for (const operator of ["+=", "="])
          yield kept(4.2, statement(`${name} ${operator} ${call.text}`));
  }
  for (const node of source
    .all("return")
    .filter((one) => source.isInSearch(one) && isLiteral(one.children[0] ?? one))) {
    const numbers = source.numbersAt(node).map(({ name }) => name);
    const counts = source.parametersOf(enclosing(node, "function") as Node).map(({ name }) => name);
    for (const count of counts.filter((name) => numbers.includes(name)))
      for (const goal of ["0", ...numbers.filter((name) => !counts.includes(name))])
        yield costing(8, replace(node.children[0] as Node, `${count} == ${goal}`));
  }
}

function* jumps(source: Source): Iterable<Proposal> {
  const { statement, ifThen } = source.dialect;
  const missing = (cost: number, name: string, step: ReturnType<typeof after>): Proposal =>
    showing("missing", name, costing(cost, step));
  for (const node of source.all("jump", "return")) {
    for (const jump of jumpsAt(source, node)) yield costing(4.3, replace(node, statement(jump)));
    yield showing("surplus", undefined, costing(6.8, remove(node)));
  }
  const ends = [...source.all("if").flatMap(blocksOf), ...source.searches.flatMap(blocksOf)];
  for (const last of ends.flatMap(({ children }) => children.slice(-1)))
    for (const jump of ["jump", "return"].includes(last.kind) ? [] : jumpsAt(source, last))
      yield missing(
        prints(last) ? 3.5 : 4.5,
        jump.split(" ")[0] ?? "",
        after(last, statement(jump)),
      );
  // A search that goes on after it has found its answer.
  for (const search of source.searches)
    for (const flag of flagsOf(source, search)) {
      const body =
        search.children.at(-1)?.children.filter(({ kind }) => kind !== "declaration") ?? [];
      const calls = source
        .searchCallsIn(search)
        .flatMap(({ parent }) =>
          parent?.kind === "statement" && isInBlock(parent) ? [parent] : [],
        );
      const stop = ifThen(
        flag,
        returnsAt(source, search.children.at(-1) as Node).at(-1) ?? "return",
      );
      if (body[0]) yield missing(3.7, flag, before(body[0], stop));
      for (const call of calls) yield missing(3.8, flag, after(call, stop));
    }
  // The line of zeros that ends the input.
  for (const loop of source.all("loop").filter((one) => reads(one) && !enclosing(one, "loop"))) {
    const read = within(loop).find((node) => (node.isTest || isSimple(node)) && reads(node));
    const first =
      read && within(read).find((node) => node.kind === "name" && source.variableOf(node));
    const body = blocksOf(loop)[0]?.children ?? [];
    const place = body.find(({ from }) => read && from > read.to);
    if (first && place)
      yield missing(4.4, "break", before(place, ifThen(`${first.text} == 0`, "break")));
  }
}

/** A flag or a count that is read, and that the search never sets. */
function* unsetResults(source: Source, search: Node): Iterable<Proposal> {
  const { statement, truths, isPython } = source.dialect;
  const set = within(search)
    .filter(({ kind }) => kind === "assign" || kind === "update")
    .map(({ children }) => children[0]?.text);
  const goals = within(search)
    .filter((node) => node.kind === "if" && node.children[0]?.text.includes("=="))
    .flatMap(blocksOf);
  for (const place of goals.flatMap(({ children }) => children.slice(0, 1)))
    for (const { name, type, scope, isConstant, rank } of source.visibleAt(place)) {
      const values = source
        .all("assign")
        .filter(({ children }) => children[0]?.text === name)
        .map(({ children }) => children[1] as Node);
      const isRead = source.nodes.some(
        (node) =>
          node.text === name && reads(enclosing(node, "statement", "loop")?.children[0] ?? node),
      );
      if (
        rank > 0 ||
        isConstant ||
        isRead ||
        contains(search, scope) ||
        set.includes(name) ||
        !values.every(isLiteral)
      )
        continue;
      const texts =
        type === "bool"
          ? [`${name} = true`]
          : [`${name} = ${truths[1]}`, isPython ? `${name} += 1` : `${name}++`];
      for (const text of texts)
        yield showing("missing", name, costing(3.3, before(place, statement(text))));
    }
}

function* heads(source: Source): Iterable<Proposal> {
  for (const node of source.all("if", "loop")) {
    const [test, body] = [node.children.find(({ isTest }) => isTest), node.children.at(-1)];
    // A semicolon after the head, which ends the statement there.
    if (body?.text === ";") yield { ...costing(1, replace(body, "")), needsBuild: true };
    if (node.kind === "if" && test && reads(test) && node.children.length === 2)
      yield costing(3, replace(node, `while${node.text.slice(2)}`));
    if (node.kind === "if" && node.children.length === 2 && body && isSimple(body))
      yield costing(7, replace(node, body.text));
    const rest = node.kind === "if" ? node.children.slice(2)[0] : undefined;
    const keyword =
      rest && /(else\s+|el)(?=(if\s*)?$)/.exec(source.text.slice(node.from, rest.from));
    if (keyword && (rest.isTest || rest.kind === "if")) {
      const at = keyword.index;
      yield costing(
        5.6,
        replace(node, node.text.slice(0, at) + node.text.slice(at + keyword[0].length)),
      );
    }
    // Lines that are indented as its body, but lack the braces.
    const indentOf = (one: Node): number => source.around(one.from)[0].length;
    const later = node.parent?.children.filter(({ from }) => from > node.from) ?? [];
    const end = later.findIndex((one) => !body || indentOf(one) !== indentOf(body));
    const last = later.slice(0, end < 0 ? undefined : end).at(-1);
    if (body && last && body.kind !== "block" && indentOf(body) > indentOf(node))
      yield {
        ...costing(1.2, replace(body, `{ ${body.text}`), after(last, "}")),
        needsBuild: true,
      };
  }
}

/** The text of `node`, with its later lines indented as they would be beside `place`. */
function moved(source: Source, node: Node, place: Node): string {
  const [[from], [to]] = [source.around(node.from), source.around(place.from)];
  return (from + to).trim() === "" ? node.text.replaceAll(`\n${from}`, `\n${to}`) : node.text;
}

function* order(source: Source): Iterable<Proposal> {
  const misplaced = (cost: number, ...steps: Proposal["steps"]): Proposal =>
    showing("misplaced", undefined, costing(cost, ...steps));
  const isMovable = (node: Node): boolean =>
    (isSimple(node) || node.kind === "if") && node.text.split("\n").length <= 6;
  for (const block of source.all("block")) {
    const statements = block.children;
    for (const [one, other] of neighbours(statements)) {
      if (isMovable(one) && isMovable(other)) yield misplaced(5, ...swap(one, other));
      const inner = one.kind === "function" ? undefined : blocksOf(one).at(-1)?.children.at(-1);
      if (inner && isMovable(other))
        yield misplaced(5.2, remove(other), after(inner, moved(source, other, inner)));
      const head = other.kind === "loop" ? blocksOf(other)[0]?.children[0] : undefined;
      if (head && isSimple(one)) yield misplaced(6.4, remove(one), before(head, one.text));
    }
    for (const [at, node] of statements.entries())
      for (const [place, other] of isMovable(node) ? statements.entries() : [])
        if (
          place !== at &&
          Math.abs(place - at) <= 4 &&
          other.kind !== "declaration" &&
          other.kind !== "function"
        )
          yield misplaced(
            7.6 + Math.abs(place - at) / 10,
            remove(node),
            (place < at ? before : after)(other, node.text),
          );
    const last = statements.at(-1);
    const owners = ancestorsOf(block).filter(
      (one) => one.to === block.to || !source.dialect.isPython,
    );
    for (const owner of last && isMovable(last) && statements.length > 1
      ? owners.filter(isInBlock).slice(0, 2)
      : [])
      if (last && ["if", "loop"].includes(owner.kind))
        yield misplaced(4.6, remove(last), after(owner, moved(source, last, owner)));
  }
  for (const node of source.all("statement", "if").filter(isInBlock))
    yield showing("surplus", undefined, costing(9, remove(node)));
}

/** Statements that the program has elsewhere, or nearly. */
function* copies(source: Source): Iterable<Proposal> {
  const missing = (cost: number, step: ReturnType<typeof after>, name?: string): Proposal =>
    showing("missing", name, costing(cost, step));
  for (const jump of source.all("jump").filter((one) => isInBlock(one) && !source.isInSearch(one)))
    for (const node of within(enclosing(jump, "loop") ?? jump).filter(
      (one) => one.kind === "statement" && (reads(one) || prints(one)),
    ))
      yield missing(
        reads(node) && node === node.parent?.children.at(-1) ? 2.5 : 5.9,
        before(jump, node.text),
      );
  // A verdict for a case that is decided without a search.
  for (const jump of source.all("jump").filter((one) => isInBlock(one) && !source.isInSearch(one)))
    for (const print of source.all("statement").filter(prints))
      for (const word of within(print).filter(
        ({ kind, text }) => kind === "text" && text.length > 3,
      )) {
        const choice = enclosing(word, "choice");
        if (choice)
          yield missing(
            5.9,
            before(
              jump,
              source.rewritten(print, (part) => (part === choice ? word.text : undefined)),
            ),
          );
      }
  for (const call of source.searchCallsIn(source.root).filter((one) => source.isInSearch(one))) {
    const statement = enclosing(call, "statement", "if", "loop", "return");
    // One of four calls that are written out.
    for (const step of statement && isInBlock(statement)
      ? argumentsOf(call)
          .slice(0, 2)
          .filter((one) => /[-+]\s*1$/.test(one.text))
      : []) {
      const turned = (part: Node): string | undefined =>
        part.text === step.text
          ? step.text.replace(/[-+](?=\s*1$)/, (sign) => (sign === "+" ? "-" : "+"))
          : undefined;
      yield missing(
        4.4,
        after(statement as Node, source.rewritten(statement as Node, turned)),
        calleeOf(call),
      );
    }
    yield* earlyBounds(source, call);
  }
}

/** The search tests its bounds on entry, though the next cell is used before the call. */
function* earlyBounds(source: Source, call: Node): Iterable<Proposal> {
  const search = enclosing(call, "function") as Node;
  const given = new Map(
    source.parametersOf(search).map(({ name }, at) => [name, argumentsOf(call)[at]?.text]),
  );
  const body = enclosing(call, "loop")?.children.at(-1)?.children ?? [];
  const use = body.find((node) =>
    within(node).some(
      ({ kind, children }) => kind === "index" && [...given.values()].includes(children[1]?.text),
    ),
  );
  for (const test of use
    ? within(search).filter(
        (node) => node.isTest && atomsOf(node).length > 1 && atomsOf(node).every(isBound),
      )
    : []) {
    const early = source.rewritten(test, ({ kind, text }) =>
      kind === "name" ? given.get(text) : undefined,
    );
    yield showing(
      "missing",
      undefined,
      costing(4, before(use as Node, source.dialect.ifThen(early, "continue"))),
    );
  }
}

export function* statementEdits(source: Source): Iterable<Proposal> {
  yield* droppedResults(source);
  yield* jumps(source);
  for (const search of source.searches) yield* unsetResults(source, search);
  yield* heads(source);
  yield* order(source);
  yield* copies(source);
}

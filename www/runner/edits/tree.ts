// A syntax tree with only the kinds that C, C++ and Python share, made from Lezer's.

import type { SyntaxNode } from "@lezer/common";

export type Kind =
  | "name"
  | "number"
  | "truth"
  | "text"
  | "binary"
  | "unary"
  /** `++` or `--`. */
  | "update"
  | "assign"
  /** The callee, and a list. */
  | "call"
  | "index"
  | "member"
  | "field"
  /** Arguments, a tuple, or what stands in braces. */
  | "list"
  | "group"
  | "choice"
  | "declaration"
  /** Its child, if any, is its first value. */
  | "declarator"
  /** An expression as a statement. */
  | "statement"
  | "return"
  | "jump"
  | "if"
  | "loop"
  | "block"
  | "function"
  | "class"
  | "other";

export interface Span {
  from: number;
  to: number;
  text: string;
}

export interface Node extends Span {
  kind: Kind;
  children: Node[];
  parent?: Node;
  operator?: Span;
  /** Of a function. */
  name?: string;
  /** It is the whole condition of its parent. */
  isTest?: boolean;
}

export interface Variable {
  name: string;
  /** Empty in Python. */
  type: string;
  /** How many indices it takes. A container counts as one. */
  rank: number;
  /** Where it is first named. */
  node: Node;
  scope: Node;
  initial?: Node;
  /** Of a C array. */
  sizes: Span[];
  isConstant: boolean;
}

export const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];
const LOGIC = ["||", "or", "&&", "and"];

export function spanOf(text: string, from: number, to: number): Span {
  const whole = text.slice(from, to);
  const start = to - whole.trimStart().length;
  return { from: start, to: start + whole.trim().length, text: whole.trim() };
}

export function nodeOf(
  kind: Kind,
  text: string,
  at: Omit<Span, "text">,
  children: Node[] = [],
): Node {
  const node: Node = { kind, ...spanOf(text, at.from, at.to), children };
  for (const child of children) child.parent = node;
  const [first, second] = children;
  if (first && second && (kind === "binary" || kind === "assign"))
    node.operator = spanOf(text, first.to, second.from);
  if (first && (kind === "unary" || kind === "update"))
    node.operator =
      first.from > node.from
        ? spanOf(text, node.from, first.from)
        : spanOf(text, first.to, node.to);
  return node;
}

export function partsOf(node: SyntaxNode): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  for (let part = node.firstChild; part; part = part.nextSibling)
    if (!part.name.endsWith("Comment")) parts.push(part);
  return parts;
}

/** From the loosest. */
export type Precedence = string[][];

/**
 * Lezer's grammars are for colouring, and group `a < 1 || b > n` and `not a and b` wrongly. So a run of
 * operators is laid flat, and grouped again.
 */
export function regrouped(
  top: SyntaxNode,
  text: string,
  precedence: Precedence,
  convert: (node: SyntaxNode) => Node,
): Node {
  // An operator is a node of the kind `other` that has one.
  const pieces: Node[] = [];
  const flatten = (node: SyntaxNode): void => {
    const parts = partsOf(node);
    const [first, second, last] = [parts[0], parts[1], parts.at(-1)];
    const isNot = node.name === "UnaryExpression" && first?.name === "not";
    if (!first || !second || !last || (node.name !== "BinaryExpression" && !isNot)) {
      pieces.push(convert(node));
      return;
    }
    if (!isNot) flatten(first);
    const from = isNot ? first.from : second.from;
    // C++'s `and` is parsed as `&&`, which is shorter.
    const operator = spanOf(
      text,
      from,
      text.startsWith("and", from) ? from + 3 : (parts.at(-2)?.to ?? last.from),
    );
    pieces.push({ ...nodeOf("other", text, operator), operator });
    flatten(last);
  };
  flatten(top);

  const levelOf = (piece: Node | undefined): number =>
    piece?.kind === "other" ? precedence.findIndex((row) => row.includes(operatorOf(piece))) : -1;
  const read = (least: number): Node => {
    let left = pieces.shift() ?? nodeOf("other", text, top);
    if (left.kind === "other" && operatorOf(left) === "not") {
      const inner = read(levelOf(left));
      left = nodeOf("unary", text, { from: left.from, to: inner.to }, [inner]);
    }
    for (let level = levelOf(pieces[0]); level >= least; level = levelOf(pieces[0])) {
      const operator = pieces.shift()?.operator;
      const right = read(level + 1);
      left = nodeOf("binary", text, { from: left.from, to: right.to }, [left, right]);
      left.operator = operator;
    }
    return left;
  };
  const node = read(0);
  return pieces.length === 0 ? node : nodeOf("other", text, top);
}

/** `node` and all below it, in the source's order. */
export const within = (node: Node): Node[] => [node, ...node.children.flatMap(within)];

export function ancestorsOf(node: Node): Node[] {
  return node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}

export const enclosing = (node: Node, ...kinds: Kind[]): Node | undefined =>
  ancestorsOf(node).find(({ kind }) => kinds.includes(kind));

export const contains = (outer: Span, inner: Span): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

export const operatorOf = (node: Node | undefined): string => node?.operator?.text ?? "";

export const isLogic = (node: Node | undefined): boolean =>
  node?.kind === "binary" && LOGIC.includes(operatorOf(node));

export const isNot = (node: Node | undefined): boolean =>
  node?.kind === "unary" && ["!", "not"].includes(operatorOf(node));

export const isComparison = (node: Node | undefined): boolean =>
  node?.kind === "binary" && COMPARISONS.includes(operatorOf(node));

/** Only its truth matters. */
export function isCondition(node: Node): boolean {
  const { parent } = node;
  if (!parent || node.isTest) return node.isTest ?? false;
  return isLogic(parent) || isNot(parent) || (parent.kind === "group" && isCondition(parent));
}

/** The parts of a condition that `and` and `or` join. */
export function atomsOf(node: Node): Node[] {
  const isJoined =
    isLogic(node) || ((node.kind === "group" || isNot(node)) && within(node).some(isLogic));
  return isJoined ? node.children.flatMap(atomsOf) : [node];
}

/** The operands of `a op b op c`. */
export function chainOf(node: Node): Node[] {
  const [left, right] = node.children;
  if (node.kind !== "binary" || !left || !right) return [node];
  return [...(operatorOf(left) === operatorOf(node) ? chainOf(left) : [left]), right];
}

/** The array of `a[i][j]`. */
export const baseOf = (node: Node): Node =>
  node.kind === "index" && node.children[0] ? baseOf(node.children[0]) : node;

/** The indices of `a[i][j]`. */
export const indicesOf = ({ kind, children: [base, index] }: Node): Node[] =>
  kind === "index" && base && index ? [...indicesOf(base), index] : [];

/** It is `a[i][j]`, and not the `a[i]` in that. */
export const isWholeIndex = (node: Node): boolean =>
  node.kind === "index" && !(node.parent?.kind === "index" && node.parent.children[0] === node);

export const argumentsOf = (call: Node): Node[] => call.children[1]?.children ?? [];

/** Of `f(…)`, `a.f(…)` and `std::f(…)`. */
export const calleeOf = (call: Node): string =>
  call.kind === "call" ? (/\w+$/.exec(call.children[0]?.text ?? "")?.[0] ?? "") : "";

/** `undefined` unless it is a whole number, with its sign. */
export function numberOf({ text }: Span): number | undefined {
  return /^[-+]?\s*\d{1,6}$/.test(text) ? Number(text.replace(/\s/g, "")) : undefined;
}

export const isLiteral = (node: Node): boolean =>
  node.kind === "truth" || node.kind === "text" || numberOf(node) !== undefined;

/** Each item, with the one after it. */
export const neighbours = <Item>(items: Item[]): [Item, Item][] =>
  items.slice(1).map((item, at) => [items[at] as Item, item]);

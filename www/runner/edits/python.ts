// Reads Python into a tree.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import { type Dialect, Source } from "./source";
import {
  ancestorsOf,
  baseOf,
  enclosing,
  indicesOf,
  type Kind,
  type Node,
  nodeOf,
  operatorOf,
  partsOf,
  regrouped,
  type Variable,
  within,
} from "./tree";

const KINDS: Record<string, Kind> = {
  VariableName: "name",
  PropertyName: "field",
  Number: "number",
  Boolean: "truth",
  None: "other",
  String: "text",
  FormatString: "text",
  UnaryExpression: "unary",
  CallExpression: "call",
  MemberExpression: "member",
  ArgList: "list",
  ParamList: "list",
  TupleExpression: "list",
  ArrayExpression: "list",
  SetExpression: "list",
  ParenthesizedExpression: "group",
  ConditionalExpression: "choice",
  ExpressionStatement: "statement",
  DeleteStatement: "statement",
  PrintStatement: "statement",
  PassStatement: "statement",
  ScopeStatement: "declaration",
  ReturnStatement: "return",
  BreakStatement: "jump",
  ContinueStatement: "jump",
  IfStatement: "if",
  ForStatement: "loop",
  WhileStatement: "loop",
  Script: "block",
  Body: "block",
  FunctionDefinition: "function",
  ClassDefinition: "class",
};

const PRECEDENCE = [
  ["or"],
  ["and"],
  ["not"],
  ["<", "<=", ">", ">=", "==", "!=", "in", "not in", "is", "is not"],
  ["|"],
  ["^"],
  ["&"],
  ["<<", ">>"],
  ["+", "-"],
  ["*", "/", "//", "%"],
  ["**"],
];

const DIALECT: Dialect = {
  isPython: true,
  and: "and",
  or: "or",
  truths: ["False", "True"],
  not: (text) => `not ${text}`,
  statement: (text) => text,
  ifThen: (test, then) => `if ${test}: ${then}`,
  letter: (letter) => `"${letter}"`,
  comment: /^\s*(#.*)?$/,
};

/** The grammar gives a block the blank lines and comments after it. */
function endOf(node: SyntaxNode): number {
  const last = /Statement|Definition|Body/.test(node.name) ? partsOf(node).at(-1) : undefined;
  return last && /Body|Statement|Definition/.test(last.name) ? endOf(last) : (last ?? node).to;
}

class Reader {
  /** The names that are given a value. */
  readonly bound: Node[] = [];

  constructor(readonly text: string) {}

  #converted(parts: SyntaxNode[]): Node[] {
    const isKept = ({ name, firstChild }: SyntaxNode): boolean =>
      name in KINDS || (firstChild !== null && !name.endsWith("Op"));
    return parts.filter(isKept).map((part) => this.convert(part));
  }

  /** Several values with commas between them are one list. */
  #joined(parts: SyntaxNode[]): Node[] {
    const nodes = this.#converted(parts);
    const [first, last] = [nodes[0], nodes.at(-1)];
    return first && last && first !== last
      ? [nodeOf("list", this.text, { from: first.from, to: last.to }, nodes)]
      : nodes;
  }

  #bind(target: Node | undefined): void {
    if (target?.kind === "name") this.bound.push(target);
    if (target?.kind === "list") for (const child of target.children) this.#bind(child);
  }

  #assignment(node: SyntaxNode): Node {
    const parts = partsOf(node);
    const at = parts.findLastIndex(({ name }) => name === "AssignOp" || name === "UpdateOp");
    const sides = [
      ...this.#joined(parts.slice(0, at).filter(({ name }) => name !== "TypeDef")),
      ...this.#joined(parts.slice(at + 1)),
    ];
    this.#bind(sides[0]);
    return nodeOf("statement", this.text, node, [nodeOf("assign", this.text, node, sides)]);
  }

  /** The parts of a statement or a comprehension, with its tests marked and its loops' names bound. */
  #children(node: SyntaxNode): Node[] {
    const parts = partsOf(node);
    const children: Node[] = [];
    for (let at = 0; at < parts.length; at++) {
      const keyword = parts[at - 1]?.name ?? "";
      const end =
        keyword === "for" ? parts.findIndex(({ name }, index) => index > at && name === "in") : -1;
      const taken = this.#joined(parts.slice(at, Math.max(end, at + 1)));
      if (keyword === "for") this.#bind(taken[0]);
      if (taken[0] && ["if", "elif", "while"].includes(keyword)) taken[0].isTest = true;
      // The name of a keyword argument is no variable.
      if (node.name !== "ArgList" || parts[at + 1]?.name !== "AssignOp") children.push(...taken);
      at = Math.max(at, end - 1);
    }
    return children;
  }

  convert(node: SyntaxNode): Node {
    const { name, firstChild } = node;
    const at = { from: node.from, to: endOf(node) };
    if (name === "BinaryExpression" || (name === "UnaryExpression" && firstChild?.name === "not"))
      return regrouped(node, this.text, PRECEDENCE, (part) => this.convert(part));
    if (name === "AssignStatement" || name === "UpdateStatement") return this.#assignment(node);
    if (name === "ImportStatement" || name === "TypeDef") return nodeOf("other", this.text, at);
    const subscript = name === "MemberExpression" && node.getChild("Subscript");
    if (subscript && firstChild)
      return nodeOf("index", this.text, at, [
        this.convert(firstChild),
        ...this.#joined(partsOf(subscript)),
      ]);
    const converted = nodeOf(
      KINDS[name] ?? "other",
      this.text,
      at,
      name === "String" ? [] : this.#children(node),
    );
    if (name === "ParamList") this.#bind(converted);
    if (converted.kind === "function" || converted.kind === "class")
      converted.name = converted.children.shift()?.text;
    return converted;
  }
}

/** How many indices a name is seen to take. */
function rankOf(name: string, nodes: Node[]): number {
  const rankIn = (node: Node): number => {
    const [first, second] = node.children;
    if (node.kind === "index") return baseOf(node).text === name ? indicesOf(node).length : 0;
    const container =
      node.kind === "member" ? first : operatorOf(node).endsWith("in") ? second : undefined;
    return Number(container?.text === name);
  };
  return Math.max(0, ...nodes.map(rankIn));
}

export function readPython(text: string): Source {
  const reader = new Reader(text);
  const root = reader.convert(parser.parse(text).topNode);
  const nodes = within(root).filter(({ kind }) => ["index", "member", "binary"].includes(kind));
  const variables: Variable[] = [];
  for (const node of reader.bound.sort((one, other) => one.from - other.from)) {
    const scope = enclosing(node, "function") ?? root;
    const isOuter = within(scope).some(
      (one) =>
        one.kind === "declaration" &&
        enclosing(one, "function") === scope &&
        one.children.some(({ text }) => text === node.text),
    );
    if (isOuter || variables.some((one) => one.name === node.text && one.scope === scope)) continue;
    const assign = ancestorsOf(node)[0];
    const initial = operatorOf(assign) === "=" ? assign?.children[1] : undefined;
    const rank = rankOf(node.text, nodes);
    variables.push({
      name: node.text,
      type: "",
      rank,
      node,
      scope,
      initial,
      sizes: [],
      isConstant: false,
    });
  }
  return new Source(text, root, variables, DIALECT);
}

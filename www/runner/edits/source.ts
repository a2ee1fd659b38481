// A program's text and tree, and what the edits need to know of it.

import {
  ancestorsOf,
  baseOf,
  calleeOf,
  chainOf,
  contains,
  enclosing,
  indicesOf,
  isLiteral,
  isWholeIndex,
  type Kind,
  type Node,
  neighbours,
  operatorOf,
  type Span,
  type Variable,
  within,
} from "./tree";

/** How a language writes things. */
export interface Dialect {
  isPython: boolean;
  and: string;
  or: string;
  truths: [no: string, yes: string];
  not(text: string): string;
  statement(text: string): string;
  ifThen(test: string, then: string): string;
  letter(letter: string): string;
  /** Matches the rest of a line that holds no more code. */
  comment: RegExp;
}

const PRINTS = /^(std::)?(cout|printf|puts|putchar|print|sys\.stdout\.write)\b/;
const READS = /\b(cin|scanf|scanf_s|getchar|gets|input|readline)\b/;
/** A list of this many constants is a table, which only moves.ts edits. */
const TABLE_ENTRIES = 4;

export const prints = ({ text }: Span): boolean => PRINTS.test(text);
export const reads = ({ text }: Span): boolean => READS.test(text);

function isTable(node: Node): boolean {
  const isConstant = (one: Node): boolean =>
    isLiteral(one) || (one.kind === "list" && one.children.every(isConstant));
  return (
    node.kind === "list" &&
    node.parent?.kind !== "call" &&
    node.children.length >= TABLE_ENTRIES &&
    isConstant(node)
  );
}

function differInOneLetter(one: string, other: string): boolean {
  const differences = [...one].filter((letter, at) => letter !== other[at]).length;
  return one.length > 1 && one.length === other.length && differences === 1;
}

export class Source {
  readonly nodes: Node[];
  readonly tables: Node[];
  /** The functions that can call themselves. */
  readonly searches: Node[];
  /** Names that stand side by side, as rows and columns do, with a space between them. */
  readonly #pairs = new Set<string>();

  constructor(
    readonly text: string,
    readonly root: Node,
    readonly variables: Variable[],
    readonly dialect: Dialect,
  ) {
    const all = within(root);
    this.tables = all.filter(isTable);
    this.nodes = all.filter((node) => !this.tables.some((table) => contains(table, node)));
    this.searches = this.all("function").filter((one) => this.#reaches(one, one.name));
    for (const row of this.rows())
      for (const [one, other] of neighbours(row.map(({ text }) => /^&?(\w+)$/.exec(text)?.[1])))
        if (one && other) this.#pairs.add(`${one} ${other}`);
    for (const [one, other] of neighbours(variables))
      if (one.scope === other.scope) this.#pairs.add(`${one.name} ${other.name}`);
  }

  all(...kinds: Kind[]): Node[] {
    return this.nodes.filter(({ kind }) => kinds.includes(kind));
  }

  /** Values in a row: arguments, tuples, indices, and what `cin` reads. */
  rows(): Node[][] {
    const isRead = (node: Node): boolean =>
      operatorOf(node) === ">>" && operatorOf(node.parent) !== ">>";
    return [
      ...this.all("list").map(({ children }) => children),
      ...this.nodes.filter(isWholeIndex).map(indicesOf),
      ...this.all("binary")
        .filter(isRead)
        .map((node) => chainOf(node).slice(1)),
    ];
  }

  #reaches(start: Node, name: string | undefined): boolean {
    const reached = new Set([start]);
    for (const caller of reached) {
      const calls = within(caller).filter((node) => enclosing(node, "function") === caller);
      const callees = calls.map(calleeOf);
      if (name && callees.includes(name)) return true;
      for (const next of this.all("function"))
        if (next.name && callees.includes(next.name)) reached.add(next);
    }
    return false;
  }

  /** The calls of a search in `node`. */
  searchCallsIn(node: Node): Node[] {
    return within(node).filter((one) => this.searches.some(({ name }) => name === calleeOf(one)));
  }

  isInSearch(node: Node): boolean {
    return this.searches.includes(enclosing(node, "function") as Node);
  }

  /** Of two with one name, the inner. */
  visibleAt(node: Node): Variable[] {
    const scopes = ancestorsOf(node);
    const isVisible = ({ scope, node: { to } }: Variable): boolean =>
      scopes.includes(scope) &&
      (to <= node.from || this.dialect.isPython || scope.kind === "class");
    const inward = this.variables
      .filter(isVisible)
      .sort((one, other) => one.scope.from - other.scope.from);
    return [...new Map(inward.map((variable) => [variable.name, variable])).values()];
  }

  variableOf(node: Node): Variable | undefined {
    const { text } = baseOf(node);
    return this.visibleAt(node).find(({ name }) => name === text);
  }

  /** The variables at `node` that hold one whole number. */
  numbersAt(node: Node): Variable[] {
    return this.visibleAt(node).filter(
      ({ rank, type }) => rank === 0 && /^$|\b(int|long|short|ll|LL|size_t|unsigned)$/.test(type),
    );
  }

  parametersOf(search: Node): Variable[] {
    const body = search.children.at(-1);
    return this.variables.filter(
      ({ scope, node, name }) =>
        scope === search && body && node.to <= body.from && name !== "self",
    );
  }

  /** Whether one is easily typed for the other. */
  arePartners(one: string, other: string): boolean {
    const isBeside = this.#pairs.has(`${one} ${other}`) || this.#pairs.has(`${other} ${one}`);
    const isPrefixed =
      [one.slice(1), one.slice(0, -1)].includes(other) ||
      [other.slice(1), other.slice(0, -1)].includes(one);
    return one !== other && (isBeside || isPrefixed || differInOneLetter(one, other));
  }

  lineOf(offset: number): number {
    return this.text.slice(0, offset).split("\n").length;
  }

  /** What stands before `offset` on its line, and what stands after it. */
  around(offset: number): [before: string, after: string] {
    const end = this.text.indexOf("\n", offset);
    const before = this.text.slice(0, offset);
    return [
      before.slice(before.lastIndexOf("\n") + 1),
      this.text.slice(offset, end < 0 ? undefined : end),
    ];
  }

  /** The text of `node`, with each part that `replacement` names replaced. */
  rewritten(node: Node, replacement: (part: Node) => string | undefined): string {
    const whole = replacement(node);
    if (whole !== undefined) return whole;
    let [text, at] = ["", node.from];
    for (const child of node.children) {
      text += this.text.slice(at, child.from) + this.rewritten(child, replacement);
      at = child.to;
    }
    return text + this.text.slice(at, node.to);
  }
}

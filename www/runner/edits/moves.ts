// Holds a program's table of moves to the piece's.

import { isSame } from "../../board/points";
import type { Clues, Offset } from "../../generated/core";
import { type Proposal, replace, type Step } from "./proposal";
import type { Source } from "./source";
import { type Node, neighbours, nodeOf, numberOf } from "./tree";

interface Table {
  /** Two lists of numbers, or one of pairs. */
  lists: Node[];
  /** The nodes of each move. */
  entries: [Node, Node][];
}

/** With more wrong moves than this, it is a table of something else. */
const MOST_WRONG = 0.5;

const hasNumbers = ({ children }: Node): boolean =>
  children.every((child) => numberOf(child) !== undefined);
const moveOf = ([down, right]: [Node, Node]): Offset => [numberOf(down) ?? 0, numberOf(right) ?? 0];

function tablesOf(source: Source): Table[] {
  const ofPairs = source.tables.filter(({ children }) =>
    children.every(
      (pair) => pair.children.length === 2 && pair.kind === "list" && hasNumbers(pair),
    ),
  );
  const inTwoLists = neighbours(source.tables.filter(hasNumbers)).filter(
    ([one, other]) => one.children.length === other.children.length,
  );
  // C lets the inner braces of `int moves[4][2]` be left out.
  const flat = source.tables.filter(
    (list) =>
      hasNumbers(list) &&
      source.variables.some(({ initial, sizes }) => initial === list && sizes[1]?.text === "2"),
  );
  return [
    ...flat.map(
      (list): Table => ({
        lists: [list],
        entries: neighbours(list.children).filter((_, at) => at % 2 === 0),
      }),
    ),
    ...ofPairs.map(
      (list): Table => ({
        lists: [list],
        entries: list.children.map(({ children }) => children as [Node, Node]),
      }),
    ),
    ...inTwoLists.map(
      ([one, other]): Table => ({
        lists: [one, other],
        entries: one.children.map((node, at) => [node, other.children[at] as Node]),
      }),
    ),
  ];
}

/** Writes `wanted` over the table, and after it if that is longer. */
function stepsTo(source: Source, { lists, entries }: Table, wanted: Offset[]): Step[] {
  const changed = entries.flatMap((entry, at) =>
    entry.flatMap((node, axis) =>
      numberOf(node) === wanted[at]?.[axis] ? [] : [replace(node, String(wanted[at]?.[axis]))],
    ),
  );
  const added = wanted.slice(entries.length);
  if (added.length === 0) return changed;
  const appended = lists.map((list, axis) => {
    const last = list.children.at(-1) as Node;
    const written = (move: Offset): string =>
      lists.length > 1
        ? `${move[axis]}`
        : last.kind === "list"
          ? last.text[0] + move.join(", ") + last.text.at(-1)
          : move.join(", ");
    return replace(
      list,
      added.map((move) => `, ${written(move)}`).join(""),
      nodeOf("other", source.text, { from: last.to, to: last.to }),
    );
  });
  return [...changed, ...appended];
}

/** Each wrong move gives way to the missing one that is most like it. Of a pair that are the same, either may be the wrong one. */
function* repairs(written: Offset[], right: readonly Offset[]): Iterable<Offset[]> {
  const likeness = (one: Offset, other: Offset): number =>
    Number(one[0] === other[0]) + Number(one[1] === other[1]);
  for (const isFromEnd of [false, true]) {
    const moves = isFromEnd ? [...written].reverse() : [...written];
    const missing = right.filter((move) => !moves.some((one) => isSame(one, move)));
    const repaired = moves.map((move, at) => {
      const isRight =
        right.some((one) => isSame(one, move)) &&
        moves.findIndex((one) => isSame(one, move)) === at;
      if (isRight) return move;
      missing.sort((one, other) => likeness(other, move) - likeness(one, move));
      return missing.shift() ?? move;
    });
    yield [...(isFromEnd ? repaired.reverse() : repaired), ...missing];
  }
}

export function* moveEdits(source: Source, { moves, isOrdered }: Clues): Iterable<Proposal> {
  const isPieces = (move: Offset): boolean => moves.some((one) => isSame(one, move));
  const tables = tablesOf(source).map(({ lists, entries }) => {
    // A table that is counted from 1 starts with a move that stays.
    const isPadded =
      entries.length > moves.length && isSame(moveOf(entries[0] as [Node, Node]), [0, 0]);
    return { lists, entries: entries.slice(isPadded ? 1 : 0) };
  });
  for (const table of tables.filter(({ entries }) => entries.length <= moves.length)) {
    const written = table.entries.map(moveOf);
    const distinct = moves.filter((move) => written.some((one) => isSame(one, move)));
    if (
      distinct.length < moves.length * MOST_WRONG ||
      written.filter(isPieces).length <= written.length * MOST_WRONG
    )
      continue;
    const isWhole = distinct.length === moves.length;
    const ordered = isOrdered
      ? [[...moves], moves.map(([down, right]): Offset => [right, down])]
      : [];
    if (
      isWhole &&
      ordered.some((order) => order.every((move, at) => isSame(move, written[at] as Offset)))
    )
      continue;
    const options = [...(isWhole ? [] : repairs(written, moves)), ...ordered].map((right) => ({
      right,
      steps: stepsTo(source, table, right),
    }));
    for (const { right, steps } of options.filter(({ steps }) => steps.length > 0))
      yield {
        cost: 0.5 + steps.length / 20,
        steps,
        cause: { kind: "moves", table: { written, right } },
        needsBuild: true,
      };
  }
}

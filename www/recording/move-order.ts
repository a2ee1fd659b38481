// Reads the order in which a recorded search tries its moves.

import type { Direction } from "../state/directions";
import { type CallNode, lineageOf, walkTo } from "./calls";
import { type Board, moveBetween, offenceOf } from "./walks";

export interface ReadOrder {
  directions: Direction[];
  /** No other order agrees with the calls. */
  isOnlyFit: boolean;
}

/** Two moves, by their places in the board's list, of which the first is tried sooner. */
type Precedence = readonly [sooner: number, later: number];

function orderWith({ moves }: Board, precedences: Precedence[]): ReadOrder | undefined {
  const before = moves.map(() => new Set<number>());
  for (const [sooner, later] of precedences) before[later]?.add(sooner);
  const left = new Set(moves.keys());
  const order: ReadOrder = { directions: [], isOnlyFit: true };
  while (left.size > 0) {
    const [next, ...others] = [...left].filter(
      (move) => ![...left].some((other) => before[move]?.has(other)),
    );
    if (next === undefined) return undefined;
    order.directions.push(moves[next] as Direction);
    order.isOnlyFit &&= others.length === 0;
    left.delete(next);
  }
  return order;
}

/** `undefined` if no fixed order agrees with the calls, as with a greedy search. */
export function moveOrderOf(board: Board, nodes: readonly CallNode[]): ReadOrder | undefined {
  const triedBy = ({ call, children }: CallNode): number[] =>
    children.map((child) => moveBetween(board.moves, call.point, child.call.point));
  const seen = nodes.flatMap((node) =>
    triedBy(node).flatMap((move, index, tried): Precedence[] =>
      index > 0 ? [[tried[index - 1] as number, move]] : [],
    ),
  );
  // A call that is still open has yet to come to its other legal moves, unless it has pruned them.
  const last = nodes.at(-1);
  const pending = (last ? lineageOf(last).slice(0, -1) : []).flatMap((node) => {
    const [tried, walk, [row, col]] = [triedBy(node), walkTo(node), node.call.point];
    return board.moves.flatMap(([down, right], move): Precedence[] =>
      tried.includes(move) || offenceOf(board, walk, [row + down, col + right])
        ? []
        : [[tried.at(-1) as number, move]],
    );
  });
  return orderWith(board, [...seen, ...pending]) ?? orderWith(board, seen);
}

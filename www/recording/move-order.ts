// Reads the order in which a recorded search tries its moves.

import type { Direction } from "../state/directions";
import type { CallNode } from "./calls";
import { type Board, moveBetween } from "./walks";

export interface ReadOrder {
  directions: Direction[];
  /** No other order agrees with the calls. */
  isOnlyFit: boolean;
}

/** `undefined` if no fixed order agrees with the calls, as with a greedy search. */
export function moveOrderOf({ moves }: Board, nodes: readonly CallNode[]): ReadOrder | undefined {
  const before = moves.map(() => new Set<number>());
  for (const { call, children } of nodes) {
    const tried = children.map((child) => moveBetween(moves, call.point, child.call.point));
    if (tried.includes(-1)) return undefined;
    for (const [index, move] of tried.slice(1).entries()) before[move]?.add(tried[index] as number);
  }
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

// Every call of a small search, laid out as a tree.

import { paced } from "../../api/pacing";
import type { Trace } from "../../api/trace";

export const MAX_TREE_CALLS = 2500;

/** The node at index `i` is call `i + 1`. */
export interface TreeNode {
  cell: number;
  depth: number;
  /** An index, or -1 for the root. */
  parent: number;
  ending: "cut" | "found" | undefined;
  /** Across the tree, where leaf number `k` stands at `k + 0.5`. */
  x: number;
}

export interface WholeTree {
  nodes: TreeNode[];
  leaves: number;
  depth: number;
}

/** Leaves stand side by side, and every other call over the middle of its children. */
export function layOut(nodes: TreeNode[]): WholeTree {
  const children = nodes.map((): number[] => []);
  let leaves = 0;
  for (const [index, node] of nodes.entries()) {
    children[node.parent]?.push(index);
    if (nodes[index + 1]?.parent !== index) node.x = 0.5 + leaves++;
  }
  for (let index = nodes.length - 1; index >= 0; index--) {
    const xs = (children[index] ?? []).map((child) => (nodes[child] as TreeNode).x);
    if (xs.length > 0) (nodes[index] as TreeNode).x = (Math.min(...xs) + Math.max(...xs)) / 2;
  }
  return { nodes, leaves, depth: Math.max(...nodes.map(({ depth }) => depth)) };
}

/** `undefined` if the search has too many calls to draw. It closes `trace`. */
export async function wholeTreeOf(
  trace: Trace,
  signal: AbortSignal,
): Promise<WholeTree | undefined> {
  try {
    const nodes: TreeNode[] = [];
    const open: number[] = [];
    for (let isLast = false; !isLast; ) {
      if (nodes.length === MAX_TREE_CALLS) return undefined;
      const moment = await paced(() => {
        trace.advance(["call", nodes.length + 1], Infinity);
        return trace.moment();
      }, signal);
      const depth = moment.path.length - 1;
      const ending = moment.found ? "found" : moment.cut ? "cut" : undefined;
      open[depth] = nodes.length;
      nodes.push({
        cell: moment.path[depth] as number,
        depth,
        parent: open[depth - 1] ?? -1,
        ending,
        x: 0,
      });
      isLast = moment.isLast;
    }
    return layOut(nodes);
  } finally {
    trace.close();
  }
}

/** The indexes from the root down to `index`. */
export function lineageOf({ nodes }: WholeTree, index: number): number[] {
  const lineage: number[] = [];
  for (let at = index; nodes[at]; at = (nodes[at] as TreeNode).parent) lineage.push(at);
  return lineage.reverse();
}

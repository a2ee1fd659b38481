// A recorded search: its calls in the order in which they were made, and the tree that they form.

import { type Board, isGoal, type Offence, offenceOf, type Point } from "./walks";

export interface Call {
  depth: number;
  point: Point;
  /** One for each of the recording's fields. The start has none if the program began beside it. */
  values: number[];
  /** The line that made the call. */
  from?: number;
  /** The line at which it returned. */
  line?: number;
  /** The variables which that line tested, as `name=value`. */
  locals?: string;
}

export interface Recording {
  name: string;
  fields: string[];
  calls: Call[];
  /** The program counts rows and columns from 0, and so does all that is said of it. */
  countsFromZero?: boolean;
  /** How many were made, as far as they were counted. */
  total: number;
  /** The program ended, and all its calls are here. */
  isWhole: boolean;
}

export interface CallNode {
  readonly index: number;
  readonly call: Call;
  readonly parent: CallNode | undefined;
  readonly children: CallNode[];
  /** What is wrong with the step to this call. */
  readonly offence: Offence | undefined;
  /** Every step up to it keeps the rules. */
  readonly isLegal: boolean;
  readonly isWin: boolean;
  /** The calls in its subtree, itself included. */
  size: number;
}

export function treeOf(board: Board, calls: readonly Call[]): CallNode[] {
  const open: CallNode[] = [];
  const walk: Point[] = [];
  const nodes = calls.map((call, index): CallNode => {
    open.length = walk.length = call.depth;
    const [parent, offence] = [open.at(-1), offenceOf(board, walk, call.point)];
    const isLegal = !offence && (parent?.isLegal ?? true);
    const isWin = isLegal && isGoal(board, call.point, call.depth);
    const node = { index, call, parent, children: [], offence, isLegal, isWin, size: 1 };
    parent?.children.push(node);
    open.push(node);
    walk.push(call.point);
    return node;
  });
  for (const { parent, size } of [...nodes].reverse()) if (parent) parent.size += size;
  return nodes;
}

/** From the root down to `node`. */
export function lineageOf(node: CallNode): CallNode[] {
  const lineage: CallNode[] = [];
  for (let at: CallNode | undefined = node; at; at = at.parent) lineage.push(at);
  return lineage.reverse();
}

export const walkTo = (node: CallNode): Point[] => lineageOf(node).map(({ call }) => call.point);

/** Many programs test a cell on entry, so an illegal call is a fault only if it goes on. */
export const goesOnIllegally = ({ offence, children }: CallNode): boolean =>
  offence !== undefined && children.length > 0;

// What is said of the knight's search.

import type { KnightRule, Order } from "../../api/tour";
import { n } from "../../words/format";
import { count } from "../../words/grammar";
import type { Translated } from "../../words/language";

const en = {
  /** A short name, and the end of the sentence "Try the moves". */
  orders: {
    plain: ["Fixed order", "in the order of the directions"],
    "static-degree": ["Edges first", "edges first: fewest moves on an empty board"],
    warnsdorff: ["Warnsdorff", "fewest ways onward first (Warnsdorff's rule)"],
  } as Record<Order, [name: string, meaning: string]>,
  found: (squares: number): string =>
    squares === 1 ? "The only square is visited." : `All ${n(squares)} squares are visited.`,
  cannotEndHere: "Every square is visited, but the tour may not end here.",
  noMove: (left: number): string =>
    `The knight has no move, with ${count(left, "square")} unvisited.`,
  tries(here: string, moves: number, first: string, order: Order, degree: number): string {
    if (moves === 1) return `From ${here} the only move is to ${first}.`;
    const why = {
      plain: "",
      "static-degree": `, which has the fewest moves on an empty board (${count(degree, "dot")})`,
      warnsdorff: `, which has the fewest ways onward (${count(degree, "dot")})`,
    };
    return `From ${here} there are ${moves} moves. It tries A first: ${first}${why[order]}.`;
  },
  /** A short name, and the end of the sentence "Cut a branch short when". */
  rules: {
    stranded: ["no way in", "an unvisited square has no way in"],
    "dead-ends": ["two dead ends", "two unvisited squares could each only be last"],
  } as Record<KnightRule, [name: string, meaning: string]>,
  bothRules: "both rules",
  stranded: ([first, ...others]: string[]): string =>
    others.length > 0
      ? `${first} and ${count(others.length, "other square")} have no way in.`
      : `${first} has no way in.`,
  deadEnds: ([first, second]: string[]): string =>
    `${first} and ${second} each have at most one way in or out, so each could only be last.`,
};

const zh: typeof en = {
  orders: {
    plain: ["固定顺序", "就按方向数组的顺序"],
    "static-degree": ["先走边角", "先走边角：空棋盘上跳法最少的格子优先（贪心）"],
    warnsdorff: ["Warnsdorff", "剩余出路最少的格子优先（Warnsdorff 贪心）"],
  },
  found: (squares) => (squares === 1 ? "唯一的格子已经走过了。" : `${n(squares)} 个格子都走过了。`),
  cannotEndHere: "每一格都走到了，但不能在这一格结束。",
  noMove: (left) => `马无路可走，还有 ${n(left)} 格没走过。`,
  tries(here, moves, first, order, degree) {
    if (moves === 1) return `从 ${here} 只能跳到 ${first}。`;
    const why = {
      plain: "",
      "static-degree": `，它在空棋盘上的跳法最少（${degree} 个点）`,
      warnsdorff: `，它的出路最少（${degree} 个点）`,
    };
    return `从 ${here} 有 ${moves} 种跳法。先试 A：${first}${why[order]}。`;
  },
  rules: {
    stranded: ["孤立格", "某个未访问的格子再也进不去"],
    "dead-ends": ["两个死角", "两个未访问的格子都只能最后走"],
  },
  bothRules: "两条剪枝",
  stranded: ([first, ...others]) =>
    `${first} ${others.length > 0 ? `和另外 ${n(others.length)} 格` : ""}再也进不去了。`,
  deadEnds: ([first, second]) => `${first} 和 ${second} 都至多只剩一条通路，都只能最后走。`,
};

export const TOUR_SEARCH_WORDS: Translated<typeof en> = { en, zh };

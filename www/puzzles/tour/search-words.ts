// What is said of the knight's search.

import type { Order } from "../../api/tour";
import { n } from "../../words/format";
import { count } from "../../words/grammar";
import type { Translated } from "../../words/language";

const en = {
  /** A short name, and the end of the sentence "Try the moves". */
  orders: {
    plain: ["Fixed order", "always in the same order"],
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
};

const zh: typeof en = {
  orders: {
    plain: ["固定顺序", "总是按同一个顺序"],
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
};

export const TOUR_SEARCH_WORDS: Translated<typeof en> = { en, zh };

import type { Node } from "../../generated/core";
import { compact, n } from "../../words/format";
import { count } from "../../words/grammar";
import type { Translated } from "../../words/language";

const en = {
  cannotSearch: (cause: string): string => `This search cannot be shown. ${cause}`,
  counters: { calls: "Calls", depth: "Depth", retreats: "Backed up", cuts: "Cuts" },
  panels: { code: "Code", tree: "Tree", heat: "Heat map" },
  language: "Programming language",
  copyProgram: "Copy the whole program",
  levelsAbove: (levels: number): string => `${count(levels, "level")} above`,
  treeHint: "A grey box is a finished subtree, with its calls. Click any node to go there.",
  node(square: string, { call, size, isCut }: Node): string {
    if (call === undefined) return `${square}, not tried yet`;
    return `${square}, call ${n(call)}${isCut ? ", cut" : size ? `, finished after ${count(size, "call")}` : ""}`;
  },
  hottest: (square: string, calls: number): string =>
    `Calls per cell so far, on a log scale. ${square} has the most: ${n(calls)}.`,
  goToCall: "Go to call",
  call: "Call",
  outOf: (total: string): string => `of ${total}`,
  nextCut: "Next cut",
  deepest: "Deepest",
  rulesHeading: "Cut a branch short when",
  orderHeading: "Try the moves",
  setting: (hasOrders: boolean): string => (hasOrders ? "Order of moves:" : "Pruning:"),
  cuts: (cuts: number): string => `${compact(cuts)} ${cuts === 1 ? "cut" : "cuts"}`,
  backedUp: (steps: number, square: string): string =>
    `Backed up ${count(steps, "step")} to ${square}.`,
  found: "Found.",
  cutAt: (square: string): string => `Cut at ${square}.`,
  stuckAt: (square: string): string => `Dead end at ${square}.`,
  exhausted: "Nothing is left to try.",
  timeline: "Depth of the search, call by call",
  stepOver: "Step over",
  nextRetreat: "Next dead end",
  noCutLeft: "The search ends without another cut.",
  noDeadEndLeft: "The search ends without another dead end.",
  endsInBranch: "The search ends inside this branch.",
  neverTried: (square: string): string => `The search ends before it tries ${square}.`,
  endsBefore: (last: number, first: number): string =>
    `The search ends at call ${n(last)}, before call ${n(first)}, so all of it is shown.`,
};

const zh: typeof en = {
  cannotSearch: (cause) => `无法演示这个搜索。${cause}`,
  counters: { calls: "调用", depth: "深度", retreats: "回溯", cuts: "剪枝" },
  panels: { code: "代码", tree: "搜索树", heat: "热力图" },
  language: "编程语言",
  copyProgram: "复制完整程序",
  levelsAbove: (levels) => `上面还有 ${n(levels)} 层`,
  treeHint: "灰色方块是搜完的子树，数字是它的调用次数。点任一结点可以跳过去。",
  node(square, { call, size, isCut }) {
    if (call === undefined) return `${square}，还没试`;
    return `${square}，第 ${n(call)} 次调用${isCut ? "，被剪枝" : size ? `，子树共 ${n(size)} 次调用` : ""}`;
  },
  hottest: (square, calls) =>
    `每个格子至今的调用次数（对数刻度）。${square} 最多：${n(calls)} 次。`,
  goToCall: "跳到第几次调用",
  call: "调用",
  outOf: (total) => `/ ${total}`,
  nextCut: "下次剪枝",
  deepest: "最深处",
  rulesHeading: "遇到这些情况就剪枝",
  orderHeading: "尝试各种跳法的顺序",
  setting: (hasOrders) => (hasOrders ? "尝试顺序：" : "剪枝："),
  cuts: (cuts) => `剪 ${compact(cuts)} 次`,
  backedUp: (steps, square) => `回溯 ${n(steps)} 步到 ${square}。`,
  found: "找到了。",
  cutAt: (square) => `在 ${square} 剪枝。`,
  stuckAt: (square) => `${square} 是死路。`,
  exhausted: "所有走法都试完了。",
  timeline: "搜索深度随调用次数的变化",
  stepOver: "跳过此分支",
  nextRetreat: "下条死路",
  noCutLeft: "直到搜索结束，都没有再剪枝。",
  noDeadEndLeft: "直到搜索结束，都没有再遇到死路。",
  endsInBranch: "搜索就在这个分支里结束。",
  neverTried: (square) => `还没试到 ${square}，搜索就结束了。`,
  endsBefore: (last, first) =>
    `搜索在第 ${n(last)} 次调用就结束了，到不了第 ${n(first)} 次，所以显示全过程。`,
};

export const SEARCH_WORDS: Translated<typeof en> = { en, zh };

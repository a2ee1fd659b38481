import type { Node } from "../../generated/core";
import { n } from "../../words/format";
import { count } from "../../words/grammar";
import type { Translated } from "../../words/language";

const en = {
  cannotSearch: (cause: string): string => `This search cannot be shown. ${cause}`,
  rulesHeading: "Pruning rules",
  rulesAndCuts: "Pruning rules, with their cuts",
  orderHeading: "Order of moves",
  sentence(retreats: number, parent: string, decision: string, isExhausted: boolean): string {
    const text = `${retreats ? `back ${count(retreats, "step")} to ${parent}; now ` : ""}${decision}${isExhausted ? "; nothing is left to try" : ""}.`;
    return text.charAt(0).toUpperCase() + text.slice(1);
  },
  counters: { calls: "Calls", depth: "Depth", retreats: "Retreats", cuts: "Cuts" },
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
  timeline: "Depth over calls",
  goToCall: "Go to call",
  call: "Call",
  outOf: (total: string): string => `of ${total}`,
  stepOver: "Step over",
  nextCut: "Next cut",
  nextRetreat: "Next retreat",
  deepest: "Deepest",
};

const zh: typeof en = {
  cannotSearch: (cause) => `无法演示这个搜索。${cause}`,
  rulesHeading: "剪枝规则",
  rulesAndCuts: "剪枝规则及各自的剪枝次数",
  orderHeading: "尝试顺序",
  sentence: (retreats, parent, decision, isExhausted) =>
    `${retreats ? `回溯 ${n(retreats)} 步到 ${parent}，换一条路；` : ""}${decision}${isExhausted ? "；所有走法都试完了" : ""}。`,
  counters: { calls: "调用次数", depth: "深度", retreats: "回溯次数", cuts: "剪枝次数" },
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
  timeline: "搜索深度随调用次数的变化",
  goToCall: "跳到第几次调用",
  call: "调用",
  outOf: (total) => `/ ${total}`,
  stepOver: "跳过子树",
  nextCut: "下次剪枝",
  nextRetreat: "下次回溯",
  deepest: "最深处",
};

export const SEARCH_WORDS: Translated<typeof en> = { en, zh };

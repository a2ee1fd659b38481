import { duration } from "../words/format";
import type { Translated } from "../words/language";

const timeEn = (milliseconds: number): string => duration(milliseconds, "ms", "s");
const timeZh = (milliseconds: number): string => duration(milliseconds, "毫秒", "秒");

const en = {
  viewsLabel: "View",
  working: "Working…",
  outOfMemory: "Gave up at the memory limit. There may still be a way.",
  undo: "Undo",
  redo: "Redo",
  undone: "Undone",
  redone: "Redone",
  openInPlayground: "Open in gridwalk",
  details: "Details",
  gaveUp: (milliseconds: number): string =>
    `Gave up after ${timeEn(milliseconds)}. There may still be a way.`,
  tryLonger: (milliseconds: number): string => `Try for ${timeEn(milliseconds)}`,
  /** Each view's name, and a shorter one for a narrow figure. */
  views: {
    answer: ["Answer", "Answer"],
    search: ["Watch the search", "Search"],
    race: ["Race", "Race"],
    play: ["Try it yourself", "Try it"],
  },
  reveal: "Reveal",
  thinkFirst: "Work it out, and then press Reveal.",
  stopPresenting: "Stop presenting",
  ringed: "ringed",
  arrowTo: (square: string): string => `arrow to ${square}`,
  unknown: "Unknown",
  failed: "No answer could be worked out.",
  examples: "Examples",
  tools: "Tools",
  examplesAndTools: "Examples and tools",
  asText: "Edit or paste as text",
};

const zh: typeof en = {
  viewsLabel: "视图",
  working: "正在计算…",
  outOfMemory: "内存到了上限，先停下了。仍然可能有解。",
  undo: "撤销",
  redo: "重做",
  undone: "已撤销",
  redone: "已重做",
  openInPlayground: "在 gridwalk 中打开",
  details: "详情",
  gaveUp: (milliseconds) => `算了 ${timeZh(milliseconds)}还没有结果，先停下了。仍然可能有解。`,
  tryLonger: (milliseconds) => `再试 ${timeZh(milliseconds)}`,
  views: {
    answer: ["答案", "答案"],
    search: ["看搜索过程", "搜索"],
    race: ["比一比", "比一比"],
    play: ["自己试试", "试一试"],
  },
  reveal: "揭晓",
  thinkFirst: "先想一想，再点“揭晓”。",
  stopPresenting: "退出演示",
  ringed: "已圈出",
  arrowTo: (square) => `箭头指向 ${square}`,
  unknown: "未判定",
  failed: "没能算出答案。",
  examples: "示例",
  tools: "工具",
  examplesAndTools: "示例与工具",
  asText: "编辑或粘贴文本",
};

export const FIGURE_WORDS: Translated<typeof en> = { en, zh };

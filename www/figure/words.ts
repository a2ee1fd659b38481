import { duration } from "../words/format";
import type { Translated } from "../words/language";

const timeEn = (milliseconds: number): string => duration(milliseconds, "ms", "s");
const timeZh = (milliseconds: number): string => duration(milliseconds, "毫秒", "秒");

const en = {
  views: { answer: "Answer", search: "Watch the search", race: "Race", play: "Try it yourself" },
  viewsLabel: "View",
  working: "Working…",
  unknown: "Not decided",
  outOfMemory: "Gave up at the memory limit. There may still be a way.",
  undo: "Undo",
  redo: "Redo",
  undone: "Undone",
  redone: "Redone",
  openInPlayground: "Open in gridwalk",
  details: "Details",
  took: (milliseconds: number): string => `in ${timeEn(milliseconds)}`,
  gaveUp: (milliseconds: number): string =>
    `Gave up after ${timeEn(milliseconds)}. There may still be a way.`,
  tryLonger: (milliseconds: number): string => `Try for ${timeEn(milliseconds)}`,
  failed: "No answer",
};

const zh: typeof en = {
  views: { answer: "答案", search: "看搜索过程", race: "比一比", play: "自己试试" },
  viewsLabel: "视图",
  working: "正在计算…",
  unknown: "尚未判定",
  outOfMemory: "内存到了上限，先停下了。仍然可能有解。",
  undo: "撤销",
  redo: "重做",
  undone: "已撤销",
  redone: "已重做",
  openInPlayground: "在 gridwalk 中打开",
  details: "详情",
  took: (milliseconds) => `用时 ${timeZh(milliseconds)}`,
  gaveUp: (milliseconds) => `算了 ${timeZh(milliseconds)}还没有结果，先停下了。仍然可能有解。`,
  tryLonger: (milliseconds) => `再试 ${timeZh(milliseconds)}`,
  failed: "没有答案",
};

export const FIGURE_WORDS: Translated<typeof en> = { en, zh };

import type { Spec } from "../../../generated/core";
import { huge, n } from "../../../words/format";
import { count } from "../../../words/grammar";
import type { Translated } from "../../../words/language";

const whichTours = ({ start, end }: Spec): string =>
  `from ${start === undefined ? "any" : "this"} start${end === undefined ? "" : " to this end"}`;

const whichToursZh = ({ start, end }: Spec): string =>
  `从${start === undefined ? "任意" : "这个"}起点出发${end === undefined ? "" : "、到这个终点"}`;

const en = {
  examples: {
    tutorial: "The tutorial's search",
    greedy: "The tutorial's greedy search",
    chessboard: "Chessboard, from the corner",
    closed: "A closed tour of 6 × 6",
    smallest: "The smallest tour, 3 × 4",
    wrongColour: "5 × 5 from the wrong colour",
    fourWide: "Four wide, from an inner row",
    corners: "From corner to corner",
    ring: "A ring",
    cross: "A cross",
    mutilated: "Two corners cut off",
    bottleneck: "A bottleneck",
    large: "100 × 100",
    giant: "4096 × 4096",
  },
  export: "Copy or save the tour",
  whereToStart: "Where can I start?",
  startsFound: (working: number, undecided: number): string =>
    `${working ? `A tour starts from ${working === 1 ? "the one ticked square" : `each of the ${n(working)} ticked squares`}` : undecided ? "No start has been found yet" : "No square starts a tour"}${undecided ? `; ${count(undecided, "square")} could not be decided in time` : ""}.`,
  goodStart: "has a tour",
  exportLayout: "What to export",
  layouts: { matrix: "Step numbers", moves: "Rows and columns", chess: "Chess notation" },
  exportFormat: "Format",
  plainText: "Text",
  save: "Save",
  cancelSaving: "Saving… cancel",
  startCounting: "Count the tours",
  total: (tours: string, spec: Spec): string =>
    spec.closed
      ? `Closed tours: ${huge(tours)}, not counting direction or start.`
      : `Tours ${whichTours(spec)}: ${huge(tours)}.`,
  whatIsEstimated: (spec: Spec): string =>
    spec.closed
      ? "This is for closed tours, not counting direction or start."
      : `This is for tours ${whichTours(spec)}.`,
  noTour: "There is no tour to export.",
};

const zh: typeof en = {
  examples: {
    tutorial: "教程里的搜索",
    greedy: "教程里的贪心优化",
    chessboard: "国际象棋棋盘，从角上出发",
    closed: "6 × 6 闭合巡游",
    smallest: "最小的巡游：3 × 4",
    wrongColour: "5 × 5，起点颜色不对",
    fourWide: "宽为 4，从内侧出发",
    corners: "从一角到另一角",
    ring: "环形棋盘",
    cross: "十字形棋盘",
    mutilated: "去掉两个对角",
    bottleneck: "瓶颈",
    large: "100 × 100",
    giant: "4096 × 4096",
  },
  export: "复制或保存走法",
  whereToStart: "可以从哪里出发？",
  startsFound: (working, undecided) =>
    `${working ? `从打勾的 ${n(working)} 个格子出发都有巡游` : undecided ? "还没有找到可行的起点" : "从任何格子出发都没有巡游"}${undecided ? `；还有 ${n(undecided)} 个格子没来得及判定` : ""}。`,
  goodStart: "可以作起点",
  exportLayout: "导出内容",
  layouts: { matrix: "步数矩阵", moves: "行列坐标", chess: "国际象棋记法" },
  exportFormat: "格式",
  plainText: "文本",
  save: "保存",
  cancelSaving: "正在保存…取消",
  startCounting: "数一数有多少种",
  total: (tours, spec) =>
    spec.closed
      ? `闭合巡游共 ${huge(tours)} 种（不计方向和起点）。`
      : `${whichToursZh(spec)}，共 ${huge(tours)} 种巡游。`,
  whatIsEstimated: (spec) =>
    spec.closed
      ? "这里算的是闭合巡游（不计方向和起点）。"
      : `这里算的是${whichToursZh(spec)}的巡游。`,
  noTour: "没有可导出的巡游。",
};

export const TOOL_WORDS: Translated<typeof en> = { en, zh };

import { n } from "../../words/format";
import type { Translated } from "../../words/language";

const en = {
  label: "Forecast",
  working: "Working out where this search is heading…",
  undecided: "No forecast: the answer engine could not decide which branches can still win.",
  straight: (calls: string): string => `This search never takes a wrong step, and needs ${calls}.`,
  willBeLost: (call: number): string => `The search will be lost at call ${n(call)}.`,
  lostSince: (step: number): string => `Lost since step ${n(step)}.`,
  why: "Why, and for how long?",
  howLong: "How long will it take?",
  onCourse: "This path can still win.",
  needs: (calls: string): string => `The search needs ${calls}`,
  /** `start` is named where the puzzle leaves it free. */
  toLearnNo: (calls: string, start?: string): string =>
    `There is no solution${start ? ` from ${start}` : ""}, and the search needs ${calls} to learn that`,
  toFindAll: (calls: string, start?: string): string =>
    `Finding every solution${start ? ` from ${start}` : ""} takes ${calls}`,
  at: (time: string | undefined): string => (time ? `: ${time} at 100 million a second.` : "."),
  goToStep: (step: number): string => `Go to step ${n(step)}`,
  goToCall: (call: number): string => `Go to call ${n(call)}`,
  skip: "Skip to its solution",
  nextSolution: "Next solution",
  noSolutionLeft: "The search ends without another solution.",
  back: "Back to the search",
  preview: (calls: string): string =>
    `This is the solution that the search will find, after ${calls}. It was worked out without running it.`,
  orderIs: (meaning: string): string => `That is: ${meaning}.`,
  cut: "Cut such branches",
  remedy: (change: string, calls: string): string => `Try “${change}”: ${calls}`,
  starts: "Calls from every start",
  startsLegend:
    "The calls from each start, on a log scale. ≈ is an estimate, ✕ has no solution, and ? was not decided.",
  quickest: (square: string, calls: string): string => `${square} is quickest, with ${calls}.`,
  tooManyStarts: (most: number): string => `The map is made for boards of up to ${most} cells.`,
  start: (square: string, calls: string | undefined, isSolved: boolean): string =>
    `From ${square}: ${calls === undefined ? "not known" : isSolved ? calls : `no solution, after ${calls}`}`,
};

const zh: typeof en = {
  label: "预测",
  working: "正在推算这次搜索的走向…",
  undecided: "无法预测：求解引擎没能判定哪些分支还有解。",
  straight: (calls) => `这次搜索一步都不会走错，共${calls}。`,
  willBeLost: (call) => `搜索会在第 ${n(call)} 次调用走入绝境。`,
  lostSince: (step) => `从第 ${n(step)} 步起就无解了。`,
  why: "为什么？还要多久？",
  howLong: "还要搜多久？",
  onCourse: "当前这条路还有解。",
  needs: (calls) => `整个搜索需要${calls}`,
  toLearnNo: (calls, start) =>
    `${start ? `从 ${start} 出发` : "本题"}无解，搜索要经过${calls}才能确认`,
  toFindAll: (calls, start) => `找出${start ? `从 ${start} 出发的` : ""}全部解需要${calls}`,
  at: (time) => (time ? `，按每秒 1 亿次算要 ${time}。` : "。"),
  goToStep: (step) => `跳到第 ${n(step)} 步`,
  goToCall: (call) => `跳到第 ${n(call)} 次调用`,
  skip: "直接看它找到的解",
  nextSolution: "下一个解",
  noSolutionLeft: "直到搜索结束，都没有别的解了。",
  back: "回到搜索",
  preview: (calls) => `这就是搜索经过${calls}后会找到的解，不用真的跑完就能推算出来。`,
  orderIs: (meaning) => `也就是：${meaning}。`,
  cut: "剪掉这类分支",
  remedy: (change, calls) => `改用“${change}”：${calls.trim()}`,
  starts: "各起点的调用次数",
  startsLegend: "从每个起点出发的调用次数（对数刻度）。≈ 是估计值，✕ 是无解，? 是未判定。",
  quickest: (square, calls) => `${square} 最快，需${calls}。`,
  tooManyStarts: (most) => `不超过 ${most} 格的棋盘才能画这张图。`,
  start: (square, calls, isSolved) =>
    `从 ${square} 出发：${calls === undefined ? "未知" : isSolved ? calls.trim() : `无解，需${calls}`}`,
};

export const FORECAST_WORDS: Translated<typeof en> = { en, zh };

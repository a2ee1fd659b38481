import { n } from "../../../../words/format";
import type { Translated } from "../../../../words/language";

// Backticks mark code.

const en = {
  slowSteps: ["Take the slow file", "Time your program on it", "Over a second? Add two cuts"],
  aboutSlowFile: (cases: number): string =>
    `${n(cases)} mazes within the judge's limits. Two rules settle them at once; without those they take many seconds.`,
  howToTime: "Every answer is NO, and the judge allows 1 s: if you have to wait, it is too slow.",
  howToCut:
    "Let `left` be the steps left and `distance` the Manhattan distance to the door. Return at once when `distance > left`, or when `(left - distance) % 2 != 0`.",
  savings: "Calls of the search, by the rules it has",
  aboutSavings: (images: number): string =>
    `The file holds each maze ${n(images)} times, turned and mirrored. Open one to watch the four searches race.`,
  maze: "Maze",
  slowCase: (steps: number): string => `T = ${steps}`,
  settings: ["No rule", "Distance", "Parity", "Both"],
  wholeFile: "In all",
  whoSaves:
    "Parity ends a hopeless search at its first call. Where the parity is right it saves nothing, and distance trims the walks that stray too far.",
  forTours: "Is it a knight's tour that is slow?",
  neverFinishes: "See why it never finishes.",
  tooSlow: "Too slow",
};

const zh: typeof en = {
  slowSteps: ["获取卡时数据", "给你的程序计时", "超过 1 秒？加两个剪枝"],
  aboutSlowFile: (cases) =>
    `共 ${n(cases)} 组，都符合题目的数据范围。有两条剪枝就能立刻算完，没有则要算很多秒。`,
  howToTime: "每组的答案都是 NO，评测限时 1 秒：如果要等一会儿才出结果，就是太慢了。",
  howToCut:
    "设 `left` 为剩余步数，`distance` 为到门的曼哈顿距离。当 `distance > left`，或 `(left - distance) % 2 != 0` 时，立即返回。",
  savings: "不同剪枝下的调用次数",
  aboutSavings: (images) =>
    `每个迷宫经旋转和翻转，在数据里出现 ${n(images)} 次。点开一个，可以看四种搜索比赛。`,
  maze: "迷宫",
  slowCase: (steps) => `T = ${steps}`,
  settings: ["不剪枝", "距离", "奇偶", "都用"],
  wholeFile: "合计",
  whoSaves:
    "奇偶剪枝在第一次调用就结束无望的搜索。奇偶性相符时它不起作用，这时由距离剪枝去掉走得太远的路。",
  forTours: "跑不完的是马踏棋盘？",
  neverFinishes: "看看为什么。",
  tooSlow: "超时 TLE",
};

export const SLOW_WORDS: Translated<typeof en> = { en, zh };

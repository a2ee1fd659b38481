import type { Spec } from "../../../generated/core";
import { huge, n } from "../../../words/format";
import { count } from "../../../words/grammar";
import type { Translated } from "../../../words/language";

const en = {
  useSteps: (steps: number): string => `Try ${n(steps)} steps`,
  removeWall: (square: string): string => `Remove wall ${square}`,
  random: "Random, at this size",
  styles: {
    scattered: "Scattered walls",
    corridors: "Corridors",
    rooms: "Rooms",
    hard: "Hard to search",
  },
  seed: "Seed",
  another: "Another",
  examples: {
    tutorial: "The tutorial's search",
    detour: "A detour of 20 steps",
    pruning: "Where pruning pays",
    sampleNo: "HDOJ 1010, sample 1 (NO)",
    sampleYes: "HDOJ 1010, sample 2 (YES)",
    startOnce: "The start cannot be used twice",
    parity: "Wrong parity",
    everyCell: "Through every cell",
    deadEnds: "Dead ends",
  },
  forYes: "For a YES:",
  startCounting: "Count the walks",
  total: (walks: string, { steps = 0 }: Spec): string =>
    `Walks of ${count(steps, "step")}: ${huge(walks)}.`,
  whatIsEstimated: ({ steps = 0 }: Spec): string => `This is for walks of ${count(steps, "step")}.`,
};

const zh: typeof en = {
  useSteps: (steps) => `改成 ${n(steps)} 步`,
  removeWall: (square) => `拆掉墙 ${square}`,
  random: "随机生成（大小不变）",
  styles: { scattered: "散落的墙", corridors: "走廊", rooms: "房间", hard: "难搜的迷宫" },
  seed: "种子",
  another: "换一个",
  examples: {
    tutorial: "教程里的搜索（奇偶剪枝）",
    detour: "绕路走 20 步",
    pruning: "剪枝见效的例子",
    sampleNo: "HDOJ 1010 样例 1（NO）",
    sampleYes: "HDOJ 1010 样例 2（YES）",
    startOnce: "起点不能再走一次",
    parity: "奇偶性不对",
    everyCell: "走遍每一格",
    deadEnds: "死胡同",
  },
  forYes: "想要 YES：",
  startCounting: "数一数有多少种",
  total: (walks, { steps }) => `${n(steps)} 步的走法共 ${huge(walks)} 种。`,
  whatIsEstimated: ({ steps }) => `这里算的是 ${n(steps)} 步的走法。`,
};

export const TOOL_WORDS: Translated<typeof en> = { en, zh };

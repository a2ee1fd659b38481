import { n } from "../../../words/format";
import type { Translated } from "../../../words/language";

const en = {
  remedies: "Any one of these makes it YES",
  useSteps: (steps: number, isNearest: boolean): string =>
    `Set T to ${n(steps)}${isNearest ? ", the nearest that works" : ""}`,
  removeWall: (square: string): string => `Remove wall ${square}`,
  random: "Random",
  styles: {
    scattered: "Scattered walls",
    corridors: "Corridors",
    rooms: "Rooms",
    hard: "Hard for the tutorial's search",
  },
  seed: "Seed",
  another: "Another",
  examples: {
    detour: "A detour of 20 steps",
    pruning: "Where pruning pays",
    sampleNo: "Judge's sample 1 (NO)",
    sampleYes: "Judge's sample 2 (YES)",
    startOnce: "The start cannot be used twice",
    parity: "Wrong parity",
    everyCell: "Through every cell",
    deadEnds: "Dead ends",
  },
};

const zh: typeof en = {
  remedies: "任选一项就能变成 YES",
  useSteps: (steps, isNearest) => `把 T 改成 ${n(steps)}${isNearest ? "（最接近的可行值）" : ""}`,
  removeWall: (square) => `拆掉墙 ${square}`,
  random: "随机",
  styles: { scattered: "散落的墙", corridors: "走廊", rooms: "房间", hard: "难倒题解的搜索" },
  seed: "种子",
  another: "换一个",
  examples: {
    detour: "绕路走 20 步",
    pruning: "剪枝见效的例子",
    sampleNo: "题目样例 1（NO）",
    sampleYes: "题目样例 2（YES）",
    startOnce: "起点不能再走一次",
    parity: "奇偶性不对",
    everyCell: "走遍每一格",
    deadEnds: "死胡同",
  },
};

export const TOOL_WORDS: Translated<typeof en> = { en, zh };

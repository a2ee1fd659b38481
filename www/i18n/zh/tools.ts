import { n } from "../format";
import type { PageWords } from "../page";

export const tools: PageWords["tools"] = {
  remedies: "任选一项就能变成 YES",
  useSteps: (steps, isNearest) => `把 T 改成 ${n(steps)}${isNearest ? "（最接近的可行值）" : ""}`,
  removeWall: (square) => `拆掉墙 ${square}`,
  random: "随机",
  styles: { scattered: "散落的墙", corridors: "走廊", rooms: "房间", hard: "难倒题解的搜索" },
  seed: "种子",
  another: "换一个",
  examples: "示例",
  mazePresets: {
    detour: "绕路走 20 步",
    pruning: "剪枝见效的例子",
    sampleNo: "题目样例 1（NO）",
    sampleYes: "题目样例 2（YES）",
    startOnce: "起点不能再走一次",
    parity: "奇偶性不对",
    everyCell: "走遍每一格",
    deadEnds: "死胡同",
  },
  tourPresets: {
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
  whereToStart: "从哪里出发可以？",
  startsFound: (working, undecided) =>
    `${working ? `从打勾的 ${n(working)} 个格子出发都有巡游` : undecided ? "还没有找到可行的起点" : "从任何格子出发都没有巡游"}${undecided ? `；还有 ${n(undecided)} 个格子没来得及判定` : ""}。`,
  exportLayout: "导出内容",
  layouts: { matrix: "步数矩阵", moves: "走法列表" },
  exportFormat: "格式",
  plainText: "文本",
  save: "保存",
  cancelSaving: "正在保存…取消",
  countTours: "数一数有多少种",
  stopCounting: "停止",
  foundSoFar: (found, isRunning) =>
    isRunning ? `已找到 ${n(found)} 种…` : `找到 ${n(found)} 种后停下了。`,
  tourCount: (tours, closed, hasStart) =>
    closed
      ? `闭合巡游共 ${n(tours)} 种（不计方向和起点）。`
      : `从${hasStart ? "这个" : "任意"}起点出发，共 ${n(tours)} 种巡游。`,
  goodStart: "可以作起点",
};

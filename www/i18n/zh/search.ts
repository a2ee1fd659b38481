// The search player and the race, in Chinese.

import type { Rule } from "../../api/timeline";
import type { CoreReason } from "../../generated/core";
import type { Words } from "..";
import { n } from "../format";
import { parity } from "./grammar";

const RULES: Words["search"]["rules"] = {
  distance: ["距离", "到门的曼哈顿距离大于剩余步数时剪枝"],
  parity: ["奇偶", "奇偶剪枝：距离与剩余步数的奇偶性不同时剪枝"],
  door: ["提前到门", "还没到时间就走到门时剪枝"],
  room: ["格数", "整个迷宫未走过的格子少于剩余步数时剪枝"],
  reach: ["连通", "已经走不到门，或能走到的格子不够时剪枝"],
  colour: ["染色", "能走到的某种颜色的格子不够时剪枝"],
  "dead-ends": ["死胡同", "去掉死胡同后，某种颜色的格子不够时剪枝"],
};

function grounds(rule: Rule, { kind, need, have }: CoreReason, left: number): string {
  if (rule === "door") return `到门了，但早了 ${n(left)} 步`;
  if (rule === "parity")
    return `到门要走${parity(need)}步，却剩 ${n(have)} 步，之后怎么走都改变不了`;
  if (rule === "room")
    return `还要走 ${n(need)} 步，整个迷宫却只剩 ${n(have)} 格，之后怎么走都改变不了`;
  if (kind === "unreachable") return "已经走不到门了";
  if (kind === "too-far")
    return `${rule === "reach" ? "绕过墙，" : ""}离门还有 ${n(need)} 步，却只剩 ${n(have)} 步`;
  if (kind === "too-few-cells") return `还要走 ${n(need)} 步，能走到的却只有 ${n(have)} 格`;
  return `剩下 ${n(left)} 步要踩 ${n(need)} 个同色格子，${rule === "colour" ? "" : "去掉死胡同后"}能走到的只有 ${n(have)} 个`;
}

export const search: Words["search"] = {
  cannotSearch: (cause) => `无法演示这个搜索。${cause}`,

  rules: RULES,
  rulesHeading: "剪枝规则",
  rulesAndCuts: "剪枝规则及各自的剪枝次数",
  noRules: "不剪枝",
  tutorialRules: "题解的剪枝",
  everyRule: "全部剪枝",
  orders: { plain: "固定顺序", "static-degree": "题解的贪心", warnsdorff: "Warnsdorff" },
  orderHeading: "尝试顺序",

  sentence: (retreats, parent, decision, isExhausted) =>
    `${retreats ? `回溯 ${n(retreats)} 步到 ${parent}，换一条路；` : ""}${decision}${isExhausted ? "；所有走法都试完了" : ""}。`,
  doorReached: (steps) => `小狗恰好在第 ${n(steps)} 步到门：找到了`,
  earlyDoor: (left) => `到门早了 ${n(left)} 步，又无路可走：回溯`,
  outOfSteps: "步数用完了，这里却不是门：回溯",
  deadEnd: "四周不是墙就是走过的格子：回溯",
  mazeTry: (here, left, ways, first) =>
    `还剩 ${n(left)} 步，从 ${here} ${ways > 1 ? `有 ${ways} 个方向可走：先试` : "只能走到"} ${first}`,
  cut: (rule, evidence, left) => `${grounds(rule, evidence, left)}：剪枝`,
  cutLabel(rule, { need, have }) {
    if (need === undefined) return rule === "door" ? RULES.door[0] : `${RULES[rule][0]}：走不到门`;
    return `${RULES[rule][0]}：${rule === "parity" ? `${parity(need)} ≠ ${parity(have)}` : `${n(need)} > ${n(have)}`}`;
  },
  tourFound: (squares) => `${n(squares)} 个格子都走过了：找到了`,
  wrongEnding: "格子都走过了，但不能在这里结束：回溯",
  knightStuck: (left) => `马无路可走，还有 ${n(left)} 格没走过：回溯`,
  knightTry(here, moves, first, order, degree) {
    if (moves === 1) return `从 ${here} 只能跳到 ${first}`;
    const why = {
      plain: "",
      "static-degree": `，它在棋盘内的跳法最少（${degree} 种）`,
      warnsdorff: `，它的出路最少（${degree} 条）`,
    };
    return `从 ${here} 有 ${moves} 种跳法：先试 ${first}${why[order]}`;
  },

  counters: { calls: "调用次数", depth: "深度", retreats: "回溯次数", cuts: "剪枝次数" },
  panels: { code: "代码", tree: "搜索树", heat: "热力图" },
  language: "编程语言",
  copyProgram: "复制完整程序",
  levelsAbove: (levels) => `上面还有 ${n(levels)} 层`,
  treeHint: "灰色方块是搜完的子树，数字是它的调用次数。点任一结点可以跳过去。",
  node(square, { call, size, cut }) {
    if (call === undefined) return `${square}，还没试`;
    return `${square}，第 ${n(call)} 次调用${cut !== undefined ? "，被剪枝" : size ? `，子树共 ${n(size)} 次调用` : ""}`;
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
  callsPerSecond: (speed) =>
    speed === Infinity ? "全速" : speed >= 1e4 ? `每秒 ${speed / 1e4} 万次` : `每秒 ${n(speed)} 次`,

  raceHeading: "调用次数（对数刻度）",
  raceAt: (call) => `第 ${n(call)} 次调用`,
  standing: (calls, isOver, found) =>
    isOver ? `${found ? "✓" : "✕"} ${n(calls)} 次` : `已调用 ${n(calls)} 次`,
  addLane: "加一组",
  removeLane: "去掉这一组",
};

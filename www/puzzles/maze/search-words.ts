import type { Rule } from "../../api/maze";
import type { CoreReason } from "../../generated/core";
import { n } from "../../words/format";
import { count, parityEn, parityZh } from "../../words/grammar";
import type { Translated } from "../../words/language";

const RULES_EN: Record<Rule, [name: string, meaning: string]> = {
  distance: ["distance", "Cut when the door is more steps away than are left"],
  parity: ["parity", "Cut when the distance and the steps left differ in parity"],
  door: ["door", "Cut on reaching the door early"],
  room: ["room", "Cut when the maze has fewer unvisited cells than steps left"],
  reach: ["reach", "Cut when the door, or enough cells, can no longer be reached"],
  colour: ["colour", "Cut when too few cells of one colour can be reached"],
  "dead-ends": ["dead ends", "The same, not counting dead ends"],
};

const areLeft = (left = 0): string => `${n(left)} ${left === 1 ? "is" : "are"} left`;

function groundsEn(rule: Rule, { kind, need, have }: CoreReason, left: number): string {
  if (rule === "door") return `this is the door, ${count(left, "step")} too early`;
  if (rule === "parity")
    return `the door is an ${parityEn(need)} number of steps away and ${areLeft(have)}, which no later step can change`;
  if (rule === "room")
    return `the maze has ${count(have, "unvisited cell")} for ${count(need, "step")}, which no later step can change`;
  if (kind === "unreachable") return "the door can no longer be reached";
  if (kind === "too-far")
    return `the door is ${count(need, "step")} away${rule === "reach" ? " round the walls" : ""} and ${areLeft(have)}`;
  if (kind === "too-few-cells")
    return `only ${count(have, "cell")} can be reached for ${count(need, "step")}`;
  return `${count(left, "step")} would take ${count(need, "cell")} of one colour, and ${rule === "colour" ? "" : "outside the dead ends "}only ${n(have)} can be reached`;
}

const RULES_ZH: typeof RULES_EN = {
  distance: ["距离", "到门的曼哈顿距离大于剩余步数时剪枝"],
  parity: ["奇偶", "奇偶剪枝：距离与剩余步数的奇偶性不同时剪枝"],
  door: ["提前到门", "还没到时间就走到门时剪枝"],
  room: ["格数", "整个迷宫未走过的格子少于剩余步数时剪枝"],
  reach: ["连通", "已经走不到门，或能走到的格子不够时剪枝"],
  colour: ["染色", "能走到的某种颜色的格子不够时剪枝"],
  "dead-ends": ["死胡同", "去掉死胡同后，某种颜色的格子不够时剪枝"],
};

function groundsZh(rule: Rule, { kind, need, have }: CoreReason, left: number): string {
  if (rule === "door") return `到门了，但早了 ${n(left)} 步`;
  if (rule === "parity")
    return `到门要走${parityZh(need)}步，却剩 ${n(have)} 步，之后怎么走都改变不了`;
  if (rule === "room")
    return `还要走 ${n(need)} 步，整个迷宫却只剩 ${n(have)} 格，之后怎么走都改变不了`;
  if (kind === "unreachable") return "已经走不到门了";
  if (kind === "too-far")
    return `${rule === "reach" ? "绕过墙，" : ""}离门还有 ${n(need)} 步，却只剩 ${n(have)} 步`;
  if (kind === "too-few-cells") return `还要走 ${n(need)} 步，能走到的却只有 ${n(have)} 格`;
  return `剩下 ${n(left)} 步要踩 ${n(need)} 个同色格子，${rule === "colour" ? "" : "去掉死胡同后"}能走到的只有 ${n(have)} 个`;
}

const en = {
  rules: RULES_EN,
  noRules: "No pruning",
  tutorialRules: "The tutorial's rules",
  everyRule: "Every rule",
  doorReached: (steps: number): string =>
    `the dog is at the door at exactly step ${n(steps)}: found`,
  earlyDoor: (left: number): string =>
    `this is the door, ${count(left, "step")} too early, and there is no way on: retreat`,
  outOfSteps: "no steps are left and this is not the door: retreat",
  deadEnd: "every neighbour is a wall or visited: retreat",
  tries: (here: string, left: number, ways: number, first: string): string =>
    `${here} has ${count(ways, "move")}, with ${count(left, "step")} left: try ${first}${ways > 1 ? " first" : ""}`,
  cut: (rule: Rule, evidence: CoreReason, left: number): string =>
    `${groundsEn(rule, evidence, left)}: cut`,
  cutLabel(rule: Rule, { need, have }: CoreReason): string {
    if (need === undefined)
      return `${RULES_EN[rule][0]}: ${rule === "door" ? "too early" : "cut off"}`;
    return `${RULES_EN[rule][0]}: ${rule === "parity" ? `${parityEn(need)} ≠ ${parityEn(have)}` : `${n(need)} > ${n(have)}`}`;
  },
};

const zh: typeof en = {
  rules: RULES_ZH,
  noRules: "不剪枝",
  tutorialRules: "题解的剪枝",
  everyRule: "全部剪枝",
  doorReached: (steps) => `小狗恰好在第 ${n(steps)} 步到门：找到了`,
  earlyDoor: (left) => `到门早了 ${n(left)} 步，又无路可走：回溯`,
  outOfSteps: "步数用完了，这里却不是门：回溯",
  deadEnd: "四周不是墙就是走过的格子：回溯",
  tries: (here, left, ways, first) =>
    `还剩 ${n(left)} 步，从 ${here} ${ways > 1 ? `有 ${ways} 个方向可走：先试` : "只能走到"} ${first}`,
  cut: (rule, evidence, left) => `${groundsZh(rule, evidence, left)}：剪枝`,
  cutLabel(rule, { need, have }) {
    if (need === undefined)
      return rule === "door" ? RULES_ZH.door[0] : `${RULES_ZH[rule][0]}：走不到门`;
    return `${RULES_ZH[rule][0]}：${rule === "parity" ? `${parityZh(need)} ≠ ${parityZh(have)}` : `${n(need)} > ${n(have)}`}`;
  },
};

export const SEARCH_WORDS: Translated<typeof en> = { en, zh };

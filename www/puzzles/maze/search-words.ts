// What is said of the maze's search.

import type { Rule } from "../../api/maze";
import type { CoreReason } from "../../generated/core";
import { n } from "../../words/format";
import { count, parityEn, parityZh } from "../../words/grammar";
import type { Translated } from "../../words/language";

/** A short name, and the end of the sentence "Cut a branch short when". */
const RULES_EN: Record<Rule, [name: string, meaning: string]> = {
  distance: ["distance", "the door is farther than the steps left"],
  parity: ["parity", "the distance is odd and the steps left even, or the reverse"],
  door: ["early arrival", "the dog is at the door too early"],
  room: ["cells left", "fewer cells are unvisited than steps are left"],
  reach: ["cells in reach", "the door, or enough cells, can no longer be reached"],
  colour: ["colours", "too few cells of one colour can be reached"],
  "dead-ends": ["dead ends", "too few cells of one colour lie outside dead ends"],
};

const RULES_ZH: typeof RULES_EN = {
  distance: ["距离", "到门的曼哈顿距离大于剩余步数"],
  parity: ["奇偶", "距离与剩余步数一奇一偶（奇偶剪枝）"],
  door: ["提前到门", "还没到时间就走到了门口"],
  room: ["剩余格数", "没走过的格子比剩余步数还少"],
  reach: ["连通", "已经走不到门，或能走到的格子不够"],
  colour: ["染色", "能走到的某种颜色的格子不够"],
  "dead-ends": ["死胡同", "除去死胡同，某种颜色的格子不够"],
};

const areLeft = (left = 0): string => `${n(left)} ${left === 1 ? "is" : "are"} left`;

const en = {
  rules: RULES_EN,
  noRules: "No pruning",
  everyRule: (rules: number): string => `All ${rules} rules`,
  doorReached: (steps: number): string => `The dog is at the door at exactly step ${n(steps)}.`,
  earlyDoor: (left: number): string =>
    `This is the door, ${count(left, "step")} too early, and there is no way on.`,
  outOfSteps: "No steps are left, and this is not the door.",
  deadEnd: "Every neighbour is a wall, or has been visited.",
  tries: (here: string, left: number, ways: number, first: string): string =>
    ways === 1
      ? `From ${here}, with ${count(left, "step")} left, the only move is to ${first}.`
      : `From ${here}, with ${count(left, "step")} left, there are ${ways} moves. It tries A first: ${first}.`,
  cut(rule: Rule, { kind, need, have }: CoreReason, left: number): string {
    if (rule === "door") return `This is the door, ${count(left, "step")} too early.`;
    if (rule === "parity")
      return `The door is an ${parityEn(need)} number of steps away and ${areLeft(have)}. No detour can change that.`;
    if (rule === "room")
      return `The maze has ${count(have, "unvisited cell")} for ${count(need, "step")}.`;
    if (kind === "unreachable") return "The door can no longer be reached.";
    if (kind === "too-far")
      return `The door is ${count(need, "step")} away${rule === "reach" ? " round the walls" : ""} and ${areLeft(have)}.`;
    if (kind === "too-few-cells")
      return `Only ${count(have, "cell")} can be reached for ${count(need, "step")}.`;
    return `${count(left, "step")} would take ${count(need, "cell")} of one colour, and ${rule === "colour" ? "" : "outside the dead ends "}only ${n(have)} can be reached.`;
  },
  cutLabel(rule: Rule, { need, have }: CoreReason): string {
    if (need === undefined) return rule === "door" ? "too early" : "cut off";
    return `${RULES_EN[rule][0]}: ${rule === "parity" ? `${parityEn(need)} ≠ ${parityEn(have)}` : `${n(need)} > ${n(have)}`}`;
  },
};

const zh: typeof en = {
  rules: RULES_ZH,
  noRules: "不剪枝",
  everyRule: (rules) => `全部 ${rules} 条剪枝`,
  doorReached: (steps) => `小狗恰好在第 ${n(steps)} 步到门。`,
  earlyDoor: (left) => `到门早了 ${n(left)} 步，又无路可走。`,
  outOfSteps: "步数用完了，这里却不是门。",
  deadEnd: "四周不是墙，就是走过的格子。",
  tries: (here, left, ways, first) =>
    `还剩 ${n(left)} 步，从 ${here} ${ways > 1 ? `有 ${ways} 个方向可走。先试 A：` : "只能走到 "}${first}。`,
  cut(rule, { kind, need, have }, left) {
    if (rule === "door") return `到门了，但早了 ${n(left)} 步。`;
    if (rule === "parity")
      return `到门要走${parityZh(need)}步，却剩 ${n(have)} 步，怎么绕路都改变不了。`;
    if (rule === "room") return `还要走 ${n(need)} 步，整个迷宫却只剩 ${n(have)} 格。`;
    if (kind === "unreachable") return "已经走不到门了。";
    if (kind === "too-far")
      return `${rule === "reach" ? "绕过墙，" : ""}离门还有 ${n(need)} 步，却只剩 ${n(have)} 步。`;
    if (kind === "too-few-cells") return `还要走 ${n(need)} 步，能走到的却只有 ${n(have)} 格。`;
    return `剩下 ${n(left)} 步要踩 ${n(need)} 个同色格子，${rule === "colour" ? "" : "去掉死胡同后"}能走到的只有 ${n(have)} 个。`;
  },
  cutLabel(rule, { need, have }) {
    if (need === undefined) return rule === "door" ? "到早了" : "走不到门";
    return `${RULES_ZH[rule][0]}：${rule === "parity" ? `${parityZh(need)} ≠ ${parityZh(have)}` : `${n(need)} > ${n(have)}`}`;
  },
};

export const MAZE_SEARCH_WORDS: Translated<typeof en> = { en, zh };

import type { CoreReason, Length, ReasonKind } from "../../generated/core";
import { huge, n } from "../../words/format";
import { count, parityEn, parityZh } from "../../words/grammar";
import type { KeyHelp, Translated } from "../../words/language";

/** The reasons that give a bound on the longest walk. */
const BOUNDS: ReasonKind[] = ["rooms", "bottleneck", "doorways", "rectangle"];

const en = {
  keys: [
    ["Space", "Draw or erase a wall"],
    ["S", "Put the start here"],
    ["D", "Put the door here"],
  ] as KeyHelp[],
  stepsLabel: "T, the step at which the door opens",
  oneStepFewer: "One step fewer",
  oneStepMore: "One step more",
  twoCellsAtLeast: "A maze needs at least two cells: one for the dog and one for the door.",
  reasonLabel({ kind, need, have }: CoreReason, steps: number): string {
    if (kind === "unreachable") return "cut off";
    if (kind === "too-far") return `${n(need)} steps > T = ${n(have)}`;
    if (kind === "parity") return `${parityEn(need)} steps only`;
    if (BOUNDS.includes(kind)) return `at most ${count(have, "step")}`;
    return need === undefined ? `no walk of ${n(steps)}` : `need ${n(need)}, have ${n(have)}`;
  },
  describeLength: ({ steps, verdict, count }: Length): string =>
    `T = ${n(steps)}: ${verdict === "unknown" ? "not decided" : verdict === "no" ? "no walk" : count === undefined ? "works" : `${huge(count)} ${count === "1" ? "walk" : "walks"}`}.`,
  noLength: "No length works.",
  allLengths: (least: number, most: number): string =>
    least === most
      ? `Only ${n(least)} works.`
      : `Only ${parityEn(least)} lengths work, from ${n(least)} to ${n(most)}.`,
  lengthsSoFar: (least: number, most: number): string =>
    least === most
      ? `So far ${n(least)} is known to work.`
      : `So far the shortest known to work is ${n(least)}, and the longest ${n(most)}.`,
  undecidedLengths: (lengths: number): string =>
    `Not decided: ${count(lengths, "length")}, striped.`,
  tooEarly: (left: number): string =>
    `The dog is ${count(left, "step")} early: the door is shut, and the ground sinks.`,
  tooLate: "The door has opened and shut, and the dog is not there.",
  title: "Maze",
  holds: { start: "start", end: "door", blocked: "wall" },
  yes: (steps: number): string => `The dog reaches the door at exactly step ${n(steps)}.`,
  ways: (ways: string): string =>
    ways === "1" ? "This is the only way." : `This is one of ${huge(ways)} ways.`,
  legends: {
    unreachable: "The dog can reach only the striped cells.",
    parity: "By then the dog is on a dotted cell, never the door.",
    "too-few-cells": "They are dotted.",
    colour: "They are dotted.",
    bottleneck: "Those cells are dotted.",
    doorways: "The narrow places are dotted.",
    rooms: "No route can use the crossed cells.",
    exhausted: "No route can use the crossed cells.",
  } as Partial<Record<ReasonKind, string>>,
  missedRooms: "Even the best route misses the striped part.",
  question: (steps: number): string =>
    `Can the dog reach the door in exactly {steps} ${steps === 1 ? "step" : "steps"}, no cell twice?`,
  hint: "Try it: click or drag to draw a wall, drag the start or the door, or change the steps.",
  touchHint: "Try it: tap a cell to add a wall, or hold the start or the door to drag it.",
  size: "Size",
  clear: "Remove all walls",
  textLabel: "As text, to edit or paste",
  textPlaceholder: "Paste a maze, or HDOJ 1010 input with many cases",
  spectrum: "Walks of each length T",
  clickABar: "pick a bar",
  uncounted: "The bars are not counts.",
  tooLargeForSpectrum: "This maze is too large to try every length.",
};

const zh: typeof en = {
  keys: [
    ["空格", "画墙或擦墙"],
    ["S", "把起点放在这里"],
    ["D", "把门放在这里"],
  ],
  stepsLabel: "开门时刻 T",
  oneStepFewer: "少一步",
  oneStepMore: "多一步",
  twoCellsAtLeast: "迷宫至少要有两格：一格放小狗，一格放门。",
  reasonLabel({ kind, need, have }, steps) {
    if (kind === "unreachable") return "走不到";
    if (kind === "too-far") return `最短 ${n(need)} 步 > T = ${n(have)}`;
    if (kind === "parity") return `只能是${parityZh(need)}步`;
    if (BOUNDS.includes(kind)) return `最多 ${n(have)} 步`;
    return need === undefined ? `没有 ${n(steps)} 步的走法` : `需要 ${n(need)}，只有 ${n(have)}`;
  },
  describeLength: ({ steps, verdict, count }) =>
    `T = ${n(steps)}：${verdict === "unknown" ? "尚未判定" : verdict === "no" ? "无解" : count === undefined ? "有解" : `${huge(count)} 种走法`}。`,
  noLength: "任何步数都不行。",
  allLengths: (least, most) =>
    least === most
      ? `只有 ${n(least)} 步可行。`
      : `只有${parityZh(least)}步可行，最少 ${n(least)} 步，最多 ${n(most)} 步。`,
  lengthsSoFar: (least, most) =>
    least === most
      ? `目前已知 ${n(least)} 步可行。`
      : `目前已知可行的步数中，最少 ${n(least)} 步，最多 ${n(most)} 步。`,
  undecidedLengths: (lengths) => `画条纹的 ${n(lengths)} 个步数尚未判定。`,
  tooEarly: (left) => `小狗早到了 ${n(left)} 步：门还没开，脚下的地面就塌了。`,
  tooLate: "门开了又关上，小狗却不在门口。",
  title: "迷宫",
  holds: { start: "起点", end: "门", blocked: "墙" },
  yes: (steps) => `小狗恰好在第 ${n(steps)} 步到达门口。`,
  ways: (ways) => (ways === "1" ? "走法只有这一种。" : `这样的走法共有 ${huge(ways)} 种。`),
  legends: {
    unreachable: "小狗只能走到画斜线的格子。",
    parity: "那时小狗只会在带点的格子上。",
    "too-few-cells": "就是带点的那些。",
    colour: "就是带点的那些。",
    bottleneck: "就是带点的那些。",
    doorways: "带点的是狭窄处。",
    rooms: "打叉的格子任何路线都用不上。",
    exhausted: "打叉的格子任何路线都用不上。",
  },
  missedRooms: "最好的路线也进不了画斜线的地方。",
  question: () => "小狗能恰好用 {steps} 步走到门口，而且每格只走一次吗？",
  hint: "试一试：点击或拖动来画墙，拖动起点或门，或者改一改步数。",
  touchHint: "试一试：点格子加墙、拆墙；按住起点或门可以拖动。",
  size: "大小",
  clear: "拆掉所有墙",
  textLabel: "文本（可编辑、粘贴）",
  textPlaceholder: "粘贴一个迷宫，或 HDOJ 1010 的多组输入",
  spectrum: "每个步数 T 有多少种走法",
  clickABar: "点柱子选 T",
  uncounted: "柱高不表示走法数。",
  tooLargeForSpectrum: "迷宫太大，没法逐个步数去试。",
};

export const MAZE_WORDS: Translated<typeof en> = { en, zh };

import type { CoreReason, ReasonKind } from "../../generated/core";
import { n } from "../../words/format";
import type { KeyHelp, Translated } from "../../words/language";
import type { TourKind } from "./editing";

const en = {
  board: "Board",
  keys: [
    ["Space, S", "Start from here"],
    ["D", "End here"],
    ["X", "Make or fill a hole"],
  ] as KeyHelp[],
  tooLargeToShape: (side: number): string =>
    `A fixed end needs a board of at most ${side} × ${side}.`,
  copyBoard: "Copy board",
  textPlaceholder: "Paste rows of . for a square and X for a hole; S is the start and D the end",
  yes: (squares: number, first: string, last: string, closed: boolean): string =>
    squares === 1
      ? "The knight already stands on the only square."
      : `The knight visits all ${n(squares)} squares once, from ${first} to ${last}${closed ? ", one move from where it began" : ""}.`,
  reasonLabel({ kind, need, have }: CoreReason): string {
    if (kind === "unreachable") return `reaches ${n(have)} of ${n(need)}`;
    if (kind === "colour")
      return need === undefined ? "same colour" : `need ${n(need)}, have ${n(have)}`;
    if (kind === "bottleneck") return `need ${n(need)} moves, have ${n(have)}`;
    if (kind === "forced-moves") return "no way through";
    return kind === "four-wide" ? "four wide" : "always stuck";
  },
  endTooEarly: (left: number): string =>
    `This square must be the last, and ${n(left)} more ${left === 1 ? "is" : "are"} unvisited.`,
  title: "Knight's tour",
  holds: { start: "start", end: "end", blocked: "hole" },
  legends: {
    unreachable: "It never reaches the crossed ones.",
    "four-wide": "The outer lines are striped.",
  } as Partial<Record<ReasonKind, string>>,
  question: (hasStart: boolean, kind: TourKind): string =>
    `Can a knight visit each square of {size} once${hasStart ? ", from {start}" : ""}${{ open: "", closed: ", in a loop", end: hasStart ? " to {end}" : ", ending on {end}" }[kind]}?`,
  anySquare: "any square",
  size: "Size",
  start: "Start",
  end: "End",
  startAndEnd: "Start and end",
  pickStart: "Pick a square",
  endings: { open: "Anywhere", closed: "In a loop", end: "On a given square" },
  endingLabel: "Where the tour ends",
  startRow: "Row of the start",
  startCol: "Column of the start",
  cannotStart: (square: string): string =>
    `The knight cannot start on ${square}: it is a hole, or the end.`,
  fillHoles: "Fill all holes",
  freeStart: "Start from any square",
  hint: (isTouch: boolean, canCut: boolean, hasEnd: boolean): string =>
    `${isTouch ? "Tap" : "Click"} a square to start there.${canCut ? " Hold one to cut a hole." : ""}${hasEnd ? (isTouch ? " Hold the ring to drag the end." : " Drag the ring to move the end.") : ""}`,
  textLabel: "As text, to edit or paste",
};

const zh: typeof en = {
  board: "棋盘",
  keys: [
    ["空格、S", "从这里出发"],
    ["D", "在这里结束"],
    ["X", "挖洞或填洞"],
  ],
  tooLargeToShape: (side) => `只有不超过 ${side} × ${side} 的棋盘可以指定终点。`,
  copyBoard: "复制棋盘",
  textPlaceholder: "粘贴棋盘：. 是格子，X 是空洞，S 是起点，D 是终点",
  yes: (squares, first, last, closed) =>
    squares === 1
      ? "马已经站在唯一的格子上。"
      : `马从 ${first} 走到 ${last}，${n(squares)} 个格子各走一次${closed ? "，再跳一步就回到起点" : ""}。`,
  reasonLabel({ kind, need, have }) {
    if (kind === "unreachable") return `只能到 ${n(have)} / ${n(need)} 格`;
    if (kind === "colour")
      return need === undefined ? "颜色相同" : `需要 ${n(need)}，只有 ${n(have)}`;
    if (kind === "bottleneck") return `需进出 ${n(need)} 次，只有 ${n(have)}`;
    if (kind === "forced-moves") return "走不通";
    return kind === "four-wide" ? "宽为 4" : "总会卡住";
  },
  endTooEarly: (left) => `这一格必须最后走，可还有 ${n(left)} 格没走到。`,
  title: "马踏棋盘",
  holds: { start: "起点", end: "终点", blocked: "空洞" },
  legends: { unreachable: "打叉的永远到不了。", "four-wide": "画斜线的就是外边。" },
  question: (hasStart, kind) =>
    `马能${hasStart ? "从 {start} 出发，" : ""}不重复地走遍 {size} 棋盘${{ open: "", closed: "并跳回起点", end: "，停在 {end} " }[kind]}吗？`,
  anySquare: "任意一格",
  size: "大小",
  start: "起点",
  end: "终点",
  startAndEnd: "起点与终点",
  pickStart: "请点一个格子",
  endings: { open: "任意一格", closed: "能跳回起点", end: "指定的格子" },
  endingLabel: "终点的要求",
  startRow: "起点所在行",
  startCol: "起点所在列",
  cannotStart: (square) => `不能从 ${square} 出发：那里是空洞或终点。`,
  fillHoles: "填上所有空洞",
  freeStart: "不指定起点",
  hint: (isTouch, canCut, hasEnd) =>
    `点一个格子就从那里出发${canCut ? "，长按可以挖洞" : ""}。${hasEnd ? `${isTouch ? "按住" : ""}拖动圆圈可以移动终点。` : ""}`,
  textLabel: "文本（可编辑、粘贴）",
};

export const TOUR_WORDS: Translated<typeof en> = { en, zh };

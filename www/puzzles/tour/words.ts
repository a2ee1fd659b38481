import type { Order } from "../../api/tour";
import type { CoreReason, ReasonKind } from "../../generated/core";
import { n } from "../../words/format";
import { count } from "../../words/grammar";
import type { KeyHelp, Translated } from "../../words/language";

const en = {
  board: "Board",
  hint: "Click a square, or drag the knight, to start from there.",
  endHint: "Click a square to start from there. Drag the ring to move the end.",
  holesHint: "Drag to make or fill holes.",
  keys: [
    ["Space, S", "Start from here"],
    ["D", "End here"],
    ["X", "Make or fill a hole"],
  ] as KeyHelp[],
  kindOfTour: "Kind of tour",
  kinds: { open: "Open tour", closed: "Closed tour", end: "Fixed end" },
  holes: "Holes",
  tooLargeToShape: (side: number): string =>
    `A fixed end needs a board of at most ${side} × ${side}.`,
  textLabel: "As text",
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
  orders: { plain: "Plain", "static-degree": "Tutorial's greedy", warnsdorff: "Warnsdorff" },
  found: (squares: number): string => `all ${count(squares, "square")} are visited: found`,
  cannotEndHere: "every square is visited, but the tour may not end here: retreat",
  noMove: (left: number): string =>
    `the knight has no move, with ${count(left, "square")} unvisited: retreat`,
  tries(here: string, moves: number, first: string, order: Order, degree: number): string {
    if (moves === 1) return `from ${here} the only move is ${first}`;
    const why = {
      plain: "",
      "static-degree": `, which has the fewest moves on the board (${degree})`,
      warnsdorff: `, which has the fewest ways onward (${degree})`,
    };
    return `from ${here} there are ${moves} moves: first try ${first}${why[order]}`;
  },
  stuck: (left: number): string =>
    `The knight has no move, with ${count(left, "square")} unvisited.`,
  wrongEnding: "Every square is visited, but the tour may not end here.",
  endTooEarly: (left: number): string =>
    `This square must be the last, and ${n(left)} more ${left === 1 ? "is" : "are"} unvisited.`,
  fromHere: (reason: string): string =>
    `Counting from here, ${reason.charAt(0).toLowerCase()}${reason.slice(1)}`,
  title: "Knight's tour",
  holds: { start: "start", end: "end", hole: "hole" },
  legends: {
    unreachable: "It never reaches the crossed ones.",
    "four-wide": "The outer lines are striped.",
  } as Partial<Record<ReasonKind, string>>,
};

const zh: typeof en = {
  board: "棋盘",
  hint: "点一个格子或拖动马，就从那里出发。",
  endHint: "点一个格子就从那里出发；拖动圆圈可以移动终点。",
  holesHint: "拖动可以挖洞或填洞。",
  keys: [
    ["空格、S", "从这里出发"],
    ["D", "在这里结束"],
    ["X", "挖洞或填洞"],
  ],
  kindOfTour: "巡游类型",
  kinds: { open: "不必闭合", closed: "闭合巡游", end: "指定终点" },
  holes: "挖洞",
  tooLargeToShape: (side) => `只有不超过 ${side} × ${side} 的棋盘可以指定终点。`,
  textLabel: "棋盘文本",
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
  orders: { plain: "固定顺序", "static-degree": "题解的贪心", warnsdorff: "Warnsdorff" },
  found: (squares) => `${n(squares)} 个格子都走过了：找到了`,
  cannotEndHere: "格子都走过了，但不能在这里结束：回溯",
  noMove: (left) => `马无路可走，还有 ${n(left)} 格没走过：回溯`,
  tries(here, moves, first, order, degree) {
    if (moves === 1) return `从 ${here} 只能跳到 ${first}`;
    const why = {
      plain: "",
      "static-degree": `，它在棋盘内的跳法最少（${degree} 种）`,
      warnsdorff: `，它的出路最少（${degree} 条）`,
    };
    return `从 ${here} 有 ${moves} 种跳法：先试 ${first}${why[order]}`;
  },
  stuck: (left) => `马无路可走，还有 ${n(left)} 格没走到。`,
  wrongEnding: "每一格都走到了，但不能在这一格结束。",
  endTooEarly: (left) => `这一格必须最后走，可还有 ${n(left)} 格没走到。`,
  fromHere: (reason) => `从这里算起，${reason}`,
  title: "马踏棋盘",
  holds: { start: "起点", end: "终点", hole: "空洞" },
  legends: { unreachable: "打叉的永远到不了。", "four-wide": "画斜线的就是外边。" },
};

export const TOUR_WORDS: Translated<typeof en> = { en, zh };

import type { Words } from "..";
import { n } from "../format";

export const tryIt: Words["tryIt"] = {
  standings: {
    won: "成功了",
    open: "还能成功",
    lost: "已经走不通了",
    unsure: "无法判断",
    working: "正在计算…",
  },
  chooseStart: "选一格作为起点。",
  choices: (here, moves) =>
    moves.length > 2
      ? `从 ${here} 有 ${n(moves.length)} 种走法。`
      : `从 ${here} 可以走到 ${moves.join(" 或 ")}。`,
  gaveUp: "这个局面没能算完。仍然可能有解。",
  fromHere: (reason) => `从这里算起，${reason}`,
  tooEarly: (left) => `小狗早到了 ${n(left)} 步：门还没开，脚下的地面就塌了。`,
  tooLate: "门开了又关上，小狗却不在门口。",
  stuck: (left) => `马无路可走，还有 ${n(left)} 格没走到。`,
  wrongEnding: "每一格都走到了，但不能在这一格结束。",
  endTooEarly: (left) => `这一格必须最后走，可还有 ${n(left)} 格没走到。`,
  noMove: (square) => `不能走到 ${square}。`,
  hintMove: (square) => `提示：走到 ${square}。`,
  hintBack: (moves, square) => `提示：退回 ${n(moves)} 步，再走到 ${square}。`,
  noHint: "即使从头开始，也没有已知的解。",
  hint: "提示",
  finish: "替我走完",
  restart: "重新开始",
  takeBack: "退回一步",
  howToSteer: "点黄色方块，或按方向键。点走过的格子，可以退回那里。",
  howToJump: "点黄色方块，或按它的数字键。点走过的格子，可以退回那里。",
  keys: [
    ["1–8", "走这一步"],
    ["空格", "走到光标处"],
    ["Backspace", "退回一步"],
    ["H", "提示"],
  ],
  cannotPlay: "不能在这个棋盘上试走。",
  illegalWalk: (step) => `walk 的第 ${n(step)} 步不合规则，所以从头开始。`,
};

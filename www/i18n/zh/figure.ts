import type { Fault } from "../../generated/core";
import type { Words } from "..";
import { duration, huge, n, square } from "../format";
import { parity } from "./grammar";
import { search } from "./search";
import { tryIt } from "./try-it";

const time = (milliseconds: number): string => duration(milliseconds, "毫秒", "秒");
const MARKS: Record<string, string> = { S: "起点 S", D: "门 D" };
const SQUARES = { start: "起点", end: "终点", hole: "空洞" };

function cause(fault: Fault): string {
  switch (fault.code) {
    case "text-too-large":
      return "文本太大，上限是 64 MiB";
    case "too-large":
      return `尺寸太大，上限是 ${fault.limit} × ${fault.limit}`;
    case "steps-too-large":
      return "T 太大，上限是 4294967295";
    case "empty-side":
      return "行数和列数都至少是 1";
    case "no-maze":
      return "文本里没有迷宫";
    case "no-board":
      return "文本里没有棋盘";
    case "no-tour":
      return "文本里既没有步数矩阵，也没有 a1 b3 这样的走法";
    case "many-cases":
      return "这里只能有一个迷宫，却出现了第二个";
    case "no-header":
      return "缺少首行：每组数据以行数、列数和 T 开头";
    case "header-length":
      return `首行应是 3 个整数（行数、列数、T），这里有 ${fault.have} 个`;
    case "negative-number":
      return "首行里有负数";
    case "row-length":
      return `方格的第 ${fault.row} 行太${fault.have < fault.need ? "短" : "长"}：应有 ${fault.need} 格，实有 ${fault.have} 格`;
    case "too-few-rows":
      return `行数不够：应有 ${fault.need} 行，只有 ${fault.have} 行`;
    case "too-many-rows":
      return `行数太多：应有 ${fault.need} 行，这里又多出一行`;
    case "cell-count":
      return `格子数不对：应有 ${fault.need} 格，这一行有 ${fault.have} 格`;
    case "unknown-character":
      return `无法识别字符 ${JSON.stringify(fault.character)}`;
    case "missing":
      return `迷宫里没有${MARKS[fault.mark]}`;
    case "repeated":
      return `出现了第二个${MARKS[fault.mark]}，只能有一个`;
    case "off-board":
      return `${SQUARES[fault.square]}不在 ${fault.rows} × ${fault.cols} 的棋盘上`;
    case "on-hole":
      return `${SQUARES[fault.square]}落在了空洞上`;
    case "end-is-start":
      return "终点和起点相同；要回到起点，请选闭合巡游";
    case "closed-with-end":
      return "闭合巡游不能指定终点";
    case "no-squares":
      return "所有格子都是空洞";
    case "unknown-rule":
      return `没有名为 ${fault.name} 的剪枝规则`;
    case "unknown-order":
      return `没有名为 ${fault.name} 的走法顺序`;
  }
}

export const zh: Words = {
  tag: "zh-Hans",
  square,
  search,
  tryIt,
  views: { answer: "答案", search: "看搜索过程", race: "比一比", play: "自己试试" },
  viewsLabel: "视图",

  working: "正在计算…",
  unknown: "尚未判定",
  took: (milliseconds) => `用时 ${time(milliseconds)}`,
  gaveUp: (milliseconds) => `算了 ${time(milliseconds)}还没有结果，先停下了。仍然可能有解。`,
  outOfMemory: "内存到了上限，先停下了。仍然可能有解。",
  tryLonger: (milliseconds) => `再试 ${time(milliseconds)}`,
  mazeYes: (steps, ways) =>
    `小狗恰好在第 ${n(steps)} 步到达门口。${ways === undefined ? "" : ways === "1" ? "走法只有这一种。" : `这样的走法共有 ${huge(ways)} 种。`}`,
  spectrum: "各步数的走法数",
  clickABar: "点柱子可设定 T",
  lengthStanding: ({ steps, verdict, count }) =>
    `T = ${n(steps)}：${verdict === "unknown" ? "尚未判定" : verdict === "no" ? "无解" : count === undefined ? "有解" : `${huge(count)} 种走法`}。`,
  spectrumSummary: (least, most, undecided) =>
    `${least === undefined ? (undecided ? "" : "任何步数都不行。") : least === most && !undecided ? `只有 ${n(least)} 步可行。` : `只有${parity(least)}步可行，最少 ${n(least)} 步，${undecided ? "已知" : ""}最多 ${n(most)} 步。`}${undecided ? `画条纹的 ${n(undecided)} 个步数尚未判定。` : ""}`,
  mazeReason({ kind, need, have, cells }, steps) {
    switch (kind) {
      case "unreachable":
        return "小狗到门的路被挡住了：它只能走到画斜线的格子。";
      case "too-far":
        return `最短路也要 ${n(need)} 步，而门在第 ${n(have)} 步就开了。`;
      case "parity":
        return `奇偶性不对：到门的步数一定是${parity(need)}，而 ${n(steps)} 是${parity(steps)}，那时小狗只会在带点的格子上。`;
      case "too-few-cells":
        return `走 ${n(need)} 步要踩 ${n(need)} 个新格子，而小狗只能走到标出的 ${n(have)} 个。`;
      case "colour":
        return `每走一步换一次颜色，${n(steps)} 步要踩 ${n(need)} 个带点那种颜色的格子，而能走到的只有 ${n(have)} 个。`;
      case "bottleneck":
        return `带点的格子共用的邻格太少，没法都走到，所以最多只能走 ${n(have)} 步。`;
      case "rooms":
        return `${cells.length ? "打叉的格子任何路线都用不上；在其余格子里" : "在必经之处分段"}按颜色计数，最多只能走 ${n(have)} 步。`;
      default:
        return `所有走法都试过了，没有一种恰好在第 ${n(steps)} 步到达门口${cells.length ? "；打叉的格子任何路线都用不上" : ""}。`;
    }
  },
  mazeReasonLabel({ kind, need, have }, steps) {
    if (kind === "unreachable") return "走不到";
    if (kind === "too-far") return `最短 ${n(need)} 步 > T = ${n(have)}`;
    if (kind === "parity") return `只能是${parity(need)}步`;
    if (kind === "rooms" || kind === "bottleneck") return `最多 ${n(have)} 步`;
    return need === undefined ? `没有 ${n(steps)} 步的走法` : `需要 ${n(need)}，只有 ${n(have)}`;
  },
  tourYes: (squares, first, last, closed) =>
    squares === 1
      ? "马已经站在唯一的格子上。"
      : `马从 ${first} 走到 ${last}，${n(squares)} 个格子各走一次${closed ? "，再跳一步就回到起点" : ""}。`,
  tourReason({ kind, need, have }, closed) {
    switch (kind) {
      case "unreachable":
        return `${n(need)} 个格子里，马只能跳到 ${n(have)} 个，打叉的永远到不了。`;
      case "colour":
        return need === undefined
          ? "马每跳一步换一次颜色，所以这里的终点必须和起点颜色不同。"
          : `马每跳一步换一次颜色，${closed ? "闭合" : "这样的"}巡游需要 ${n(need)} 个同色的格子，而这种颜色只有 ${n(have)} 个。`;
      case "bottleneck":
        return `巡游至少要进出带点的格子 ${n(need)} 次，而周围的格子只能提供 ${n(have)} 次。`;
      case "forced-moves":
        return "有些格子仅有两条出路，两条都得走，这样一来，打叉的格子就没法一进一出了。";
      case "four-wide":
        return `在宽为 4 的棋盘上，起点和终点都必须在画斜线的两条外边上${closed ? "，而这些格子之间一步跳不到" : ""}。`;
      default:
        return `所有走法都会中途卡住，走不出${closed ? "闭合" : "这样的"}巡游。`;
    }
  },
  tourReasonLabel({ kind, need, have }) {
    if (kind === "unreachable") return `只能到 ${n(have)} / ${n(need)} 格`;
    if (kind === "colour")
      return need === undefined ? "颜色相同" : `需要 ${n(need)}，只有 ${n(have)}`;
    if (kind === "bottleneck") return `需进出 ${n(need)} 次，只有 ${n(have)}`;
    if (kind === "forced-moves") return "走不通";
    return kind === "four-wide" ? "宽为 4" : "总会卡住";
  },

  rows: "行数",
  cols: "列数",
  clear: "清空",
  doorOpensAt: "开门时刻",
  stepsLabel: "开门时刻 T",
  oneStepFewer: "少一步",
  oneStepMore: "多一步",
  kindOfTour: "巡游类型",
  tourKinds: { open: "不必闭合", closed: "闭合巡游", end: "指定终点" },
  holes: "挖洞",
  tooLargeToShape: (side) => `只有不超过 ${side} × ${side} 的棋盘可以指定终点。`,
  undo: "撤销",
  redo: "重做",
  outOfRange: (label, least, most) => `${label}：请填 ${n(least)} 到 ${n(most)} 之间的整数。`,
  twoCellsAtLeast: "迷宫至少要有两格：一格放小狗，一格放门。",

  maze: "迷宫",
  board: "棋盘",
  mazeHint: "拖动可以画墙、擦墙，也可以移动小狗和门。",
  tooLargeToDraw: (side) => `不超过 ${side} × ${side} 才能手动绘制，更大的请粘贴文本。`,
  tourHint: "点一个格子或拖动马，就从那里出发。",
  endHint: "点一个格子就从那里出发；拖动圆圈可以移动终点。",
  holesHint: "拖动可以挖洞或填洞。",
  cellHolds: {
    dog: "小狗",
    door: "门",
    wall: "墙",
    knight: "起点",
    end: "终点",
    hole: "空洞",
  },
  cell: (row, col, holds, step) =>
    `第 ${row + 1} 行第 ${col + 1} 列${holds ? `，${holds}` : ""}${step === undefined ? "" : `，第 ${n(step)} 步`}`,
  zoomIn: "放大",
  zoomOut: "缩小",
  zoomToFit: "显示全部",
  keys: "键盘操作",
  cursorKeys: ["← ↑ → ↓", "移动光标"],
  mazeKeys: [
    ["空格", "画墙或擦墙"],
    ["S", "把小狗放在这里"],
    ["D", "把门放在这里"],
  ],
  tourKeys: [
    ["空格、S", "从这里出发"],
    ["D", "在这里结束"],
    ["X", "挖洞或填洞"],
  ],
  undoKeys: [["Ctrl+Z、Ctrl+Y", "撤销、重做"]],
  viewKeys: [
    ["+ − 0", "大棋盘：放大、缩小、显示全部"],
    ["Shift+方向键", "平移"],
    ["?", "显示或隐藏本说明"],
  ],

  openInPlayground: "在 gridwalk 中打开",
  details: "详情",
  noWebAssembly: "此页面不允许运行 WebAssembly，图示无法显示。",
  undone: "已撤销",
  redone: "已重做",
  zoomedTo: (rows, cols) => `当前显示 ${n(rows)} × ${n(cols)} 格`,

  toStart: "回到开头",
  back: "后退一步",
  play: "播放",
  pause: "暂停",
  forward: "前进一步",
  toEnd: "跳到结尾",
  speed: "速度",
  walk: "播放进度",
  nothingToPlay: "没有可播放的走法",
  stepOf: (step, last) => `第 ${n(step)} / ${n(last)} 步`,
  stepsPerSecond: (speed) => `每秒 ${n(speed)} 步`,

  judgeInput: "评测输入",
  editOrPaste: "可编辑、粘贴",
  pasteHere: "粘贴一个迷宫，或含多组数据的评测输入",
  tooLongToShow: "文本太长，不在这里显示；点“复制”仍可得到全文。",
  restoreText: "用当前迷宫替换文本",
  openFile: "打开文件",
  copy: "复制",
  copied: "已复制",
  cannotCopy: "此页面不能使用剪贴板，请选中文本后手动复制。",
  copyBoard: "复制棋盘",
  boardText: "棋盘文本",
  pasteBoard: "粘贴棋盘：. 是格子，X 是空洞，S 是起点，D 是终点",
  cases: "各组数据",
  caseNumber: (number) => `第 ${n(number)} 组`,
  caseCount: (total, { yes, no, unknown }) =>
    `共 ${n(total)} 组：${n(yes)} 组 YES，${n(no)} 组 NO${unknown ? `，${n(unknown)} 组未判定` : ""}`,
  close: "关闭",
  copyOutput: "复制输出",
  repair({ repair, place }) {
    const what = {
      "lower-case": "小写的 s、d、x 当作大写",
      "hash-wall": "“#”当作墙",
      "full-width": "全角字符当作半角",
      "chinese-stop": "“。”当作“.”",
      ellipsis: "“…”当作三个“.”",
    };
    return `已把${what[repair]}（首见于第 ${place.line} 行）。`;
  },
  refusal: ({ fault, place, case: number }) =>
    `${number ? `第 ${number} 组，` : ""}${place ? `第 ${place.line} 行第 ${place.column} 列：` : ""}${cause(fault)}。`,
  badAttribute: (name, value, example) =>
    `${value === undefined ? `缺少 ${name}` : `${name}="${value}" 无效`}，写法如 ${example}。`,
};

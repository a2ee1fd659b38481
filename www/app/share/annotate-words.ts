import type { Translated } from "../../words/language";

interface Menu {
  label: string;
  values: [value: string, text: string][];
}

const LISTING =
  "void dfs(int x, int y, int k) { @enter x=row y=col k=step\n  if (k == t && …) ok = 1; @found\n  if (…) return; @cut\n  dfs(nx, ny, k + 1); @try\n} @stuck";

const en = {
  board: "The board to mark",
  toolsLabel: "What a click adds",
  tools: { step: "Step", ring: "Ring", label: "Label", arrow: "Arrow" },
  how: {
    step: "Choose the walk's next cell, legal or not. To leave the board, type the square.",
    ring: "Choose a cell to ring it, and again to take the ring off.",
    label: "Type the words, then choose their cell.",
    arrow: "Choose the cell where the arrow begins.",
  },
  arrowHead: "Now choose the cell that it points to.",
  labelText: "The label's words",
  fromCall: "Only from the call on show",
  fromStep: "Only from the step on show",
  clear: "Clear the marks",
  about: "These stay on the figure, so its link, its snippets and its pictures all have them.",
  subjects: {
    label: "Show",
    values: {
      answer: "The answer",
      search: "The search",
      race: "A race",
      play: "A board to play on",
      walk: "A walk of my own",
      board: "The bare board",
      "board parity": "The parity colouring",
      "board distances": "Distances from the start",
      "board manhattan": "Manhattan distances",
      "board degrees": "Degrees",
      "board moves": "The moves",
    },
  },
  menus: {
    verdict: {
      label: "Verdict",
      values: [
        ["shown", "Shown"],
        ["hidden", "Behind Reveal"],
        ["none", "None"],
      ],
    },
    rulers: {
      label: "Rulers",
      values: [
        ["on", "On"],
        ["off", "Off"],
      ],
    },
    coordinates: {
      label: "Coordinates",
      values: [
        ["1", "From 1"],
        ["0", "From 0"],
        ["chess", "As in chess"],
      ],
    },
  } as Record<"verdict" | "rulers" | "coordinates", Menu>,
  fields: {
    walk: ["The walk, as row,column from 1", "1,1 1,2 2,2"],
    caption: ["Your caption", "It sets out. @5: From call 5 on, say this."],
    marks: ["The marks, as text", "ring 2,3; label 1,1 start; @5: arrow 1,1 1,2"],
    listing: ["Your own code, with its lines tagged", LISTING],
  },
};

const zh: typeof en = {
  board: "要标注的棋盘",
  toolsLabel: "点击时添加",
  tools: { step: "一步", ring: "圆圈", label: "文字", arrow: "箭头" },
  how: {
    step: "点选路线的下一格，不合规则也可以。要走出棋盘，请直接输入坐标。",
    ring: "点一格把它圈起来，再点一次取消。",
    label: "先输入文字，再点它所在的格子。",
    arrow: "点选箭头的起点。",
  },
  arrowHead: "再点选箭头指向的格子。",
  labelText: "标签文字",
  fromCall: "只从当前这次调用起显示",
  fromStep: "只从当前这一步起显示",
  clear: "清除标记",
  about: "这些设置会留在图上，链接、嵌入代码和图片里都会带上。",
  subjects: {
    label: "显示",
    values: {
      answer: "答案",
      search: "搜索过程",
      race: "比一比",
      play: "让读者自己走",
      walk: "我给定的路线",
      board: "空棋盘",
      "board parity": "奇偶染色",
      "board distances": "到起点的步数",
      "board manhattan": "曼哈顿距离",
      "board degrees": "每格的出路数",
      "board moves": "各种走法",
    },
  },
  menus: {
    verdict: {
      label: "结论",
      values: [
        ["shown", "显示"],
        ["hidden", "点击揭晓"],
        ["none", "不显示"],
      ],
    },
    rulers: {
      label: "标尺",
      values: [
        ["on", "显示"],
        ["off", "不显示"],
      ],
    },
    coordinates: {
      label: "坐标",
      values: [
        ["1", "从 1 数起"],
        ["0", "从 0 数起"],
        ["chess", "国际象棋记法"],
      ],
    },
  },
  fields: {
    walk: ["路线（行,列，从 1 数起）", "1,1 1,2 2,2"],
    caption: ["你的说明文字", "从这里出发。@5: 从第 5 次调用起显示这一句。"],
    marks: ["标记的文本形式", "ring 2,3; label 1,1 起点; @5: arrow 1,1 1,2"],
    listing: ["你自己的代码（在行尾加上标记）", LISTING],
  },
};

export const ANNOTATE_WORDS: Translated<typeof en> = { en, zh };

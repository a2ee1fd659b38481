import { n } from "../../words/format";
import type { KeyHelp, Translated } from "../../words/language";

const en = {
  cell: (row: string, col: string, holds: string | undefined, step: number | undefined): string =>
    `Row ${row}, column ${col}${holds ? `, ${holds}` : ""}${step === undefined ? "" : `, step ${n(step)}`}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomToFit: "Show the whole board",
  zoomedTo: (rows: number, cols: number): string => `${n(rows)} × ${n(cols)} cells in view`,
  keys: "Keys on the board",
  cursorKeys: ["← ↑ → ↓", "Move the cursor"] as KeyHelp,
  undoKeys: [["Ctrl+Z, Ctrl+Y", "Undo, redo"]] as KeyHelp[],
  viewKeys: [
    ["+ − 0", "Zoom a large board in, out, to fit"],
    ["Shift+arrows", "Pan it"],
    ["?", "Show or hide this list"],
  ] as KeyHelp[],
  tooLargeToDraw: (side: number): string =>
    `Drawing by hand works up to ${side} × ${side}; paste a larger one.`,
};

const zh: typeof en = {
  cell: (row, col, holds, step) =>
    `第 ${row} 行第 ${col} 列${holds ? `，${holds}` : ""}${step === undefined ? "" : `，第 ${n(step)} 步`}`,
  zoomIn: "放大",
  zoomOut: "缩小",
  zoomToFit: "显示全部",
  zoomedTo: (rows, cols) => `当前显示 ${n(rows)} × ${n(cols)} 格`,
  keys: "键盘操作",
  cursorKeys: ["← ↑ → ↓", "移动光标"],
  undoKeys: [["Ctrl+Z、Ctrl+Y", "撤销、重做"]],
  viewKeys: [
    ["+ − 0", "大棋盘：放大、缩小、显示全部"],
    ["Shift+方向键", "平移"],
    ["?", "显示或隐藏本说明"],
  ],
  tooLargeToDraw: (side) => `不超过 ${side} × ${side} 才能手动绘制，更大的请粘贴文本。`,
};

export const STAGE_WORDS: Translated<typeof en> = { en, zh };

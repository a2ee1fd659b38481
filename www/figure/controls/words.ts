import { n } from "../../words/format";
import type { Translated } from "../../words/language";

const en = {
  rows: "Rows",
  cols: "Columns",
  clear: "Clear",
  close: "Close",
  openFile: "Open file",
  copy: "Copy",
  copied: "Copied",
  cannotCopy: "This page may not use the clipboard. Select the text and copy it by hand.",
  tooLongToShow: "This text is too long to show. Copy still gives all of it.",
  outOfRange: (label: string, least: number, most: number): string =>
    `${label}: use a whole number${most < Number.MAX_SAFE_INTEGER ? ` from ${n(least)} to ${n(most)}` : `, ${n(least)} or more`}.`,
};

const zh: typeof en = {
  rows: "行数",
  cols: "列数",
  clear: "清空",
  close: "关闭",
  openFile: "打开文件",
  copy: "复制",
  copied: "已复制",
  cannotCopy: "此页面不能使用剪贴板，请选中文本后手动复制。",
  tooLongToShow: "文本太长，不在这里显示；点“复制”仍可得到全文。",
  outOfRange: (label, least, most) =>
    `${label}：请填${most < Number.MAX_SAFE_INTEGER ? ` ${n(least)} 到 ${n(most)} 之间` : `不小于 ${n(least)} `}的整数。`,
};

export const CONTROL_WORDS: Translated<typeof en> = { en, zh };

import { n } from "../../words/format";
import type { Translated } from "../../words/language";

const en = {
  editOrPaste: "edit or paste",
  restoreText: "Replace the text with the board's",
  cases: "Cases",
  caseNumber: (number: number): string => `Case ${n(number)}`,
  caseCount: (
    total: number,
    { yes, no, unknown }: Record<"yes" | "no" | "unknown", number>,
  ): string =>
    `${n(total)} cases: ${n(yes)} YES, ${n(no)} NO${unknown ? `, ${n(unknown)} not decided` : ""}`,
  copyOutput: "Copy output",
};

const zh: typeof en = {
  editOrPaste: "可编辑、粘贴",
  restoreText: "用当前迷宫替换文本",
  cases: "各组数据",
  caseNumber: (number) => `第 ${n(number)} 组`,
  caseCount: (total, { yes, no, unknown }) =>
    `共 ${n(total)} 组：${n(yes)} 组 YES，${n(no)} 组 NO${unknown ? `，${n(unknown)} 组未判定` : ""}`,
  copyOutput: "复制输出",
};

export const TEXT_WORDS: Translated<typeof en> = { en, zh };

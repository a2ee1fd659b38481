import { n } from "../../words/format";
import type { Translated } from "../../words/language";

const en = {
  restoreText: "Replace the text with the board's",
  cases: "Cases",
  caseNumber: (number: number): string => `Case ${n(number)}`,
  caseCount: (
    total: number,
    { yes, no, unknown }: Record<"yes" | "no" | "unknown", number>,
  ): string =>
    `${n(total)} cases: ${n(yes)} YES, ${n(no)} NO${unknown ? `, ${n(unknown)} not decided` : ""}`,
  copyOutput: "Copy output",
  copyEarlierOutput: "Copy the earlier output",
  areEarlier: "The latest input was refused. These cases are from the one before.",
  alsoDirections: "The text had code too. Its directions are under “Watch the search”.",
  /** `shown` is 0 if the board has been edited. */
  outputOf: (shown: number): string =>
    `The board shows ${shown ? `case ${n(shown)}` : "none of them"}. The output is one line for each case above.`,
};

const zh: typeof en = {
  restoreText: "换回棋盘上现在的内容",
  cases: "各组数据",
  caseNumber: (number) => `第 ${n(number)} 组`,
  caseCount: (total, { yes, no, unknown }) =>
    `共 ${n(total)} 组：${n(yes)} 组 YES，${n(no)} 组 NO${unknown ? `，${n(unknown)} 组未判定` : ""}`,
  copyOutput: "复制输出",
  copyEarlierOutput: "复制之前的输出",
  areEarlier: "最新的输入没能读入，上面各组来自之前的输入。",
  alsoDirections: "文本里还有代码，其中的方向见“看搜索”。",
  outputOf: (shown) =>
    `当前画面${shown ? `是第 ${n(shown)} 组` : "不是其中任何一组"}。输出是上面每组一行。`,
};

export const TEXT_WORDS: Translated<typeof en> = { en, zh };

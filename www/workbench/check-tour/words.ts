import type { Finding } from "../../generated/core";
import { n } from "../../words/format";
import type { Translated } from "../../words/language";

const en = {
  about:
    "Paste what your program prints: a matrix of step numbers, from 0 or 1, or a list of moves such as `a1 b3` or `(0,0) (1,2)`. Write `X` for a hole.",
  label: "Your tour",
  waiting: "Your tour will be drawn here, up to its first fault if it has one.",
  findingLabel: (finding: Finding): string =>
    finding.kind === "gap"
      ? `no step ${n(finding.step)}`
      : finding.kind === "jump"
        ? "no knight's move"
        : finding.kind === "unfinished"
          ? "stops here"
          : "repeat",
  title: "Check a tour",
  question: "Is this a knight's tour?",
};

const zh: typeof en = {
  about:
    "粘贴程序的输出：步数矩阵（从 0 或 1 开始都行），或 `a1 b3`、`(0,0) (1,2)` 这样的走法列表。空洞请写成 `X`。",
  label: "你的走法",
  waiting: "这里会画出你的走法；如果有错，就画到第一处错误为止。",
  findingLabel: (finding) =>
    finding.kind === "gap"
      ? `缺第 ${n(finding.step)} 步`
      : finding.kind === "jump"
        ? "不是日字"
        : finding.kind === "unfinished"
          ? "停在这里"
          : "重复",
  title: "检查马踏棋盘路线",
  question: "这是合法的马踏棋盘路线吗？",
};

export const CHECK_WORDS: Translated<typeof en> = { en, zh };

// What is said of a program that has no judge.

import type { GreedyOrder, TourFinding, TourFindings } from "../../generated/core";
import { n } from "../../words/format";
import { count } from "../../words/grammar";
import { joined, type Language, type Translated } from "../../words/language";

interface Facts {
  printed: number;
  walked: number;
  /** Such as "5 × 5". */
  board: string;
  isSlow: boolean;
}

/** With no headline, the way in which the run ended takes its place. */
type Said = [headline: string | false, ...explanation: (string | false)[]];
type Findings = Record<TourFinding, (facts: Facts) => Said>;

const NO_TOUR_PRINTED = {
  en: "It printed nothing that reads as a tour.",
  zh: "输出里读不出一条路线。",
};

const rightToursEn = (tours: number): string =>
  tours === 1 ? "a right tour" : `${n(tours)} tours, all of them right`;
const rightToursZh = (tours: number): string =>
  tours === 1 ? "一条正确的路线" : ` ${n(tours)} 条路线，全部正确`;

const en = {
  findings: {
    reads: () => ["It reads input, and was given none."],
    "reads-more": () => ["It asked for more input than it was given."],
    tours: ({ printed }) => [`It printed ${rightToursEn(printed)}.`],
    "tours-then-reads": () => ["It printed a right tour.", "It then asked for more input."],
    lists: ({ printed }) => [
      "It lists one tour after another, and had not come to the last.",
      `So far it had printed ${rightToursEn(printed)}.`,
    ],
    "tours-then-stops": ({ printed }) => [false, `It had printed ${rightToursEn(printed)}.`],
    "tours-and-attempts": ({ printed }) => [
      `It printed ${count(printed, "right tour")}, and at least one walk that stops short.`,
    ],
    "wrong-tour": ({ walked }) => [
      "It printed a walk that is not a whole knight's tour.",
      walked > 0 && "Its calls do make one.",
    ],
    "denies-tour": ({ board, walked }) => [
      `It says that there is no tour, but ${board} has one from its start.`,
      walked > 0 && `Its own calls went through ${count(walked, "whole tour")}.`,
    ],
    "denies-open-tour": ({ board }) => [
      "It says that there is no tour.",
      `That is right only if it wants a closed tour: ${board} has none of those, but has an open one from its start.`,
    ],
    "denies-unchecked": () => [
      "It says that there is no tour.",
      "Its board could not be made out for certain, so that is not checked.",
    ],
    "no-tour": ({ board }) => [
      "It found no tour.",
      `It walks on ${board} squares, which have none from its start.`,
    ],
    counts: ({ walked, isSlow }) => [
      isSlow ? "It counts every tour, and had not come to the last." : "It counts every tour.",
      walked > 0 && `Its traced calls went through ${count(walked, "whole tour")}.`,
      !isSlow && "The count is not checked.",
    ],
    "goes-on": ({ walked, isSlow }) => [
      !isSlow && NO_TOUR_PRINTED.en,
      `It does not stop at a tour: its traced calls went through ${count(walked, "whole tour")}, and on.`,
      "Unless it wants every tour or a particular one, look at its test for a whole tour, and at what it does with the result.",
    ],
    unprinted: () => [NO_TOUR_PRINTED.en, "Its calls do make one."],
    "too-deep": () => [
      "The browser's stack is too small for its recursion.",
      "Its recorded walk is legal, and a browser allows only some thousands of nested calls. Run it on your own computer, and paste its output here.",
    ],
    nothing: () => [false],
  } satisfies Findings as Findings,
  mayEndElsewhere: "The page is slower than your own computer, where it may end.",
  noClosedTour: (board: string): string => `If it wants a closed tour, ${board} has none.`,
  greedy: {
    "static-degree":
      "Its order is greedy: first the square with the fewest moves on an empty board, which is not Warnsdorff's rule.",
    warnsdorff: "Its order is Warnsdorff's: first the square with the fewest ways onward.",
  } satisfies Record<GreedyOrder, string>,
};

const zh: typeof en = {
  findings: {
    reads: () => ["它要读输入，而现在还没有给它输入。"],
    "reads-more": () => ["它要读的输入比给它的多。"],
    tours: ({ printed }) => [`它输出了${rightToursZh(printed)}。`],
    "tours-then-reads": () => ["它输出了一条正确的路线。", "随后它又要求更多输入。"],
    lists: ({ printed }) => [
      "它在逐条列出所有路线，还没有列完。",
      `到停下时它输出了${rightToursZh(printed)}。`,
    ],
    "tours-then-stops": ({ printed }) => [false, `此前它输出了${rightToursZh(printed)}。`],
    "tours-and-attempts": ({ printed }) => [
      `它输出了 ${n(printed)} 条正确的路线，另有至少一条没有走完。`,
    ],
    "wrong-tour": ({ walked }) => [
      "它输出了一条不完整或不合法的骑士周游路线。",
      walked > 0 && "不过它的调用确实走遍过棋盘。",
    ],
    "denies-tour": ({ board, walked }) => [
      `它说无解，但在 ${board} 的棋盘上，从它的起点出发是有解的。`,
      walked > 0 && `它自己的调用就走出过 ${n(walked)} 条完整的路线。`,
    ],
    "denies-open-tour": ({ board }) => [
      "它说无解。",
      `只有它要找的是闭合路线时，这才是对的：${board} 的棋盘没有闭合路线，但从它的起点出发有不闭合的路线。`,
    ],
    "denies-unchecked": () => ["它说无解。", "无法确定它用的是什么棋盘，所以没有核对。"],
    "no-tour": ({ board }) => [
      "它没有找到路线。",
      `它走的范围是 ${board}，在这样的棋盘上从它的起点出发确实无解。`,
    ],
    counts: ({ walked, isSlow }) => [
      isSlow ? "它在统计所有路线的条数，还没有数完。" : "它统计的是所有路线的条数。",
      walked > 0 && `跟踪到的调用走出了 ${n(walked)} 条完整的路线。`,
      !isSlow && "没有核对这个数目。",
    ],
    "goes-on": ({ walked, isSlow }) => [
      !isSlow && NO_TOUR_PRINTED.zh,
      `它走遍棋盘后并不停下：跟踪到的调用走出了 ${n(walked)} 条完整的路线，之后还在搜索。`,
      "如果它要的不是全部路线或某种特定的路线，请检查判断走完的条件，以及结果是怎样传回去的。",
    ],
    unprinted: () => [NO_TOUR_PRINTED.zh, "不过它的调用确实走遍过棋盘。"],
    "too-deep": () => [
      "浏览器的栈太小，容不下它的递归。",
      "记录下的每一步都合法，只是浏览器只允许几千层递归。请在自己的电脑上运行，再把输出粘贴到这里。",
    ],
    nothing: () => [false],
  },
  mayEndElsewhere: "网页比你的电脑慢，它在你的电脑上也许能跑完。",
  noClosedTour: (board) => `如果它要找闭合路线，${board} 的棋盘上是没有的。`,
  greedy: {
    "static-degree": "它用了贪心顺序：先走空棋盘上跳法最少的格子。这与 Warnsdorff 规则不同。",
    warnsdorff: "它用了 Warnsdorff 规则：先走剩余出路最少的格子。",
  },
};

export const TOUR_WORDS: Translated<typeof en> = { en, zh };

export interface UnjudgedText {
  /** Absent where the way in which the run ended says it all. */
  headline?: string;
  /** It comes before what the trace shows. */
  explanation?: string;
}

export function tourText(found: TourFindings, language: Language): UnjudgedText {
  const words = TOUR_WORDS[language];
  const { verdict, finding, printed, walked, size = [], greedy } = found;
  const board = size.join("\u00a0×\u00a0");
  const facts = { printed, walked, board, isSlow: verdict !== "finished" };
  const [headline, ...said] = words.findings[finding](facts);
  const isBlank = finding === "nothing" && verdict === "finished";
  return {
    headline: headline || (isBlank ? NO_TOUR_PRINTED[language] : undefined),
    explanation: joined(
      language,
      ...said,
      found.hasNoClosedTour && words.noClosedTour(board),
      greedy && words.greedy[greedy],
    ),
  };
}

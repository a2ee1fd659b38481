import { n } from "../../words/format";
import type { Translated } from "../../words/language";

const en = {
  label: "Input",
  forExample: "For example:",
  example: "Use the example",
  ofMaze: "Use the Maze tab's maze",
  noCases: "This input has no cases.",
  shown: "Case",
  before: "Case",
  outOf: (cases: number): string => `of ${n(cases)}`,
  output: "The judge's output",
  copy: "Copy output",
};

const zh: typeof en = {
  label: "输入",
  forExample: "例如：",
  example: "用样例",
  ofMaze: "用“迷宫”页的迷宫",
  noCases: "这份输入里没有数据。",
  shown: "第几组",
  before: "第",
  outOf: (cases) => `组，共 ${n(cases)} 组`,
  output: "应有的输出",
  copy: "复制输出",
};

export const INPUT_WORDS: Translated<typeof en> = { en, zh };

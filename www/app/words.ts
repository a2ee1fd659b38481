import type { Translated } from "../words/language";

const en = {
  present: "Present",
  title: "gridwalk: the maze and the knight's tour, step by step",
  introduction: "Backtracking you can watch, edit and try by hand.",
  sections: "Sections",
  otherLanguage: "中文",
  theme: "Switch between light and dark",
  dismiss: "Dismiss",
  damagedLink: (cause: string): string =>
    `This link is damaged, so the default example is shown. ${cause}`,
  newerLink: "It may have been made by a newer gridwalk.",
};

const zh: typeof en = {
  present: "演示",
  title: "gridwalk：一步步看懂迷宫搜索与马踏棋盘",
  introduction: "看得见、改得动、能亲手试的回溯搜索。",
  sections: "栏目",
  otherLanguage: "English",
  theme: "切换浅色和深色",
  dismiss: "关闭",
  damagedLink: (cause) => `这个链接已损坏，现在显示的是默认示例。${cause}`,
  newerLink: "它可能来自更新版本的 gridwalk。",
};

export const APP_WORDS: Translated<typeof en> = { en, zh };

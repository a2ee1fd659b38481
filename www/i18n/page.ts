// The playground's own sentences. They stay out of the embeddable script.

import type { Language } from ".";

const en = {
  title: "gridwalk: the maze and the knight's tour, step by step",
  sections: "Puzzles",
  tabs: { maze: "Maze", tour: "Knight's tour" },
  otherLanguage: "中文",
  theme: "Switch between light and dark",
  dismiss: "Dismiss",
  damagedLink: (cause: string): string =>
    `This link is damaged, so the default example is shown. ${cause}`,
  newerLink: "It may have been made by a newer gridwalk.",
};

export type PageWords = typeof en;

const zh: PageWords = {
  title: "gridwalk：一步步看懂迷宫搜索与马踏棋盘",
  sections: "题目",
  tabs: { maze: "迷宫", tour: "马踏棋盘" },
  otherLanguage: "English",
  theme: "切换浅色和深色",
  dismiss: "关闭",
  damagedLink: (cause) => `这个链接已损坏，现在显示的是默认示例。${cause}`,
  newerLink: "它可能来自更新版本的 gridwalk。",
};

export const PAGE_WORDS: Record<Language, PageWords> = { en, zh };

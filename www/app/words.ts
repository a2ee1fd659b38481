import type { Translated } from "../words/language";

const en = {
  lessons: "Learn",
  debug: "Your code",
  share: "Share & embed",
  present: "Present",
  title: "gridwalk: the maze and the knight's tour, step by step",
  introduction: "Backtracking you can watch and edit",
  sections: "Sections",
  menu: "Menu",
  opening: {
    walking: "The search tries one way after another.",
    goingOn: "Trying and backing up, until a way works: that is backtracking.",
    backing: "So it backs up.",
    move: (move: number, moves: number): string => `Move ${move} of ${moves}`,
  },
  manual: "Manual",
  otherLanguage: "中文",
  theme: "Switch between light and dark",
  dismiss: "Dismiss",
  damagedLink: (cause: string): string =>
    `This link is damaged, so the default example is shown. ${cause}`,
  newerLink: "It may have been made by a newer gridwalk.",
  omitted: "What it showed was too large for an address, and was left out.",
  addressTroubles: {
    "too-long":
      "This is too large for the address bar, so the address does not hold it, and a reload may lose it.",
    refused:
      "The browser is not letting the address change, so it is out of date. For a link, use Share & embed.",
  },
  abandoned: "You changed another board here before you went Back.",
  bringBack: "Bring it back",
  lostWork: "That board is no longer in the browser's storage.",
  loading: "Loading…",
  tryAgain: "Try again",
  noScript: (name: string): string =>
    `${name} could not be loaded. Check your connection, and try again. The file belongs beside playground.js.`,
  otherRelease: "gridwalk has been updated since this page was opened. Reload the page to go on.",
};

const zh: typeof en = {
  lessons: "学习",
  debug: "你的代码",
  share: "分享与嵌入",
  present: "演示",
  title: "gridwalk：一步步看懂迷宫搜索与马踏棋盘",
  introduction: "看得见、改得动、能亲手试的回溯搜索。",
  sections: "栏目",
  menu: "菜单",
  opening: {
    walking: "搜索就是一条路一条路地试。",
    goingOn: "走不通就退回去换一条路，直到走通：这就是回溯。",
    backing: "于是退回去。",
    move: (move, moves) => `第 ${move} / ${moves} 次移动`,
  },
  manual: "使用手册（英文）",
  otherLanguage: "English",
  theme: "切换浅色和深色",
  dismiss: "关闭",
  damagedLink: (cause) => `这个链接已损坏，现在显示的是默认示例。${cause}`,
  newerLink: "它可能来自更新版本的 gridwalk。",
  omitted: "原来的内容太大，网址里放不下，没有包含在内。",
  addressTroubles: {
    "too-long": "内容太大，地址栏放不下：网址里没有它，刷新后也可能丢失。",
    refused: "浏览器暂时不允许更新网址，地址栏里的已经过时。需要链接请用“分享与嵌入”。",
  },
  abandoned: "后退之前，你在这里还改过另一个棋盘。",
  bringBack: "找回",
  lostWork: "浏览器里已经没有那个棋盘了。",
  loading: "正在加载……",
  tryAgain: "重试",
  noScript: (name) => `没能加载 ${name}。请检查网络后重试。这个文件应当和 playground.js 放在一起。`,
  otherRelease: "打开本页之后，gridwalk 更新过。请刷新页面再继续。",
};

export const APP_WORDS: Translated<typeof en> = { en, zh };

import { n } from "../../words/format";
import type { Translated } from "../../words/language";

const en = {
  link: { label: "Link to this view", copy: "Copy link" },
  kind: "What to make",
  kinds: { embed: "Embed", pictures: "Pictures", annotate: "Annotate", exercise: "Exercise" },
  preview: "Preview",
  licences: "Licences",
  choices: {
    controls: { label: "Controls", values: { mini: "Mini", full: "Full", none: "None" } },
    theme: {
      label: "Theme",
      values: { auto: "Automatic", light: "Light", dark: "Dark", print: "Print, in grey" },
    },
    aside: {
      label: "Beside the board",
      values: { none: "Nothing", code: "The code", tree: "The tree" },
    },
    lang: { label: "Language", values: { en: "English", zh: "中文" } },
  },
  flags: {
    loops: "Play in a loop",
    editable: "Editable",
    linksBack: "Link back here",
    hasCaption: "Caption",
  },
  fromCall: "From call",
  toCall: "To call",
  element: { label: "Element", copy: "Copy element" },
  iframe: { label: "Iframe, if scripts are banned", copy: "Copy iframe" },
  savePage: "Download as HTML",
  worksOffline: "One file that works offline",
  whatToHost:
    "Your readers cannot load the addresses in these snippets. For the element, put gridwalk.js on your site and point src at it. For the link and the iframe, host the whole dist folder.",
  saveScript: "Download gridwalk.js",
  still: "This moment",
  walkAnimation: "The walk, animated",
  searchAnimation: "A range of the search, animated",
  raceAnimation: "The race up to here, animated",
  callsSideBySide: "Calls side by side",
  stepsSideBySide: "Steps side by side",
  badStrip: (most: number, largest: number): string =>
    `List up to ${most} whole numbers, such as 1 4 9, none over ${n(largest)}.`,
  treeTooLarge: (calls: number): string =>
    `This search has more than ${n(calls)} calls, too many to draw as a tree.`,
  question: "Question",
  allowHints: "Allow hints",
  addToList: "Add to my list",
  added: (number: number): string =>
    `Added as exercise ${n(number)}. For another, close this, change the board, and come back.`,
  aboutList:
    "Your list stays in this browser while you make the next puzzle. It is shared as one link or one tag, and the engine marks each reply.",
  yourList: "Your exercises",
  moveUp: (number: number): string => `Move exercise ${n(number)} up`,
  remove: (number: number): string => `Remove exercise ${n(number)}`,
  notTheirLink: "The figure's own link shows the answer. Exercises get a link of their own, below.",
  listLink: { label: "Link to the exercises", copy: "Copy their link" },
  listElement: { label: "As an element", copy: "Copy their element" },
  animation: "The animation",
  saveGif: "Make GIF",
  framesNote: (frames: number): string => `It loops. Past ${frames} frames, it skips evenly.`,
  concealed: "The verdict is hidden. To animate the search, choose Watch the search first.",
  unfit: {
    "no-way": "Not added: this puzzle has no way to find.",
    already: "Not added: the puzzle is like that already, with no change.",
    "no-cell": "Not added: no choice of a cell does that here.",
    "no-call": "Not added: this search has no such call.",
  },
  nothingToAnimate: "There is no walk. To animate the search, choose Watch the search first.",
  making: "Making the GIF…",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  rangeMended: (call: number): string =>
    `The search ends at call ${n(call)}, so the range now ends there too.`,
  // A page cannot tell whether a download worked, and many in-app browsers drop it.
  pictureReady: (name: string): string =>
    `${name} is ready. If no download began, press and hold the picture to save it.`,
  fileReady: (name: string): string =>
    `${name} is ready. If no download began, open this page in your usual browser.`,
};

const zh: typeof en = {
  link: { label: "当前画面的链接", copy: "复制链接" },
  kind: "分享方式",
  kinds: { embed: "嵌入网页", pictures: "导出图片", annotate: "标注", exercise: "出题" },
  preview: "预览",
  licences: "开源许可",
  choices: {
    controls: { label: "控件", values: { mini: "精简", full: "完整", none: "不显示" } },
    theme: {
      label: "配色",
      values: { auto: "自动", light: "浅色", dark: "深色", print: "黑白印刷" },
    },
    aside: { label: "棋盘旁边", values: { none: "不放", code: "代码", tree: "搜索树" } },
    lang: { label: "语言", values: { en: "English", zh: "中文" } },
  },
  flags: {
    loops: "循环播放",
    editable: "允许编辑",
    linksBack: "附上本站链接",
    hasCaption: "带说明",
  },
  fromCall: "起始调用",
  toCall: "结束调用",
  element: { label: "标签代码", copy: "复制标签" },
  iframe: { label: "iframe（不能加脚本时）", copy: "复制 iframe" },
  savePage: "下载 HTML 文件",
  worksOffline: "单个文件，离线可用",
  whatToHost:
    "读者打不开代码里的这些地址。用标签：把 gridwalk.js 放到你的网站上，再把 src 改成它的地址。用链接或 iframe：要部署整个 dist 目录。",
  saveScript: "下载 gridwalk.js",
  still: "当前画面",
  walkAnimation: "走法动图",
  searchAnimation: "一段搜索过程的动图",
  raceAnimation: "比赛到目前为止的动图",
  callsSideBySide: "并排显示这些调用",
  stepsSideBySide: "并排显示这些步",
  badStrip: (most, largest) => `请列出最多 ${most} 个整数，如 1 4 9，每个不超过 ${n(largest)}。`,
  treeTooLarge: (calls) => `这次搜索超过 ${n(calls)} 次调用，画不下整棵树。`,
  question: "问题",
  allowHints: "允许提示",
  addToList: "加入我的练习",
  added: (number) => `已加为第 ${n(number)} 题。要再出一题，请关闭此窗口，改好棋盘再回来。`,
  aboutList:
    "练习保存在这个浏览器里，可以接着出下一题。整套题用一个链接或一个标签分享，由引擎判对错。",
  yourList: "你的练习",
  moveUp: (number) => `上移第 ${n(number)} 题`,
  remove: (number) => `删除第 ${n(number)} 题`,
  notTheirLink: "这张图本身的链接会显示答案；练习另有链接，见下方。",
  listLink: { label: "整套练习的链接", copy: "复制练习链接" },
  listElement: { label: "标签代码", copy: "复制练习标签" },
  animation: "动图",
  saveGif: "生成 GIF",
  framesNote: (frames) => `动图会循环播放；超过 ${frames} 帧时均匀抽帧。`,
  concealed: "结论已隐藏。想导出搜索过程，请先切到“看搜索过程”。",
  unfit: {
    "no-way": "未添加：这道题无解，走不出来。",
    already: "未添加：不用改动，它已经是这样了。",
    "no-cell": "未添加：选哪一格都做不到。",
    "no-call": "未添加：这次搜索里没有这样的调用。",
  },
  nothingToAnimate: "没有走法可以播放。想导出搜索过程，请先切到“看搜索过程”。",
  making: "正在生成动图…",
  cancel: "取消",
  cancelled: "已取消。",
  rangeMended: (call) => `搜索在第 ${n(call)} 次调用就结束了，范围已改到这里为止。`,
  pictureReady: (name) => `已生成 ${name}。如果没有开始下载，可以长按图片保存。`,
  fileReady: (name) => `已生成 ${name}。如果没有开始下载，请在系统浏览器里打开本页。`,
};

export const SHARE_WORDS: Translated<typeof en> = { en, zh };

import type { PageWords } from "../page";
import { clinic } from "./clinic";
import { lessons } from "./lessons";
import { share } from "./share";
import { tools } from "./tools";

export const zh: PageWords = {
  clinic,
  lessons,
  share,
  tools,
  title: "gridwalk：一步步看懂迷宫搜索与马踏棋盘",
  sections: "栏目",
  tabs: { maze: "迷宫", tour: "马踏棋盘", lessons: "教程", debug: "帮我找错" },
  otherLanguage: "English",
  theme: "切换浅色和深色",
  dismiss: "关闭",
  damagedLink: (cause) => `这个链接已损坏，现在显示的是默认示例。${cause}`,
  newerLink: "它可能来自更新版本的 gridwalk。",
};

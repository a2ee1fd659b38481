import { n } from "../../words/format";
import type { Translated } from "../../words/language";

const en = {
  stop: "Stop",
  running: (found: number): string => (found ? `${n(found)} found so far…` : "Counting…"),
  stopped: (found: number): string => (found ? `Stopped after finding ${n(found)}.` : "Stopped."),
  mayNotEnd: "The count goes on until you stop it, and may never finish.",
  gaveUp: {
    time: "Not counted: it ran out of time.",
    memory: "Not counted: it reached the memory limit.",
  },
};

const zh: typeof en = {
  stop: "停止",
  running: (found) => (found ? `已找到 ${n(found)} 种…` : "正在数…"),
  stopped: (found) => (found ? `找到 ${n(found)} 种后停下了。` : "已停止。"),
  mayNotEnd: "精确计数会一直进行到你按停止，可能永远数不完。",
  gaveUp: { time: "没数完：时间到了。", memory: "没数完：内存到了上限。" },
};

export const COUNT_WORDS: Translated<typeof en> = { en, zh };

import { compact, n } from "../../words/format";
import { count } from "../../words/grammar";
import type { Translated } from "../../words/language";

const en = {
  toStart: "Go to the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  toEnd: "Go to the end",
  speed: "Speed",
  walk: "Position in the walk",
  nothingToPlay: "No walk to play",
  stepOf: (step: number, last: number): string => `Step ${n(step)} of ${n(last)}`,
  stepsPerSecond: (speed: number): string => `${count(speed, "step")}/s`,
  callsPerSecond: (speed: number): string =>
    speed === Infinity
      ? "Full speed"
      : speed >= 1e4
        ? `${compact(speed)} calls/s`
        : `${count(speed, "call")}/s`,
  atCall: (call: number): string => `Call ${n(call)}`,
  more: "Jumps and speed",
  stepBy: "Step",
};

const zh: typeof en = {
  toStart: "回到开头",
  back: "后退一步",
  play: "播放",
  pause: "暂停",
  forward: "前进一步",
  toEnd: "跳到结尾",
  speed: "速度",
  walk: "播放进度",
  nothingToPlay: "没有可播放的走法",
  stepOf: (step, last) => `第 ${n(step)} / ${n(last)} 步`,
  stepsPerSecond: (speed) => `每秒 ${n(speed)} 步`,
  callsPerSecond: (speed) =>
    speed === Infinity ? "全速" : speed >= 1e4 ? `每秒 ${speed / 1e4} 万次` : `每秒 ${n(speed)} 次`,
  atCall: (call) => `第 ${n(call)} 次调用`,
  more: "跳转与速度",
  stepBy: "步进",
};

export const PLAYER_WORDS: Translated<typeof en> = { en, zh };

import { n } from "../../words/format";
import { count } from "../../words/grammar";
import type { Translated } from "../../words/language";

const en = {
  heading: "Calls, on a log scale",
  standing: (calls: number, isOver: boolean, found: boolean): string =>
    isOver ? `${found ? "✓" : "✕"} ${count(calls, "call")}` : `${n(calls)} so far`,
  addLane: "Add a runner",
  removeLane: "Remove this one",
};

const zh: typeof en = {
  heading: "调用次数（对数刻度）",
  standing: (calls, isOver, found) =>
    isOver ? `${found ? "✓" : "✕"} ${n(calls)} 次` : `已调用 ${n(calls)} 次`,
  addLane: "加一组",
  removeLane: "去掉这一组",
};

export const RACE_WORDS: Translated<typeof en> = { en, zh };

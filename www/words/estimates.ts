// Large counts, estimates and long times. An estimate never looks like a count.

import { n, powerOfTen } from "./format";
import type { Language } from "./language";

/** About what a plain recursion in C++ manages. */
export const CALLS_A_SECOND = 1e8;

/** The core's estimates stop here. */
const MOST_CALLS = 1e300;

/** To two figures: 8,300,000 or 1.6 × 10¹⁶. */
export function rounded(number: number): string {
  const [digits, power] = number.toExponential(1).split("e");
  return number < 1e9
    ? n(Math.round(Number(number.toPrecision(2))))
    : `${digits}\u00a0×\u00a0${powerOfTen(Number(power))}`;
}

/** In Chinese, a count begins with the space that sets digits off from the words before. */
export function callsOf(
  { calls, exact }: { calls: number; exact: boolean },
  language: Language,
): string {
  if (calls >= MOST_CALLS)
    return language === "zh"
      ? `估计超过 ${powerOfTen(300)} 次调用`
      : `an estimated ${powerOfTen(300)} calls or more`;
  if (language === "zh") return `${exact ? ` ${n(calls)}` : `约 ${rounded(calls)}`} 次调用`;
  return exact ? `${n(calls)} ${calls === 1 ? "call" : "calls"}` : `about ${rounded(calls)} calls`;
}

const UNITS: [seconds: number, en: string, zh: string][] = [
  [365.25 * 86_400, "year", "年"],
  [86_400, "day", "天"],
  [3600, "hour", "小时"],
  [60, "minute", "分钟"],
  [1, "second", "秒"],
];

/** In the largest unit that fits. `undefined` under a second, or past all estimates. */
export function timeOf(calls: number, language: Language): string | undefined {
  const seconds = calls / CALLS_A_SECOND;
  const [length, en, zh] = UNITS.find(([length]) => seconds >= length) ?? [];
  if (!length || calls >= MOST_CALLS) return undefined;
  const number = rounded(Math.round(seconds / length));
  return language === "zh" ? `${number} ${zh}` : `${number} ${en}${number === "1" ? "" : "s"}`;
}

import { n } from "./format";

export const parityEn = (number = 0): string => (number % 2 ? "odd" : "even");
export const parityZh = (number = 0): string => (number % 2 ? "奇数" : "偶数");

/** An English noun with its number: "1 step", "2 steps". */
export function count(number: number | undefined, noun: string): string {
  return `${n(number)} ${noun}${number === 1 ? "" : "s"}`;
}

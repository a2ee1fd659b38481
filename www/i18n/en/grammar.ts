import { n } from "../format";

export const parity = (number = 0): string => (number % 2 ? "odd" : "even");

export function count(number: number | undefined, noun: string): string {
  return `${n(number)} ${noun}${number === 1 ? "" : "s"}`;
}

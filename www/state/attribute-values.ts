// The kinds of value that attributes and links hold.

import { MAX_STEPS } from "../api/limits";
import { rowCol, type Size } from "../board/grid";
import { Problem } from "../words/problem";

/** By name. A flag is `""` when set; anything absent is `undefined`. */
export type Attributes = Readonly<Record<string, string | undefined>>;

export class BadAttribute extends Problem {
  constructor(name: string, value: string | undefined, example: string) {
    const given = value === undefined ? undefined : `${name}="${value.slice(0, 40)}"`;
    super({
      en: `${given ? `${given} is not valid` : `${name} is missing`}: write it like ${example}.`,
      zh: `${given ? `${given} 无效` : `缺少 ${name}`}，写法如 ${example}。`,
    });
  }
}

/** Frameworks set properties to numbers, arrays and booleans where HTML has only text. */
export function asAttribute(value: unknown): string | undefined {
  if (value === undefined || value === null || value === false) return undefined;
  if (Array.isArray(value) && typeof value[0] === "string") return value.join("\n");
  return value === true ? "" : String(value);
}

/** Also reads the full-width digits that a Chinese keyboard types. */
export function wholeNumber(text: string | undefined): number | undefined {
  const digits = text?.normalize("NFKC").trim() ?? "";
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}

/** Past 32 bits a number saturates, so that the core refuses it as too large. */
export function numberPair(text: string, separator: RegExp): [number, number] | undefined {
  const parts = text.split(separator).map(wholeNumber);
  const [first, second] = parts;
  if (parts.length !== 2 || first === undefined || second === undefined) return undefined;
  return [Math.min(first, MAX_STEPS), Math.min(second, MAX_STEPS)];
}

/** `value` if it is one of `choices`, or the first of them if it is absent. */
export function oneOf<Choice extends string>(
  name: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice {
  const choice = value === undefined ? choices[0] : choices.find((choice) => choice === value);
  if (choice === undefined) throw new BadAttribute(name, value, choices.join(" | "));
  return choice;
}

/** Names split by spaces or commas, each one of `choices`. `none` stands for no name. */
export function someOf<Choice extends string>(
  name: string,
  text: string,
  choices: readonly Choice[],
): Choice[] {
  const words = text.split(/[\s,]+/).filter((word) => word && word !== "none");
  return [...new Set(words)].map((word) => oneOf(name, word, choices));
}

/** `3,3 4,4`, as rows and columns from 0. */
export function squaresIn(name: string, text = ""): [row: number, col: number][] {
  return (text.replace(/\s*[,，]\s*/g, ",").match(/\S+/g) ?? []).map((square) => {
    const pair = numberPair(square, /,/);
    if (!pair || pair.includes(0)) throw new BadAttribute(name, square, "1,1");
    return [pair[0] - 1, pair[1] - 1];
  });
}

export function spellSquares(size: Size, cells: ArrayLike<number>): string | undefined {
  const spell = (cell: number): string =>
    rowCol(size, cell)
      .map((index) => index + 1)
      .join(",");
  return Array.from(cells, spell).join(" ") || undefined;
}

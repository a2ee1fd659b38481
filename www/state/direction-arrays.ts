// Finds the moves in text from a program, in C, C++, Java, Python or JavaScript.

import { type Direction, describeFaults, parseDirections } from "./directions";
import type { MovesText } from "./figure-state";
import type { Store } from "./store";

/** A whole program fits many times over. */
export const MAX_PROGRAM_LENGTH = 50_000;

export type Arrays =
  | {
      /** `sliding` is one array whose neighbouring numbers are the pairs. */
      form: "two-arrays" | "pairs" | "flat" | "sliding";
      /** The first number of each is x. */
      pairs: Direction[];
      /** The arrays that hold x and y, where the text names them. */
      names?: [x: string, y: string];
      /** The arrays count from 1, so their first entry, (0, 0), was left out. */
      skipsFirst: boolean;
    }
  | { fault: "nothing" | "one-array" | "too-long" }
  | { fault: "lengths"; lengths: [number, number] };

interface List {
  name: string | undefined;
  numbers: number[];
  /** What stands between it and the list before. */
  gap: string;
}

/** It may have a key. It may be a sum, which is what a missing comma makes of `-2 -2`. */
const NUMBER = String.raw`(?:["']?\w+["']?\s*[:=]\s*)?[+-]?\s*\d{1,9}(?:[ \t]*[+-][ \t]*\d{1,9})*`;
const LIST = new RegExp(
  String.raw`[{[(=]\s*(${NUMBER}(?:\s*,\s*${NUMBER})+)\s*,?\s*(?=[}\])\n;]|$)`,
  "g",
);

const namesY = (name = ""): boolean =>
  /y|col|(^|[^a-z])d?[cj]($|[^a-z])/i.test(name) && !/x|row/i.test(name);

function numbersOf(items: string[]): number[] {
  const numbers = items.map((item) => {
    const terms = item.replace(/.*[:=]|\s/gs, "").match(/[+-]?\d+/g) ?? [];
    return terms.reduce((sum, term) => sum + Number(term), 0);
  });
  const [firstKey, secondKey] = items.map((item) => /(\w+)\W*[:=]/.exec(item)?.[1]);
  return items.length === 2 && namesY(firstKey) && !namesY(secondKey) ? numbers.reverse() : numbers;
}

function listsIn(text: string): List[] {
  const code = text.replace(/\/\*[\s\S]*?(\*\/|$)|(\/\/|#(?!define)).*/g, " ");
  let end = 0;
  let nextName: string | undefined;
  return Array.from(code.matchAll(LIST), (match) => {
    const gap = code.slice(end, match.index + 1);
    end = match.index + match[0].length;
    const lead = gap.slice(-80);
    // `dx, dy = [...], [...]` names this list and the next.
    const both = /(?:^|[\n;[(])\s*(\w+)\s*,\s*(\w+)\s*[\])]?\s*=[\s[(]*$/.exec(lead);
    const own = /(\w+)\s*(?:\[\s*\w*\s*\]\s*)*(?:=[^=]{0,30}|\{)$/.exec(lead)?.[1];
    const name = both?.[1] ?? own ?? nextName;
    nextName = both?.[2];
    return { name, numbers: numbersOf((match[1] ?? "").split(",")), gap };
  });
}

const zip = (xs: number[], ys: number[]): Direction[] =>
  xs.map((x, index) => [x, ys[index] as number]);

/** The longest run of pairs with only brackets, commas and a constructor's name between them. */
function longestRun(lists: List[]): Direction[] {
  const runs: Direction[][] = [];
  for (const { numbers, gap } of lists) {
    const continues = /^[\s}\])]*,?\s*(new\s+)?[\w:.]*\s*(\[\s*\d*\s*\])?\s*[{[(]$/.test(gap);
    if (!continues || runs.length === 0) runs.push([]);
    if (numbers.length === 2) runs.at(-1)?.push(numbers as [number, number]);
  }
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), []);
}

function twoArrays(first: List, second: List): Arrays {
  const [x, y] = namesY(first.name) && !namesY(second.name) ? [second, first] : [first, second];
  if (x.numbers.length !== y.numbers.length)
    return { fault: "lengths", lengths: [first.numbers.length, second.numbers.length] };
  const names: [string, string] | undefined =
    x.name && y.name && x.name !== y.name ? [x.name, y.name] : undefined;
  return { form: "two-arrays", pairs: zip(x.numbers, y.numbers), names, skipsFirst: false };
}

function oneArray({ numbers }: List, moves: number): Arrays {
  const pairsFrom = (stride: number): Direction[] =>
    Array.from(
      { length: moves },
      (_, index) => numbers.slice(stride * index, stride * index + 2) as [number, number],
    );
  if (numbers.length === 2 * moves) return { form: "flat", pairs: pairsFrom(2), skipsFirst: false };
  if (numbers.length === moves + 1 && numbers[0] === numbers[moves])
    return { form: "sliding", pairs: pairsFrom(1), skipsFirst: false };
  return { fault: "one-array" };
}

function arraysIn(text: string, moves: number): Arrays {
  const written = parseDirections(text);
  if (written) return { form: "pairs", pairs: written, skipsFirst: false };
  // Bare lines of numbers are lists too.
  const lists = listsIn(
    text.replace(
      /^[ \t]*([+-]?\d[-+\d \t,]*)$/gm,
      (_, line: string) => `[${line.trim().split(/[\s,]+/)}]`,
    ),
  );
  // Other arrays of a program, such as a board or a table of months, hold larger numbers.
  const isSmall = ({ numbers }: List): boolean =>
    numbers.filter((number) => Math.abs(number) <= 3).length > numbers.length / 2;
  const arrays = lists.filter(
    (list) => list.numbers.length > 2 && isSmall(list) && list.numbers.some((number) => number < 0),
  );
  const pairs = longestRun(lists);
  const [first, second] = arrays;
  if (first && second) return twoArrays(first, second);
  if (pairs.length > 2 || (pairs.length > 1 && !first))
    return { form: "pairs", pairs, skipsFirst: false };
  return first ? oneArray(first, moves) : { fault: "nothing" };
}

/** `moves` is how many the piece has. */
export function readArrays(text: string, moves: number): Arrays {
  if (text.length > MAX_PROGRAM_LENGTH) return { fault: "too-long" };
  const arrays = arraysIn(text.normalize("NFKC").replace(/[−–]/g, "-").replaceAll("\r", ""), moves);
  if ("fault" in arrays || arrays.pairs.length !== moves + 1 || arrays.pairs[0]?.some(Boolean))
    return arrays;
  return { ...arrays, pairs: arrays.pairs.slice(1), skipsFirst: true };
}

export function directionsOf(pairs: readonly Direction[], isXColumn = false): readonly Direction[] {
  return isXColumn ? pairs.map(([x, y]) => [y, x]) : pairs;
}

/** Keeps the text whatever it holds, and takes its directions if they are sound. */
export function takeMovesText(
  store: Pick<Store, "puzzle" | "choose" | "setMovesText">,
  pasted: MovesText,
): void {
  const { moves } = store.puzzle;
  const arrays = readArrays(pasted.text, moves.length);
  const directions = "pairs" in arrays ? directionsOf(arrays.pairs, pasted.isXColumn) : undefined;
  store.setMovesText(pasted);
  if (directions && !describeFaults(directions, moves)) store.choose({ directions });
}

/** Takes text that was pasted anywhere, if it holds a program's arrays. It tells whether it did. */
export function offerMovesText(store: Store, text: string): boolean {
  const faultIn = (text: string): string | undefined => {
    const arrays = readArrays(text, store.puzzle.moves.length);
    return "fault" in arrays ? arrays.fault : undefined;
  };
  const fault = faultIn(text);
  if (!/[{[(]/.test(text) || fault === "nothing" || fault === "too-long") return false;
  const before = store.state.movesText?.text ?? "";
  // The two arrays may come in two pastes.
  const isSecond = fault === "one-array" && faultIn(before) === "one-array";
  takeMovesText(store, { text: isSecond ? `${before}\n${text}` : text });
  return true;
}

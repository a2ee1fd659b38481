// Reads the calls that a program printed itself: one line of row, column and depth for each.

import { n } from "../words/format";
import { Problem } from "../words/problem";
import { LIMITS } from "./limits";
import type { FunctionCalls, RawCall } from "./recorder";

interface Print {
  values: number[];
  /** In the text, from 1. */
  line: number;
  /** The lines of output above it. */
  outputBefore: number;
}

export interface Prints {
  prints: Print[];
  /** All the other lines: what the program answers. */
  output: string;
}

/** Three numbers, with any names and separators but no other digit. */
const PRINT =
  /^[^\d-]*(-?\d{1,9})[^\d-]*?[\s,;|][^\d-]*(-?\d{1,9})[^\d-]*?[\s,;|][^\d-]*(-?\d{1,9})\D*$/;
const LONGEST_PRINT = 80;

export function readPrints(text: string): Prints {
  const lines = text.normalize("NFKC").split(/\r\n?|\n/);
  // A console also echoes the input, which may have lines of three numbers.
  const marker = lines.some((line) => line.includes("@")) ? "@" : "";
  const [prints, output]: [Print[], string[]] = [[], []];
  let outputBefore = 0;
  for (const [index, line] of lines.entries()) {
    const isCandidate = line.length <= LONGEST_PRINT && line.includes(marker);
    const values = isCandidate ? PRINT.exec(line)?.slice(1).map(Number) : undefined;
    if (values) prints.push({ values, line: index + 1, outputBefore });
    else {
      output.push(line);
      if (line.trim()) outputBefore++;
    }
  }
  if (prints.length === 0)
    throw new Problem({
      en: "No line has a row, a column and a depth, such as “@ 1 2 0”. If the program prints none, its search is never called.",
      zh: "没有哪一行含有行、列、深度三个数（例如“@ 1 2 0”）。如果程序一行也没打印，说明搜索函数没有被调用。",
    });
  return { prints, output: output.join("\n") };
}

const depthOf = ({ values }: Print): number => values[2] ?? 0;

/** The answers part the prints of one case from the next. */
function printsOfCase({ prints, output }: Prints, cases: number, wanted: number): Print[] {
  if (cases === 1) return prints;
  const linesPerCase = output.split("\n").filter((line) => line.trim()).length / cases;
  const isParted = prints.some(({ outputBefore }) => outputBefore > 0);
  if (!isParted || !Number.isInteger(linesPerCase))
    throw new Problem({
      en: `The input has ${n(cases)} cases, and the answers among the prints do not show where each begins. Print each answer as soon as it is known, or use one case.`,
      zh: `输入有 ${n(cases)} 组数据，但从输出里分不出每组从哪一行开始。请每算完一组就输出答案，或者只用一组数据。`,
    });
  return prints.filter(({ outputBefore }) => Math.floor(outputBefore / linesPerCase) === wanted);
}

/** The calls for one of `cases`, from 0. Depth may start anywhere, and count up or down. */
export function callsIn(read: Prints, cases: number, wanted: number): FunctionCalls {
  const prints = printsOfCase(read, cases, wanted);
  const [top = 0, ...others] = prints.map(depthOf);
  const step = Math.sign((others.find((depth) => depth !== top) ?? top + 1) - top);
  const calls: RawCall[] = [];
  for (const print of prints.slice(0, LIMITS.calls)) {
    const [depth, before] = [Math.abs(depthOf(print) - top), calls.at(-1)];
    if (depth >= LIMITS.depth) break;
    if (depth > (before?.depth ?? 0) + 1 || (depthOf(print) - top) * step < 0)
      throw new Problem({
        en: `Line ${n(print.line)}: the depth goes from ${before?.values[2]} to ${depthOf(print)}, which no call can do. The third number must be the depth, printed at the start of every call.`,
        zh: `第 ${n(print.line)} 行：深度从 ${before?.values[2]} 变成了 ${depthOf(print)}，递归调用不会这样。第三个数必须是深度，并且要在每次调用的开头打印。`,
      });
    calls.push({ depth, values: print.values, from: 0 });
  }
  const fields = [{ name: "row" }, { name: "col" }, { name: "depth" }];
  return { name: "dfs", isRecursive: true, fields, calls, total: prints.length, tally: {} };
}

// Makes what some judge accepts acceptable to Clang. Every line stays where it is.

import { type Complaint, splitAtColumn } from "./messages";
import { replaceTokens } from "./tokens";

/** `signed` is `int` even after `#define int long long`. */
function withTypedMain(source: string): string {
  const directives = source.replace(/^[ \t]*#.*/gm, (line) => " ".repeat(line.length));
  const isUntyped = /(^|[;}])\s*main\s*\(/.test(directives.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ""));
  let isDone = false;
  return replaceTokens(source, (text, _, after) => {
    if (text === "void" && /^(main|_tmain)$/.test(after)) return "signed";
    if (!isUntyped || isDone || text !== "main" || after !== "(") return text;
    isDone = true;
    return "signed main";
  });
}

export function modernised(source: string): string {
  return withTypedMain(source)
    .replace(/(?<=%\d*)I64(?=[diux])/g, "ll")
    .replace(/(?<=#\s*include\s*[<"])[^>"\n]*/g, (name) =>
      name
        .trim()
        .toLowerCase()
        .replaceAll("\\", "/")
        .replace(/^(pch|tchar)\.h$/, "stdafx.h")
        .replace(/^(iomanip|fstream)\.h$/, "iostream.h")
        .replace(/^ext\/pb_ds\/.*/, "ext/pb_ds/assoc_container.hpp"),
    );
}

export interface Mended {
  source: string;
  /** The program's names that the library has too. */
  clashes: string[];
}

const AMBIGUOUS = /^reference to '(\w+)' is ambiguous/;

const nameIn = (text: string, pattern: RegExp): string[] => pattern.exec(text)?.slice(1, 2) ?? [];

/** Tells the program's names apart from the library's. */
function withoutClashes(source: string, complaints: Complaint[], renamesAll: boolean): Mended {
  const taken = new Set(
    complaints.flatMap(({ text }) => [
      ...nameIn(text, /^redefinition of '(\w+)' as different kind of symbol/),
      ...(renamesAll ? nameIn(text, AMBIGUOUS) : []),
    ]),
  );
  // The rest of the errors may follow from these, and their columns would move.
  if (taken.size > 0) {
    const renamed = replaceTokens(source, (word) => (taken.has(word) ? `${word}_` : word));
    return { source: renamed, clashes: [...taken] };
  }

  const lines = source.split("\n");
  const ambiguous = complaints.flatMap(({ text, line = 0, column = 0 }) =>
    nameIn(text, AMBIGUOUS).map((name) => ({ name, line, column })),
  );
  const inMacros = new Set<string>();
  for (const { name, line, column } of ambiguous.sort((one, other) => other.column - one.column)) {
    const [before, after] = splitAtColumn(lines[line - 1] ?? "", column);
    if (after.startsWith(name)) lines[line - 1] = `${before} ::${after}`;
    else if (!after.startsWith(" ::")) inMacros.add(name);
  }
  const qualified = lines.map((line) =>
    /^\s*#\s*define/.test(line)
      ? replaceTokens(line, (word) => (inMacros.has(word) ? ` ::${word}` : word))
      : line,
  );
  return { source: qualified.join("\n"), clashes: ambiguous.map(({ name }) => name) };
}

const ZEROED_ARRAY = /(\w+)((?:\s*\[[^\];]*\])+)\s*=?\s*\{(?:[\s{},]|0\b|false\b)*\}(?=\s*[,;])/g;

/** g++ lets an array of variable length be set to zeros, and Clang does not. */
function withArraysCleared(source: string, complaints: Complaint[]): string {
  const lines = source.split("\n");
  for (const { text, line = 0 } of complaints) {
    if (!text.startsWith("variable-sized object may not be initialized")) continue;
    // A second declarator clears it, as others may follow in the same statement.
    const cleared = "$1$2, *gridwalk_$1 = (__builtin_memset($1, 0, sizeof $1), nullptr)";
    lines[line - 1] = (lines[line - 1] ?? "").replace(ZEROED_ARRAY, cleared);
  }
  return lines.join("\n");
}

/**
 * `undefined` if no complaint is of something that can be mended. `renamesAll` is for a source with more
 * uses of a name than the compiler would complain of one by one.
 */
export function mended(
  source: string,
  complaints: Complaint[],
  isC: boolean,
  renamesAll = false,
): Mended | undefined {
  const unclashed = withoutClashes(source, complaints, renamesAll);
  if (unclashed.source !== source) return unclashed;
  const cleared = isC ? source : withArraysCleared(source, complaints);
  return cleared === source ? undefined : { source: cleared, clashes: [] };
}

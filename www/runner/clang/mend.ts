// Makes what an old judge accepts acceptable to Clang. Every line stays where it is.

import { type Complaint, splitAtColumn } from "./messages";

/** Comments, literals and includes come first, so that the names in them are passed over. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#\s*include.*|\w+/g;

export function modernised(source: string): string {
  return source
    .replace(/\bvoid(?=\s+(main|_tmain)\s*\()/, "int")
    .replace(/^(?=main\s*\()/m, (_, at: number) =>
      /\w\s*$/.test(source.slice(0, at).replace(/^\s*#.*|\/\/.*/gm, "")) ? "" : "int ",
    )
    .replace(/(?<=%\d*)I64(?=[diux])/g, "ll")
    .replace(/(?<=#\s*include\s*[<"])[^>"\n]*/g, (name) =>
      name
        .trim()
        .toLowerCase()
        .replaceAll("\\", "/")
        .replace(/^(pch|tchar)\.h$/, "stdafx.h")
        .replace(/^(iomanip|fstream)\.h$/, "iostream.h"),
    );
}

const nameIn = (text: string, pattern: RegExp): string[] => pattern.exec(text)?.slice(1, 2) ?? [];

/**
 * The source with its names told apart from the library's, or `undefined` if no complaint is of
 * that. Each compiler's headers bring in other names, so a clash here may be none on the judge.
 */
export function withoutClashes(source: string, complaints: Complaint[]): string | undefined {
  const taken = new Set(
    complaints.flatMap(({ text }) =>
      nameIn(text, /^redefinition of '(\w+)' as different kind of symbol/),
    ),
  );
  // The rest of the errors may follow from these, and their columns would move.
  if (taken.size > 0) return source.replace(TOKEN, (word) => (taken.has(word) ? `${word}_` : word));

  const lines = source.split("\n");
  const ambiguous = complaints.flatMap(({ text, line = 0, column = 0 }) =>
    nameIn(text, /^reference to '(\w+)' is ambiguous/).map((name) => ({ name, line, column })),
  );
  const inMacros = new Set<string>();
  for (const { name, line, column } of ambiguous.sort((one, other) => other.column - one.column)) {
    const [before, after] = splitAtColumn(lines[line - 1] ?? "", column);
    if (after.startsWith(name)) lines[line - 1] = `${before} ::${after}`;
    else if (!after.startsWith(" ::")) inMacros.add(name);
  }
  const qualified = lines.map((line) =>
    /^\s*#\s*define/.test(line)
      ? line.replace(TOKEN, (word) => (inMacros.has(word) ? ` ::${word}` : word))
      : line,
  );
  const mended = qualified.join("\n");
  return mended === source ? undefined : mended;
}

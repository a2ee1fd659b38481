// Edits to what a program reads and prints: its letters, words and line ends.

import type { Clues } from "../../generated/core";
import { after, before, costing, type Proposal, remove, replace, showing } from "./proposal";
import { prints, reads, type Source } from "./source";
import { calleeOf, chainOf, enclosing, type Node, operatorOf, within } from "./tree";

/** A word of a literal, or a part that is no word: a format, an escape, or a value in braces. */
const PIECE = /%[-\d.]*[a-zA-Z]+|\\.|\{[^}]*\}|\w+|[\s\S]/g;

function isMisspelling(word: string, right: string): boolean {
  const [one, other] = [word.toLowerCase(), right.toLowerCase()];
  const shared = [...other].filter((letter) => one.includes(letter)).length;
  return Math.abs(one.length - other.length) <= 1 && shared >= other.length - 1;
}

/** What `body` might be, where the right output is `expected`. */
function* wordings(body: string, expected: string): Iterable<[cost: number, body: string]> {
  const words = new Set(expected.match(/\b[A-Za-z]{2,}\b/g));
  const pieces: string[] = body.match(PIECE) ?? [];
  const put = (at: number, removed: number, text: string): string =>
    [...pieces.slice(0, at), text, ...pieces.slice(at + removed)].join("");
  for (const [at, piece] of pieces.entries()) {
    for (const word of /^\w\w/.test(piece) ? words : [])
      if (word !== piece)
        yield [!words.has(piece) && isMisspelling(piece, word) ? 1.5 : 6, put(at, 1, word)];
    if (/^(\\n|[^\w%{])$/.test(piece)) yield [3.2, put(at, 1, "")];
  }
  const marks = new Set([...(expected.match(/[^\w\s]/g) ?? []), " "]);
  for (let at = 0; at <= pieces.length; at++)
    for (const mark of marks) yield [3.1, put(at, 0, mark)];
  yield [3, `${body}\\n`];
  yield [5.8, ""];
}

function* literals(source: Source, clues: Clues): Iterable<Proposal> {
  const parsed = source.all("text").flatMap((node) => {
    const [, head = "", body = "", tail] =
      /^(\w?["'])((?!["']{2}).{0,80})(["'])$/.exec(node.text) ?? [];
    return tail
      ? [{ node, body, quoted: (text: string) => replace(node, head + text + tail) }]
      : [];
  });
  const isLetter = (body: string): boolean => /^([^\\]|\\n)$/.test(body);
  const letters = new Set([
    ...parsed.map(({ body }) => body).filter(isLetter),
    ...(clues.input.match(/[^\d\s]/g) ?? []),
  ]);
  for (const { node, body, quoted } of parsed) {
    const statement = enclosing(node, "statement", "return", "if", "loop", "declaration") ?? node;
    const call = node.parent?.parent;
    if (isLetter(body) && (source.dialect.isPython || node.text.startsWith("'"))) {
      const otherCase = body === body.toUpperCase() ? body.toLowerCase() : body.toUpperCase();
      if (body.length === 1) yield costing(letters.has(otherCase) ? 1.9 : 3.3, quoted(otherCase));
      for (const letter of letters) yield costing(4.3, quoted(letter));
      if (!source.dialect.isPython && node.text.startsWith("'")) continue;
    }
    if (call && /scanf/.test(calleeOf(call))) {
      if (/(^|[^ ])%c/.test(body)) yield costing(1.5, quoted(body.replace(/ ?%c/, " %c")));
      yield costing(4, quoted(body.replace(/[,;]|\\n/g, " ").trim()));
    } else if (prints(statement) || /[A-Za-z]{2}|\\n/.test(body)) {
      for (const [cost, text] of wordings(body, clues.expected)) yield costing(cost, quoted(text));
    }
  }
}

function* lineEnds(source: Source): Iterable<Proposal> {
  const statements = source.all("statement").filter(prints);
  const usesStreams = statements.some(({ text }) => /cout/.test(text));
  const stream = /std::cout/.test(source.text) ? "std::cout" : "cout";
  const newLine = source.dialect.isPython
    ? "print()"
    : usesStreams
      ? `${stream} << "\\n";`
      : 'printf("\\n");';
  for (const statement of statements) {
    const [printed] = statement.children;
    const parts = printed && operatorOf(printed) === "<<" ? chainOf(printed) : [];
    const joined = (texts: string[]): string => texts.join(" << ");
    const texts = parts.map(({ text }) => text);
    for (let at = 1; printed && at < parts.length; at++) {
      if (parts.length > 2)
        yield costing(3.7, replace(printed, joined(texts.filter((_, other) => other !== at))));
      for (const [cost, added] of [
        [3, '"\\n"'],
        [3.3, '" "'],
      ] as const)
        yield costing(
          cost,
          replace(printed, joined([...texts.slice(0, at + 1), added, ...texts.slice(at + 1)])),
        );
    }
    const kind = source.isInSearch(statement) ? "prints-in-search" : "surplus";
    yield showing(kind, undefined, costing(3.6, remove(statement)));
  }
  for (const node of source.all("statement", "loop", "if"))
    if (
      node.parent?.kind === "block" &&
      !source.isInSearch(node) &&
      within(node).some((one) => statements.includes(one))
    )
      yield showing("missing", undefined, costing(4.8, after(node, newLine)));
}

/** A line break that is left in the input, and read as a cell. */
function* skippedBreaks(source: Source): Iterable<Proposal> {
  const isByLetter = (node: Node): boolean =>
    reads(node) && /%c|getchar|gets|getline/.test(node.text);
  for (const node of source.dialect.isPython ? [] : source.all("loop").filter(isByLetter))
    for (const step of node.parent?.kind === "block" ? [before, after] : [])
      yield showing("missing", "getchar", costing(5.6, step(node, "getchar();")));
}

export function* textEdits(source: Source, clues: Clues): Iterable<Proposal> {
  yield* literals(source, clues);
  yield* lineEnds(source);
  yield* skippedBreaks(source);
}

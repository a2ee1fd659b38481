// An author's own code for the code panel. Tags at the end of a line tie it to the search's events:
//
//   void dfs(int x, int y, int k) { @enter x=row y=col k=step
//     if (k == t && x == ex && y == ey) ok = true; // @found

import { BadAttribute } from "./attribute-values";
import type { PuzzleModel } from "./puzzle";

export const MAX_LISTING_LENGTH = 16_384;

const EVENTS = "enter found cut late mark sort bounds taken try won unmark stuck".split(" ");
const TAGS = /\s(?:(?:\/\/|#)\s*)?(@[\w-]+(?:\s+(?:@[\w-]+|\w+=\w+))*)\s*$/;

export interface OwnListing {
  /** As it was written. */
  readonly text: string;
  readonly shown: { text: string; names: string[] }[];
  /** The search function's name, and each of its arguments with the value that it stands for. */
  readonly name: string | undefined;
  readonly aliases: [own: string, ours: string][];
}

export const ALIASED = ["row", "col", "step", "left"];

export function readListing(text: string, name: string, { rules }: PuzzleModel): OwnListing {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .replaceAll("\t", "    ")
    .split(/\r?\n/);
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const aliases: OwnListing["aliases"] = [];
  const shown = lines.map((line) => {
    const match = TAGS.exec(line);
    const code = line.slice(0, match?.index).trimEnd();
    // A line that begins with @ is a decorator or an annotation.
    if (!match || !code) return { text: line.slice(indent), names: [] };
    const names = (match[1] ?? "").split(/\s+/).flatMap((word) => {
      const [own = "", ours] = word.split("=");
      const known =
        ours === undefined ? [...EVENTS, ...rules].map((event) => `@${event}`) : ALIASED;
      if (!known.includes(ours ?? own)) throw new BadAttribute(name, word, known.join(" | "));
      if (ours !== undefined) aliases.push([own, ours]);
      return ours !== undefined ? [] : own === "@cut" ? rules : [own.slice(1)];
    });
    return { text: code.slice(indent), names };
  });
  const head = shown.find(({ names }) => names.includes("enter"))?.text ?? "";
  return { text, shown, name: /(\w+)\s*\(/.exec(head)?.[1], aliases };
}

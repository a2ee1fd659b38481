// Recognises the input of a problem that no puzzle's tab reads.

import { withCore } from "../api/core";
import { DEFAULT_PROBLEM, splitInput } from "../api/judge";
import { LONGEST_SHOWN } from "../figure/text/field";

/** Arrays of rows, or nothing but numbers. A grid of letters is neither. */
const SIBLING_INPUT = /\[\s*\[|^[\d\s,]+$/;

/** They may be a size, a square or two answers, so they name no judge. */
export const isTwoNumbers = (text: string): boolean => /^\D*\d+\D+\d+\D*$/.test(text);

/** Whether some such problem reads `text`. The workbench says which, or asks. */
export async function isProblemInput(text: string): Promise<boolean> {
  if (text.length > LONGEST_SHOWN || !SIBLING_INPUT.test(text)) return false;
  if (isTwoNumbers(text) && !text.includes("[")) return false;
  for (const id of await withCore((core) => core.problemIds())) {
    if (id === DEFAULT_PROBLEM) continue;
    const cases = await splitInput(id, text).catch(() => []);
    if (cases.length > 0) return true;
  }
  return false;
}
